add_executable(warcast_cli)
add_executable(warcast::cli ALIAS warcast_cli)
set_target_properties(warcast_cli PROPERTIES
  EXPORT_NAME cli
  OUTPUT_NAME warcast
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
warcast_warnings(warcast_cli)
target_link_libraries(warcast_cli PRIVATE warcast_engine fmt::fmt spdlog::spdlog)
warcast_sources(warcast_cli terminal *.cpp)
if(WIN32)
  enable_language(RC)
  target_sources(warcast_cli PRIVATE ../packaging/windows/warcast.rc)
  target_link_options(warcast_cli PRIVATE -static LINKER:--stack,8388608)  # as much stack as on Linux
endif()

# All that a user needs.
add_custom_target(warcast_program DEPENDS warcast_cli warcast_plugins)
