warcast_add_benchmark(odds SOURCES odds_benchmark.cpp LIBRARIES test_support)
