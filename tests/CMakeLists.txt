if(WARCAST_BUILD_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)

  # warcast_add_tests(NAME SOURCES ... LIBRARIES ...) builds NAME_tests and hands its tests to CTest.
  function(warcast_add_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    add_executable(${name}_tests ${arg_SOURCES})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE ${arg_LIBRARIES} GTest::gmock_main rapidcheck)
    # Tests are many and brief: compiling them takes far longer than running them.
    target_compile_options(${name}_tests PRIVATE -O0)
    set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
      PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  endfunction()
endif()

if(WARCAST_BUILD_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
