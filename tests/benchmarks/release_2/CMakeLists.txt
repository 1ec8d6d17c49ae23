# `./dev bench` builds release 2 from its commit, into this folder.
warcast_add_benchmark(release_2 SOURCES release_2_benchmark.cpp LIBRARIES test_sandbox)
target_compile_definitions(release_2_benchmark PRIVATE RELEASE_2="${PROJECT_SOURCE_DIR}/build/release-2/build/bin/warcast")
