warcast_add_tests(races
  SOURCES wrives_test.cpp
  LIBRARIES test_support)
