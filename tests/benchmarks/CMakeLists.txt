find_package(benchmark REQUIRED)

# A target that builds every benchmark. `./dev bench` runs whatever it finds in their folder.
add_custom_target(warcast_benchmarks)

# warcast_add_benchmark(NAME SOURCES ... LIBRARIES ...) builds benchmarks/NAME.
function(warcast_add_benchmark name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${name}_benchmark ${arg_SOURCES})
  target_include_directories(${name}_benchmark PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_benchmark PRIVATE ${arg_LIBRARIES} benchmark::benchmark)
  set_target_properties(${name}_benchmark PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
  add_dependencies(warcast_benchmarks ${name}_benchmark)
endfunction()

warcast_add_subfolders()
