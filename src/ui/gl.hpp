// The part of OpenGL that desktop 3.3 and WebGL2 share.
#pragma once

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
inline constexpr const char* glslPreamble = "#version 300 es\nprecision highp float;\n";
#else
#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
inline constexpr const char* glslPreamble = "#version 330 core\n";
#endif
