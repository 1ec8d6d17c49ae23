warcast_add_tests(engine test_host)
