# Everything but the entry, so that the tests and the benchmark link what the plugin runs.
add_library(warcast_risk_game STATIC)
target_include_directories(warcast_risk_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warcast_risk_game
  PUBLIC warcast::sdk fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE FastFloat::fast_float PkgConfig::utf8proc)
set_target_properties(warcast_risk_game PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
warcast_warnings(warcast_risk_game)
warcast_sources(warcast_risk_game odds rules/*.cpp odds/*.cpp odds/*/*.cpp)
warcast_sources(warcast_risk_game commands commands/*.cpp commands/*/*.cpp luck/*.cpp)

warcast_bundle_plugin(risk risk.cpp)
target_link_libraries(warcast_risk PRIVATE warcast_risk_game)
