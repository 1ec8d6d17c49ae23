warcast_add_tests(odds test_support)
