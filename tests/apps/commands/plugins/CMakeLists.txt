# Adds NAME.so to those that the tests here find in WARCAST_SAMPLE_PLUGINS.
function(warcast_sample_plugin name)
  set_target_properties(sample_${name} PROPERTIES
    PREFIX ""
    OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)
  target_compile_options(sample_${name} PRIVATE -O0)
  add_dependencies(plugins_commands_tests sample_${name})
endfunction()

warcast_add_tests(plugins_commands test_sandbox)
target_compile_definitions(plugins_commands_tests PRIVATE WARCAST_SAMPLE_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins"
  WARCAST_COMPILER="${CMAKE_CXX_COMPILER}" WARCAST_SDK_FOLDER="${PROJECT_SOURCE_DIR}/core/sdk")

warcast_add_plugin(sample_flawed plugins/flawed.cpp)
target_link_libraries(sample_flawed PRIVATE ${CMAKE_DL_LIBS})
warcast_add_plugin(sample_counters plugins/counters.cpp)
warcast_add_plugin(sample_walk plugins/walk.cpp)
warcast_add_plugin(sample_dwarves ${PROJECT_SOURCE_DIR}/docs/examples/race-in-c/dwarves.c)
warcast_warnings(sample_dwarves)

# These do without today's SDK. abi_1/ holds the headers of ABI version 1 as released: never edit them.
add_library(sample_veteran MODULE abi_1/veteran.c)
add_library(sample_no_entry MODULE plugins/no_entry.c)
add_library(sample_unbound MODULE plugins/unbound.c)

foreach(name flawed counters walk dwarves veteran no_entry unbound)
  warcast_sample_plugin(${name})
endforeach()
