add_executable(warcast_cli)
add_executable(warcast::cli ALIAS warcast_cli)
set_target_properties(warcast_cli PROPERTIES
  EXPORT_NAME cli
  OUTPUT_NAME warcast
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
warcast_warnings(warcast_cli)
target_link_libraries(warcast_cli PRIVATE warcast_engine fmt::fmt spdlog::spdlog)
warcast_sources(warcast_cli terminal *.cpp)

# All that a user needs.
add_custom_target(warcast_program DEPENDS warcast_cli warcast_plugins)
