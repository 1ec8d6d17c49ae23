warcast_add_tests(core test_sandbox Boost::headers)

add_subdirectory(odds)
add_subdirectory(planner)
add_subdirectory(scripts)
