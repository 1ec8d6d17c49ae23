warcast_add_tests(races test_support)
warcast_add_subfolders()
