# The baseline is a program of its own, so that it is timed just as warcast is.
add_executable(plain_route plain_route.cpp)
target_link_libraries(plain_route PRIVATE Boost::headers)

warcast_add_benchmark(scale SOURCES scale_benchmark.cpp LIBRARIES test_sandbox warcast::db SQLiteCpp)
target_compile_definitions(scale_benchmark PRIVATE PLAIN_ROUTE="$<TARGET_FILE:plain_route>")
add_dependencies(scale_benchmark plain_route)
