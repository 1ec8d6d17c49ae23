# Adds NAME.so to those that the tests of the kit find in WARCAST_KIT_PLUGINS.
function(warcast_kit_fixture name)
  set_target_properties(kit_${name} PROPERTIES
    PREFIX ""
    OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins)
  target_compile_options(kit_${name} PRIVATE -O0)
  add_dependencies(kit_tests kit_${name})
endfunction()

warcast_add_tests(kit test_sandbox nlohmann_json::nlohmann_json)
target_compile_definitions(kit_tests PRIVATE WARCAST_KIT_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins"
  WARCAST_COMPILER="${CMAKE_CXX_COMPILER}" WARCAST_SDK_FOLDER="${PROJECT_SOURCE_DIR}/core/sdk")

warcast_add_plugin(kit_flawed plugins/flawed.cpp)
target_link_libraries(kit_flawed PRIVATE ${CMAKE_DL_LIBS})
warcast_add_plugin(kit_counters plugins/counters.cpp)
warcast_add_plugin(kit_dwarves ${PROJECT_SOURCE_DIR}/docs/examples/race-in-c/dwarves.c)
warcast_warnings(kit_dwarves)

# These do without today's SDK. abi_1/ holds the headers of ABI version 1 as released: never edit them.
add_library(kit_veteran MODULE abi_1/veteran.c)
add_library(kit_no_entry MODULE plugins/no_entry.c)
add_library(kit_unbound MODULE plugins/unbound.c)

foreach(name flawed counters dwarves veteran no_entry unbound)
  warcast_kit_fixture(${name})
endforeach()
