# It links only under the fuzz preset.
add_executable(map_fuzzer EXCLUDE_FROM_ALL map_fuzzer.cpp)
target_include_directories(map_fuzzer PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(map_fuzzer PRIVATE warcast::core fmt::fmt)
target_link_options(map_fuzzer PRIVATE -fsanitize=fuzzer)
