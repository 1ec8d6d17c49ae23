warcast_add_tests(core test_sandbox Boost::headers)

warcast_add_subfolders()
