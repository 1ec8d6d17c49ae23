warcast_add_tests(grade test_sandbox)
