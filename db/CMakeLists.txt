# Append to this list, and never edit a file in it: the Nth takes a log to schema version N.
set(migrations 001_runs_and_events.sql 002_effects_and_scripts.sql)
list(TRANSFORM migrations PREPEND migrations/)
warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/migrations.inc ${migrations})

add_library(warcast_db STATIC)
add_library(warcast::db ALIAS warcast_db)
warcast_include_as(warcast_db PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} warcast/db)
warcast_warnings(warcast_db)
set_target_properties(warcast_db PROPERTIES EXPORT_NAME db)
target_include_directories(warcast_db PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(warcast_db
  PUBLIC warcast::core
  PRIVATE SQLiteCpp SQLite::SQLite3 fmt::fmt $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
warcast_sources(warcast_db all *.cpp storage/*.cpp)
