warcast_add_benchmark(grade SOURCES grade_benchmark.cpp LIBRARIES test_sandbox)
target_compile_definitions(grade_benchmark PRIVATE RELEASE_2="${PROJECT_SOURCE_DIR}/build/release-2/build/bin/warcast")
