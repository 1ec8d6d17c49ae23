# A project that takes warcast from a git URL, and builds the examples with it.
cmake_minimum_required(VERSION 3.25)
project(fetching LANGUAGES C CXX)

include(FetchContent)
FetchContent_Declare(warcast GIT_REPOSITORY ${WARCAST_URL} GIT_TAG ${WARCAST_COMMIT})
FetchContent_MakeAvailable(warcast)

add_executable(scout ${warcast_SOURCE_DIR}/docs/examples/library/scout.cpp)
target_link_libraries(scout PRIVATE warcast::core warcast::db warcast::plugins)

warcast_add_plugin(dwarves ${warcast_SOURCE_DIR}/docs/examples/race-in-c/dwarves.c)
