include(report/page.cmake)
warcast_embed_page(${CMAKE_CURRENT_BINARY_DIR}/generated/page.inc)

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

# The engine and its commands, for any host. docs/architecture.md gives the order of the folders.
add_library(warcast_engine STATIC)
add_dependencies(warcast_engine warcast_catalogues)
warcast_warnings(warcast_engine)
target_include_directories(warcast_engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(warcast_engine PRIVATE
  WARCAST_PLUGIN_DIR="${WARCAST_PLUGIN_DIR}" WARCAST_LOCALE_DIR="${locale_dir}")
find_package(FastFloat REQUIRED)
target_link_libraries(warcast_engine PUBLIC warcast::db
  PRIVATE warcast_process Boost::headers FastFloat::fast_float fmt::fmt nlohmann_json::nlohmann_json)
warcast_sources(warcast_engine render render/*.cpp)
warcast_sources(warcast_engine report report/*.cpp)
warcast_sources(warcast_engine engine engine/*.cpp commands/*.cpp commands/common/*.cpp)
foreach(group campaign races classroom log plugins)
  warcast_sources(warcast_engine ${group} commands/${group}/*.cpp)
endforeach()

warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/race_template.inc
  commands/plugins/template/CMakeLists.txt.in commands/plugins/template/race.hpp.in
  commands/plugins/template/race.cpp.in commands/plugins/template/race_test.cpp.in)
warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/script_template.inc commands/plugins/template/race.lua.in)

add_executable(warcast_cli)
add_executable(warcast::cli ALIAS warcast_cli)
set_target_properties(warcast_cli PROPERTIES
  EXPORT_NAME cli
  OUTPUT_NAME warcast
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
warcast_warnings(warcast_cli)
target_link_libraries(warcast_cli PRIVATE warcast_engine fmt::fmt spdlog::spdlog)
warcast_sources(warcast_cli terminal cli/*.cpp)

# All that a user needs.
add_custom_target(warcast_program DEPENDS warcast_cli warcast_plugins)
