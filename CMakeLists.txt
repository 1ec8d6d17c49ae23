cmake_minimum_required(VERSION 3.25)
project(warcast VERSION 1.1.0 DESCRIPTION "Predicts fantasy campaigns and Risk battles" LANGUAGES C CXX)

option(WARCAST_BUILD_TESTS "Build the tests (needs GoogleTest and RapidCheck)" OFF)
option(WARCAST_BUILD_BENCHMARKS "Build the benchmarks (needs Google Benchmark)" OFF)
option(WARCAST_WERROR "Treat warnings in warcast's own source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(core/cmake/warcast-plugin.cmake)
include(core/cmake/targets.cmake)

find_package(Boost 1.74 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
if(NOT EMSCRIPTEN)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
endif()

add_subdirectory(core)
add_subdirectory(plugins)
add_subdirectory(db)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(apps)
  add_subdirectory(apps/packaging)
else()
  add_subdirectory(apps EXCLUDE_FROM_ALL)  # another project builds the program only if it uses warcast::cli
endif()

if(WARCAST_BUILD_TESTS OR WARCAST_BUILD_BENCHMARKS)
  enable_testing()
  add_subdirectory(tests)
endif()
