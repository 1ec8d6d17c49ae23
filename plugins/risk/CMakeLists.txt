find_package(fmt REQUIRED)

# Everything but the entry, so that the tests and the benchmark link what the plugin runs.
add_library(warcast_risk_game STATIC
  rules/wave.cpp
  odds/assault.cpp
  odds/balanced.cpp
  odds/band.cpp
  odds/best_defence.cpp
  odds/fight.cpp
  odds/hands.cpp
  odds/outcomes.cpp
  odds/sweep.cpp
  odds/waves.cpp
  odds/win_table.cpp
  commands/battle.cpp
  commands/chronicle.cpp
  commands/dice.cpp
  commands/histogram.cpp
  commands/json.cpp
  commands/need.cpp
  commands/odds.cpp
  commands/parse.cpp
  commands/prompts.cpp
  commands/setup.cpp
  commands/statistics.cpp
  commands/table.cpp
  commands/words.cpp)
target_include_directories(warcast_risk_game PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warcast_risk_game PUBLIC warcast::sdk PRIVATE fmt::fmt)
set_target_properties(warcast_risk_game PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
warcast_warnings(warcast_risk_game)
warcast_unity(warcast_risk_game odds rules odds)
warcast_unity(warcast_risk_game commands commands)

warcast_bundle_plugin(risk risk.cpp)
target_link_libraries(warcast_risk PRIVATE warcast_risk_game)
