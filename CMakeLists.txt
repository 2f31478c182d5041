cmake_minimum_required(VERSION 3.21)
project(Numtoys VERSION 1.0.0 DESCRIPTION "A toy box of numbers" LANGUAGES C CXX)

option(NUMTOYS_GUI "Build the window, or under Emscripten the page's module" ${PROJECT_IS_TOP_LEVEL})
option(NUMTOYS_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(NUMTOYS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
set(NUMTOYS_TOYS "" CACHE STRING "Build only these toys, for a quick turnaround")

include(cmake/Flags.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

add_subdirectory(src)
if(NUMTOYS_TESTS)
  add_subdirectory(tests)
endif()
