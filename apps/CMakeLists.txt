# The page of `warcast report`. Its script needs no package from npm, so Debian's esbuild can bundle it.
find_program(WARCAST_ESBUILD esbuild REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS report/page/*)
add_custom_command(OUTPUT page.stamp BYPRODUCTS generated/page.inc
  COMMAND ${WARCAST_ESBUILD} ${CMAKE_CURRENT_SOURCE_DIR}/report/page/main.ts
          --bundle --minify --format=esm --target=es2022 --log-level=warning --outdir=page
  COMMAND ${CMAKE_COMMAND} -D BUNDLE=page -D OUTPUT=generated/page.inc -P ${CMAKE_CURRENT_SOURCE_DIR}/report/page.cmake
  COMMAND ${CMAKE_COMMAND} -E touch page.stamp
  DEPENDS ${page_sources} report/page.cmake
  COMMENT "Bundling the report's page"
  VERBATIM)
add_custom_target(warcast_page DEPENDS page.stamp)

# The catalogues lie in the build tree as they do in an installed one.
set(locale_dir share/warcast/locale)
file(GLOB catalogues CONFIGURE_DEPENDS locale/*.po)
add_custom_command(OUTPUT catalogues.stamp
  COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_BINARY_DIR}/${locale_dir}
  COMMAND ${CMAKE_COMMAND} -E copy ${catalogues} ${PROJECT_BINARY_DIR}/${locale_dir}
  COMMAND ${CMAKE_COMMAND} -E touch catalogues.stamp
  DEPENDS ${catalogues}
  COMMENT "Copying the catalogues"
  VERBATIM)
add_custom_target(warcast_catalogues DEPENDS catalogues.stamp)
install(FILES ${catalogues} DESTINATION ${locale_dir})

# The engine and its commands, for any host. docs/developers/architecture.md gives the order of the folders.
add_library(warcast_engine STATIC)
add_dependencies(warcast_engine warcast_catalogues warcast_page)
warcast_warnings(warcast_engine)
target_include_directories(warcast_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(warcast_engine PRIVATE
  WARCAST_PLUGIN_DIR="${WARCAST_PLUGIN_DIR}" WARCAST_LOCALE_DIR="${locale_dir}")
target_link_libraries(warcast_engine PUBLIC warcast::db
  PRIVATE warcast_process Boost::headers FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json)
warcast_precompile(warcast_engine <nlohmann/json.hpp>)
# Commands spend their time in core and db, so their own code is built to be small, which is quicker to compile.
if(NOT EMSCRIPTEN)  # which makes it smaller still
  target_compile_options(warcast_engine PRIVATE $<$<CONFIG:Release>:-Os>)
endif()
warcast_sources(warcast_engine render render/*.cpp)
warcast_sources(warcast_engine report report/*.cpp)
warcast_sources(warcast_engine engine engine/*.cpp engine/game/*.cpp commands/*.cpp commands/common/*.cpp)
foreach(group campaign races classroom diagnose log plugins)
  warcast_sources(warcast_engine ${group} commands/${group}/*.cpp)
endforeach()

warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/race_template.inc
  commands/plugins/template/CMakeLists.txt.in commands/plugins/template/race.hpp.in
  commands/plugins/template/race.cpp.in commands/plugins/template/race_test.cpp.in)
warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/script_template.inc
  commands/plugins/template/race.lua.in commands/plugins/template/listener.lua.in)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(cli)
endif()
