find_package(nlohmann_json REQUIRED)

warcast_add_tests(risk
  SOURCES
    ${PROJECT_SOURCE_DIR}/plugins/risk/risk.cpp
    fake_host.cpp
    assault_test.cpp
    battle_test.cpp
    fight_test.cpp
    queries_test.cpp
    refusals_test.cpp
    wave_test.cpp
  LIBRARIES warcast_risk_game nlohmann_json::nlohmann_json)
