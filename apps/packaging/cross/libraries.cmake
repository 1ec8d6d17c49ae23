# The libraries for a system that Debian has no packages for, under the names that core/cmake/libraries.cmake gives.
# Some serve as headers alone. The others are compiled from the sources that fetch-sources.sh unpacks.
set(WARCAST_LIBRARY_SOURCES ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Where fetch-sources.sh put the sources")
set(sources ${WARCAST_LIBRARY_SOURCES})

# All of /usr/include would bring the C library of Linux, so only these are linked into reach.
set(headers ${PROJECT_BINARY_DIR}/include/libraries)
file(MAKE_DIRECTORY ${headers})
foreach(name boost fast_float fmt nlohmann spdlog xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()

function(warcast_header_library target)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${headers})
  target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

warcast_header_library(Boost::headers _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION)
warcast_header_library(FastFloat::fast_float)
warcast_header_library(fmt::fmt FMT_HEADER_ONLY)
warcast_header_library(nlohmann_json::nlohmann_json)
warcast_header_library(spdlog::spdlog FMT_HEADER_ONLY SPDLOG_FMT_EXTERNAL)
warcast_header_library(PkgConfig::xxhash XXH_INLINE_ALL)

function(warcast_source_library target header_folder)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  target_include_directories(${target} SYSTEM PUBLIC ${header_folder})
  target_compile_options(${target} PRIVATE -w)
  set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
endfunction()

# SQLite's folder has a file named VERSION, which a file system that ignores case would take for <version>.
configure_file(${sources}/sqlite3/sqlite3.h ${headers}/sqlite3.h COPYONLY)
warcast_source_library(sqlite3 ${headers} ${sources}/sqlite3/sqlite3.c)
target_compile_definitions(sqlite3 PRIVATE SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_DEPRECATED)
add_library(SQLite::SQLite3 ALIAS sqlite3)

file(GLOB wrapper ${sources}/sqlitecpp/src/*.cpp)
warcast_source_library(SQLiteCpp ${sources}/sqlitecpp/include ${wrapper})
target_compile_definitions(SQLiteCpp PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
target_link_libraries(SQLiteCpp PRIVATE sqlite3)
set_target_properties(SQLiteCpp PROPERTIES UNITY_BUILD ON)

warcast_source_library(utf8proc ${sources}/utf8proc ${sources}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
add_library(PkgConfig::utf8proc ALIAS utf8proc)

# Lua is compiled as C++, without its two programs and the libraries that reach outside the sandbox.
file(GLOB interpreter ${sources}/lua5.4/src/*.c)
list(FILTER interpreter EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib)\\.c$")
set_source_files_properties(${interpreter} PROPERTIES LANGUAGE CXX)
warcast_source_library(lua "${sources}/lua5.4/src;${headers}" ${interpreter})
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
add_library(PkgConfig::lua ALIAS lua)

if(WIN32)
  file(GLOB events ${sources}/libuv1/src/*.c ${sources}/libuv1/src/win/*.c)
  warcast_source_library(uv ${sources}/libuv1/include ${events})
  target_include_directories(uv PRIVATE ${sources}/libuv1/src)
  target_link_libraries(uv PUBLIC advapi32 iphlpapi psapi user32 userenv ws2_32)
  add_library(PkgConfig::libuv ALIAS uv)
endif()
