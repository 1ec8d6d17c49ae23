cmake_minimum_required(VERSION 3.25)
project(dwarves LANGUAGES C)

find_package(warcast 1 REQUIRED COMPONENTS sdk)
warcast_add_plugin(dwarves dwarves.c)
