warcast_add_tests(risk warcast_risk_game)
target_sources(risk_tests PRIVATE ${PROJECT_SOURCE_DIR}/plugins/risk/risk.cpp)
