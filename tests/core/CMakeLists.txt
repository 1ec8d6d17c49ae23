warcast_add_tests(core test_sandbox Boost::headers)

add_subdirectory(odds)
add_subdirectory(planner)
add_subdirectory(scripts)
add_subdirectory(drawing)
add_subdirectory(balance)
add_subdirectory(classroom)
add_subdirectory(classroom/grade)
