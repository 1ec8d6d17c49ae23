warcast_add_tests(planner
  SOURCES constrained_test.cpp every_route_test.cpp plan_test.cpp
  LIBRARIES test_support)
