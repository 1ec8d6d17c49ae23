warcast_add_benchmark(plan SOURCES plan_benchmark.cpp LIBRARIES test_support)
