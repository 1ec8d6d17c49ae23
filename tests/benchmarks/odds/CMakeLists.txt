warcast_add_benchmark(odds SOURCES odds_benchmark.cpp LIBRARIES test_sandbox)

# The race of races/handful.lua, in C and in C++.
warcast_add_plugin(handful_in_c races/handful.c)
warcast_add_plugin(handful_in_cpp races/handful.cpp)
add_dependencies(odds_benchmark handful_in_c handful_in_cpp)

# `./dev bench` builds release 2 from its commit, into this folder.
target_compile_definitions(odds_benchmark PRIVATE
  RELEASE_2="${PROJECT_SOURCE_DIR}/build/release-2/build/bin/warcast"
  HANDFUL_IN_C="$<TARGET_FILE:handful_in_c>"
  HANDFUL_IN_CPP="$<TARGET_FILE:handful_in_cpp>")
