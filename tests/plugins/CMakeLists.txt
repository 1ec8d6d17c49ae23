warcast_add_tests(races test_support)
add_subdirectory(lua)
add_subdirectory(risk)
