warcast_add_tests(apps
  SOURCES
    predict_test.cpp
  LIBRARIES test_sandbox nlohmann_json::nlohmann_json)
