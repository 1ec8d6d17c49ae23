warcast_add_tests(listeners test_host)
target_compile_definitions(listeners_tests PRIVATE WARCAST_NATIVE_LISTENERS="${CMAKE_CURRENT_BINARY_DIR}/plugins")

set(examples ${PROJECT_SOURCE_DIR}/docs/examples/native-listeners)
foreach(source ${examples}/blows.cpp ${examples}/roads.c plugins/odd.cpp)
  cmake_path(GET source STEM name)
  warcast_add_plugin(listener_${name} ${source})
  warcast_warnings(listener_${name})
  target_compile_options(listener_${name} PRIVATE -O0)
  set_target_properties(listener_${name} PROPERTIES
    OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)
  add_dependencies(listeners_tests listener_${name})
endforeach()
