warcast_add_tests(core
  SOURCES
    army_test.cpp base_test.cpp battle_test.cpp campaign_test.cpp events_test.cpp game_test.cpp graph_test.cpp
    map_reader_test.cpp
  LIBRARIES test_sandbox Boost::headers)

add_subdirectory(planner)
