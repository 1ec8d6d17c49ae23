warcast_add_tests(races test_support)
add_subdirectory(risk)
