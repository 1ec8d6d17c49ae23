# What all of warcast's own targets share.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# The build tree has the installed tree's shape, so the program finds its plugins the same way in both.
set(WARCAST_PLUGIN_DIR lib/warcast/plugins)

function(warcast_warnings target)
  # Designated initializers leave members to their defaults on purpose.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers $<$<BOOL:${WARCAST_WERROR}>:-Werror>)
endfunction()

# Lets TARGET and whatever links it include the headers in FOLDER as <PREFIX/...>, as they will once
# installed. Each target has a root of its own, so a header cannot be reached against the dependencies.
function(warcast_include_as target scope folder prefix)
  set(root ${PROJECT_BINARY_DIR}/include/${target})
  cmake_path(GET prefix PARENT_PATH parent)
  file(MAKE_DIRECTORY ${root}/${parent})
  file(CREATE_LINK ${folder} ${root}/${prefix} SYMBOLIC)
  target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${root}>)
  # Debuggers and coverage reports should name the header itself, and not the link.
  target_compile_options(${target} ${scope} $<BUILD_INTERFACE:-ffile-prefix-map=${root}/${prefix}=${folder}>)
endfunction()

# warcast_sources(TARGET GROUP PATTERN...) adds the sources that match, and compiles them as one file: its slow
# headers are parsed once, and its hot loops are inlined across files.
function(warcast_sources target group)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

# warcast_precompile(TARGET [HEADER...]) parses the slow headers of the standard library, and these, once for all
# of the target's groups.
function(warcast_precompile target)
  target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory>
    <optional> <random> <ranges> <set> <sstream> <thread> <unordered_map> <variant> <vector> <fmt/format.h> ${ARGN})
endfunction()

# warcast_embed(OUTPUT FILE...) writes the text of these files as C++ string literals, with commas between.
function(warcast_embed output)
  set(literals "")
  foreach(file IN LISTS ARGN)
    file(READ ${CMAKE_CURRENT_SOURCE_DIR}/${file} content)
    string(APPEND literals "R\"embedded(${content})embedded\",\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT "@literals@" @ONLY)
endfunction()
