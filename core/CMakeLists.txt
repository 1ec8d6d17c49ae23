add_library(warcast_sdk INTERFACE)
add_library(warcast::sdk ALIAS warcast_sdk)
set_target_properties(warcast_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(warcast_sdk INTERFACE cxx_std_20)
warcast_include_as(warcast_sdk INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sdk warcast/sdk)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

# One folder an idea. A folder includes only those listed before it.
add_library(warcast_core STATIC
  base/file.cpp base/log.cpp base/text.cpp base/version.cpp
  graph/constrained/outlook.cpp
  plugin/game.cpp plugin/library.cpp plugin/race.cpp plugin/roster.cpp
  army/army.cpp
  events/describe.cpp events/event.cpp events/json.cpp
  game/play.cpp game/summary.cpp
  battle/battle.cpp battle/meter.cpp battle/skirmish.cpp
  map/fault.cpp map/names.cpp map/reader.cpp map/world.cpp
  map/reading/draft.cpp map/reading/encoding.cpp map/reading/fields.cpp map/reading/shape.cpp
  map/reading/words.cpp
  campaign/march.cpp campaign/route.cpp campaign/rules.cpp
  planner/best_route.cpp planner/encounters.cpp planner/plan.cpp planner/trials.cpp)
add_library(warcast::core ALIAS warcast_core)
warcast_include_as(warcast_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} warcast)
warcast_warnings(warcast_core)
set_target_properties(warcast_core PROPERTIES EXPORT_NAME core)
target_compile_definitions(warcast_core PRIVATE BOOST_DLL_USE_STD_FS WARCAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(warcast_core
  PUBLIC warcast::sdk
  PRIVATE fmt::fmt spdlog::spdlog PkgConfig::xxhash ${CMAKE_DL_LIBS}
          $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Each group compiles as one file: its slow headers are parsed once, and its hot loops are inlined across files.
warcast_unity(warcast_core engine base plugin army battle)
warcast_unity(warcast_core json events game)
warcast_unity(warcast_core maps map campaign)
warcast_unity(warcast_core planner graph planner)
