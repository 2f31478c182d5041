# Somebody else's project. With NUMTOYS_URL it fetches Numtoys from there, and without it finds an installed one.
cmake_minimum_required(VERSION 3.21)
project(Consumer LANGUAGES CXX)

if(NUMTOYS_URL)
  include(FetchContent)
  FetchContent_Declare(numtoys GIT_REPOSITORY "${NUMTOYS_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(numtoys)
else()
  find_package(numtoys 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE numtoys::solver)
