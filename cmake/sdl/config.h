// Read before each of SDL's sources: its settings for Emscripten, less the subsystems that Numtoys does not use.
#pragma once

#define _GNU_SOURCE 1  // SDL_internal.h asks for this, but only after we have read the C library's headers
#include <SDL_config.h>

#define SDL_AUDIO_DISABLED 1
#define SDL_FILE_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LEAN_AND_MEAN 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_TIMERS_DISABLED 1
#define SDL_ASSERT_LEVEL 0

// Emscripten's signal handlers never fire.
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
