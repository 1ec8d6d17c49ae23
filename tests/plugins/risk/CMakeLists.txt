find_package(nlohmann_json REQUIRED)

warcast_add_tests(risk warcast_risk_game nlohmann_json::nlohmann_json)
target_sources(risk_tests PRIVATE ${PROJECT_SOURCE_DIR}/plugins/risk/risk.cpp)
