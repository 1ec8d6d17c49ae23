cmake_minimum_required(VERSION 3.25)
project(listeners LANGUAGES C CXX)

find_package(warcast 1 REQUIRED COMPONENTS sdk)
warcast_add_plugin(roads roads.c)
warcast_add_plugin(blows blows.cpp)
