# numtoys_layer(NAME FOLDER [USES TARGET...]) makes the library numtoys_NAME of the sources under src/FOLDER.
#
# No target has src/ itself on its include path. Each gets a folder that holds one link, to its own sources, so a
# layer can include only the layers that it says it uses.
function(numtoys_expose target folder)
  set(view "${PROJECT_BINARY_DIR}/layers/${target}")
  get_filename_component(parent "${view}/${folder}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${view}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${view}>")
endfunction()

# Reading these once halves the time of a build. ./dev lint does without, so a missing include is still caught.
set(numtoys_common_headers <algorithm> <array> <cmath> <coroutine> <deque> <functional> <memory> <optional> <span>
  <string> <unordered_map> <vector>)

function(numtoys_layer name folder)
  cmake_parse_arguments(PARSE_ARGV 2 layer "" "" USES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  add_library(numtoys_${name} STATIC ${sources})
  numtoys_expose(numtoys_${name} ${folder})
  target_link_libraries(numtoys_${name} PUBLIC ${layer_USES})
  if(name STREQUAL core)
    target_precompile_headers(numtoys_core PRIVATE ${numtoys_common_headers})
  else()
    target_precompile_headers(numtoys_${name} REUSE_FROM numtoys_core)
  endif()
endfunction()
