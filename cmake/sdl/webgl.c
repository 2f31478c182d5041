// SDL's OpenGL ES back end for the browser, straight on Emscripten's WebGL calls.
// SDL's own goes through an emulated EGL, whose look-up by name links every GL function into the page.
#include <emscripten/html5_webgl.h>

#include "SDL_internal.h"
#include "video/SDL_egl_c.h"
#include "video/emscripten/SDL_emscriptenvideo.h"

int Emscripten_GLES_LoadLibrary(SDL_VideoDevice* device, const char* path) { return 0; }

void SDL_EGL_UnloadLibrary(SDL_VideoDevice* device) {}

void* SDL_EGL_GetProcAddress(SDL_VideoDevice* device, const char* name) { return NULL; }

// The canvas is the only surface. SDL just wants a handle that is not null.
EGLSurface* SDL_EGL_CreateSurface(SDL_VideoDevice* device, NativeWindowType window) { return (EGLSurface*)device; }

void SDL_EGL_DestroySurface(SDL_VideoDevice* device, EGLSurface surface) {}

SDL_GLContext Emscripten_GLES_CreateContext(SDL_VideoDevice* device, SDL_Window* window) {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = device->gl_config.alpha_size > 0;
  attributes.depth = device->gl_config.depth_size > 0;
  attributes.stencil = device->gl_config.stencil_size > 0;
  attributes.antialias = device->gl_config.multisamplebuffers > 0;

  const SDL_WindowData* data = window->driverdata;
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(data->canvas_id, &attributes);
  if (context) {
    emscripten_webgl_make_context_current(context);
  } else {
    SDL_SetError("WebGL2 is not available");
  }
  return (SDL_GLContext)context;
}

int Emscripten_GLES_MakeCurrent(SDL_VideoDevice* device, SDL_Window* window, SDL_GLContext context) {
  const EMSCRIPTEN_RESULT result = emscripten_webgl_make_context_current((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context);
  return result == EMSCRIPTEN_RESULT_SUCCESS ? 0 : SDL_SetError("No such WebGL context");
}

void SDL_EGL_DeleteContext(SDL_VideoDevice* device, SDL_GLContext context) {
  emscripten_webgl_destroy_context((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context);
}

// The browser shows the canvas at its next refresh, whatever we ask.
int Emscripten_GLES_SwapWindow(SDL_VideoDevice* device, SDL_Window* window) { return 0; }

int SDL_EGL_SetSwapInterval(SDL_VideoDevice* device, int interval) { return interval == 1 ? 0 : SDL_Unsupported(); }

int SDL_EGL_GetSwapInterval(SDL_VideoDevice* device) { return 1; }
