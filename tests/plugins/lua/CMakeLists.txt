warcast_add_tests(lua test_support)
