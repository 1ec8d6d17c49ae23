warcast_add_tests(engine test_host nlohmann_json::nlohmann_json)
