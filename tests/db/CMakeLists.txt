warcast_add_tests(db
  SOURCES analysis_test.cpp recording_test.cpp
  LIBRARIES test_sandbox warcast::db SQLiteCpp)
