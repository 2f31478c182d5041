// What SDL's video subsystem calls in the parts of SDL that Sdl.cmake leaves out.
// A call to any other of those parts fails to link, so none can go missing unnoticed.
#include "SDL_internal.h"
#include "SDL_render.h"
#include "events/SDL_events_c.h"
#include "video/emscripten/SDL_emscriptenevents.h"
#include "video/emscripten/SDL_emscriptenframebuffer.h"
#include "video/emscripten/SDL_emscriptenmouse.h"

// Input: it comes from the page's DOM controls. SDL's own handlers would take keys and scrolling from the page.
void Emscripten_RegisterEventHandlers(SDL_WindowData* data) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData* data) {}
EM_BOOL Emscripten_HandleCanvasResize(int event, const void* reserved, void* data) { return EM_FALSE; }

// Cursors: the page's CSS sets them, and SDL's custom ones would bring in every blitter.
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}

// Surfaces: everything is drawn with GL, so no surface is ever made.
int Emscripten_CreateWindowFramebuffer(SDL_VideoDevice* device, SDL_Window* window, Uint32* format, void** pixels,
                                       int* pitch) {
  return SDL_Unsupported();
}
int Emscripten_UpdateWindowFramebuffer(SDL_VideoDevice* device, SDL_Window* window, const SDL_Rect* rects, int count) {
  return SDL_Unsupported();
}
void Emscripten_DestroyWindowFramebuffer(SDL_VideoDevice* device, SDL_Window* window) {}
SDL_Surface* SDL_CreateRGBSurface(Uint32 flags, int width, int height, int depth, Uint32 red, Uint32 green, Uint32 blue,
                                  Uint32 alpha) {
  return NULL;
}
SDL_Surface* SDL_ConvertSurfaceFormat(SDL_Surface* surface, Uint32 format, Uint32 flags) { return NULL; }
void SDL_FreeSurface(SDL_Surface* surface) {}

// The 2D renderer.
SDL_Renderer* SDL_GetRenderer(SDL_Window* window) { return NULL; }
void SDL_DestroyRendererWithoutFreeing(SDL_Renderer* renderer) {}

// Gesture recognition.
int SDL_GestureAddTouch(SDL_TouchID touch) { return 0; }
int SDL_GestureDelTouch(SDL_TouchID touch) { return 0; }
void SDL_GestureProcessEvent(SDL_Event* event) {}
void SDL_GestureQuit(void) {}
