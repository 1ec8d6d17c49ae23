cmake_minimum_required(VERSION 3.25)
project(scout LANGUAGES CXX)

find_package(warcast 1 REQUIRED COMPONENTS core db)

add_executable(scout scout.cpp)
target_link_libraries(scout PRIVATE warcast::core warcast::db warcast::plugins)

add_executable(count_faints count_faints.cpp)
target_link_libraries(count_faints PRIVATE warcast::core warcast::plugins)

add_executable(own_graph own_graph.cpp)
target_link_libraries(own_graph PRIVATE warcast::core)
