warcast_add_tests(races
  SOURCES wrives_test.cpp reralopes_test.cpp radaiteran_test.cpp nortaichian_test.cpp
  LIBRARIES test_support)
add_subdirectory(risk)
