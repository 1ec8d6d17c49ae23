find_package(CLI11 REQUIRED)

include(report/page.cmake)
warcast_embed_page(${CMAKE_CURRENT_BINARY_DIR}/generated/page.inc)

add_executable(warcast_cli
  main.cpp
  cli/arguments.cpp cli/campaigns.cpp cli/context.cpp cli/folders.cpp cli/parser.cpp cli/recording.cpp
  cli/selection.cpp cli/signals.cpp cli/terminal.cpp
  commands/battle.cpp commands/check.cpp commands/compare.cpp commands/export.cpp commands/forget.cpp
  commands/game.cpp commands/history.cpp commands/matchups.cpp commands/plan.cpp commands/plugins.cpp
  commands/predict.cpp commands/replay.cpp commands/stats.cpp commands/verify.cpp
  commands/report.cpp report/campaign.cpp report/destination.cpp report/drawing.cpp report/excerpt.cpp
  report/game.cpp report/layout.cpp report/neighbourhood.cpp report/page.cpp report/reel.cpp report/summary.cpp
  views/march_json.cpp views/narrator.cpp views/plan_view.cpp views/stage.cpp
  views/stats_view.cpp views/table.cpp)
add_executable(warcast::cli ALIAS warcast_cli)
set_target_properties(warcast_cli PROPERTIES
  EXPORT_NAME cli
  OUTPUT_NAME warcast
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
warcast_warnings(warcast_cli)
target_include_directories(warcast_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(warcast_cli PRIVATE WARCAST_PLUGIN_DIR="${WARCAST_PLUGIN_DIR}")
target_link_libraries(warcast_cli PRIVATE
  warcast::db Boost::headers CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
warcast_unity(warcast_cli shell main cli)
warcast_unity(warcast_cli answers commands views)
warcast_unity(warcast_cli report commands/report report)

warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/race_template.inc
  kit/template/CMakeLists.txt.in kit/template/race.hpp.in kit/template/race.cpp.in kit/template/race_test.cpp.in)
target_sources(warcast_cli PRIVATE
  kit/check.cpp kit/child.cpp kit/findings.cpp kit/game_check.cpp kit/race_check.cpp kit/scaffold.cpp)
warcast_unity(warcast_cli kit kit)

# All that a user needs.
add_custom_target(warcast_program DEPENDS warcast_cli warcast_plugins)
