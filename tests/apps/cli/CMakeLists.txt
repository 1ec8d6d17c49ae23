warcast_add_tests(cli test_sandbox SQLiteCpp)
