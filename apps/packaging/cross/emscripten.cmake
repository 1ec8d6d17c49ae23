# How everything is built for WebAssembly, so that the plugins stay libraries that are loaded at run time.
set_property(GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS TRUE)
add_compile_options(-fPIC -fwasm-exceptions)

# The source that g++ also compiles is held to g++'s warnings, since Clang gives the same flags other meanings.
add_compile_options(-w)

# The page has a budget of 4 MB, so the targets in which no battle is played are built to be small.
set(cold_targets sqlite3 SQLiteCpp warcast_db warcast_engine warcast_web)
add_compile_options("$<$<IN_LIST:$<TARGET_PROPERTY:NAME>,${cold_targets}>:-Oz>")

# A higher level would only add a pass of Binaryen, which conda-forge's Emscripten has too old a version of.
add_link_options(-fwasm-exceptions -O1)
