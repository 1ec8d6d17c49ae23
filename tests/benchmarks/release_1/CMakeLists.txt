# `./dev bench` builds release 1 from its commit, into this folder.
warcast_add_benchmark(release_1 SOURCES release_1_benchmark.cpp LIBRARIES test_sandbox)
target_compile_definitions(release_1_benchmark PRIVATE RELEASE_1="${PROJECT_SOURCE_DIR}/build/release-1/build/bin/warcast")
