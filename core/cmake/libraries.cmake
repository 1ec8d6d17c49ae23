# The libraries, as the system has them.
find_package(Boost 1.74 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET GLOBAL libxxhash)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
pkg_check_modules(libuv REQUIRED IMPORTED_TARGET libuv)
# Lua's C++ build raises errors as exceptions, so they run the destructors of the frames that they leave.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
