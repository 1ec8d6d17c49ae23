warcast_add_benchmark(lua SOURCES lua_benchmark.cpp LIBRARIES warcast::core warcast::plugins)
