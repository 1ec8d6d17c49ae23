warcast_add_tests(apps
  SOURCES
    battle_test.cpp log_commands_test.cpp manual_test.cpp nothing_lost_test.cpp plan_test.cpp predict_test.cpp
    usage_test.cpp
  LIBRARIES test_sandbox nlohmann_json::nlohmann_json SQLiteCpp)

add_subdirectory(kit)
add_subdirectory(report)
