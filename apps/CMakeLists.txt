include(report/page.cmake)
warcast_embed_page(${CMAKE_CURRENT_BINARY_DIR}/generated/page.inc)

# Pictures of maps.
add_library(warcast_drawing STATIC)
warcast_sources(warcast_drawing all drawing/*.cpp)
warcast_warnings(warcast_drawing)
target_include_directories(warcast_drawing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warcast_drawing PUBLIC warcast::core PRIVATE Boost::headers fmt::fmt)

# The jobs, with no flag or terminal in them.
add_library(warcast_service STATIC)
warcast_sources(warcast_service all service/*.cpp)
warcast_warnings(warcast_service)
target_include_directories(warcast_service PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(warcast_service PUBLIC warcast::db warcast_drawing PRIVATE fmt::fmt)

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

add_executable(warcast_cli)
add_dependencies(warcast_cli warcast_catalogues)
add_executable(warcast::cli ALIAS warcast_cli)
set_target_properties(warcast_cli PROPERTIES
  EXPORT_NAME cli
  OUTPUT_NAME warcast
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
warcast_warnings(warcast_cli)
target_include_directories(warcast_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(warcast_cli PRIVATE
  WARCAST_PLUGIN_DIR="${WARCAST_PLUGIN_DIR}" WARCAST_LOCALE_DIR="${locale_dir}")
target_link_libraries(warcast_cli PRIVATE
  warcast_service Boost::headers fmt::fmt nlohmann_json::nlohmann_json spdlog::spdlog)
warcast_sources(warcast_cli shell main.cpp cli/*.cpp)
warcast_sources(warcast_cli commands commands/*.cpp)
warcast_sources(warcast_cli views views/*.cpp)
warcast_sources(warcast_cli report report/*.cpp)
warcast_sources(warcast_cli plugin_tools plugin_tools/*.cpp)

warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/race_template.inc
  plugin_tools/template/CMakeLists.txt.in plugin_tools/template/race.hpp.in
  plugin_tools/template/race.cpp.in plugin_tools/template/race_test.cpp.in)
warcast_embed(${CMAKE_CURRENT_BINARY_DIR}/generated/script_template.inc plugin_tools/template/race.lua.in)

# All that a user needs.
add_custom_target(warcast_program DEPENDS warcast_cli warcast_plugins)
