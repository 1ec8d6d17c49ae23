# Adds each folder below this one that has a CMakeLists.txt.
function(warcast_add_subfolders)
  file(GLOB_RECURSE lists CONFIGURE_DEPENDS */CMakeLists.txt)
  list(TRANSFORM lists REPLACE "/CMakeLists.txt$" "")
  list(REMOVE_ITEM lists ${CMAKE_CURRENT_SOURCE_DIR})
  foreach(folder IN LISTS lists)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectory(fixtures)

# The headers in support/, and where they find what this build made.
add_library(test_support INTERFACE)
target_include_directories(test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support INTERFACE warcast::core fmt::fmt)
target_compile_definitions(test_support INTERFACE
  WARCAST_BUNDLED_PLUGINS="${PROJECT_BINARY_DIR}/${WARCAST_PLUGIN_DIR}"
  WARCAST_FIXTURE_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/fixtures/sound"
  WARCAST_EFFECT_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/fixtures/effects"
  WARCAST_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(test_support warcast_plugins fixture_plugins)

# Runs the program as a user would.
add_library(test_sandbox STATIC support/sandbox.cpp)
target_link_libraries(test_sandbox PUBLIC test_support)
target_compile_definitions(test_sandbox PUBLIC WARCAST_PROGRAM="$<TARGET_FILE:warcast_cli>")
target_compile_options(test_sandbox PRIVATE -O0)
add_dependencies(test_sandbox warcast_cli)

# Runs commands inside the test, which saves starting a process for each.
add_library(test_host INTERFACE)
target_link_libraries(test_host INTERFACE test_sandbox warcast_engine)
target_compile_definitions(test_host INTERFACE WARCAST_IN_MEMORY)

if(WARCAST_BUILD_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  # Tests are many and brief: compiling them takes far longer than running them. So none is optimised, and all
  # share one precompiled header.
  set(test_options -O0 -fPIC)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_link_libraries(test_headers PRIVATE GTest::gmock rapidcheck fmt::fmt nlohmann_json::nlohmann_json)
  target_compile_options(test_headers PRIVATE ${test_options})
  warcast_precompile(test_headers <gmock/gmock.h> <rapidcheck.h> <nlohmann/json.hpp>)

  # warcast_add_tests(NAME LIBRARY...) builds the sources of this folder as NAME_tests, and hands them to CTest.
  function(warcast_add_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck fmt::fmt
      nlohmann_json::nlohmann_json)
    target_compile_options(${name}_tests PRIVATE ${test_options})
    target_precompile_headers(${name}_tests REUSE_FROM test_headers)
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endfunction()

  add_test(NAME Source.FoldersIncludeOnlyThoseBelow COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers.sh)

  add_subdirectory(api)
  add_subdirectory(apps)
  add_subdirectory(core)
  add_subdirectory(db)
  add_subdirectory(plugins)
endif()

add_subdirectory(fuzz)

if(WARCAST_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
