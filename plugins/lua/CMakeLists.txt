warcast_bundle_plugin(lua SUBFOLDER loaders lua.cpp)
target_include_directories(warcast_lua PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warcast_lua PRIVATE PkgConfig::lua PkgConfig::utf8proc)
warcast_sources(warcast_lua loader lua.cpp sandbox/*.cpp race/*.cpp listener/*.cpp)
