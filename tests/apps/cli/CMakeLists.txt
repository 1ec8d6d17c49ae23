warcast_add_tests(cli test_sandbox nlohmann_json::nlohmann_json SQLiteCpp)
