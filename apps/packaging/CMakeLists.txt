# What is installed, and where. Every path is relative to the prefix, so that the tree can be moved.

set(package_dir lib/cmake/warcast)

# The program. Each bundled plugin installs itself.
install(TARGETS warcast_cli EXPORT warcast-sdk RUNTIME DESTINATION bin)

# The manual. The README is its table of contents, and is installed among the pages, so its links lose "docs/".
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/warcast
  REGEX "/docs/(build\\.sh|sources|examples/.*/build)$" EXCLUDE)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md)
file(READ ${PROJECT_SOURCE_DIR}/README.md readme)
string(REPLACE "](docs/" "](" readme "${readme}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/README.md "${readme}")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.md DESTINATION share/doc/warcast)

# The SDK.
install(TARGETS warcast_sdk warcast_plugin_folder EXPORT warcast-sdk INCLUDES DESTINATION include)
install(EXPORT warcast-sdk NAMESPACE warcast:: FILE sdk-targets.cmake DESTINATION ${package_dir})
include(headers.cmake)

# The build tree holds the SDK's share of the package too, for plugins that are built against it.
include(CMakePackageConfigHelpers)
set(package ${PROJECT_BINARY_DIR}/${package_dir})
configure_file(warcast-config.cmake ${package}/warcast-config.cmake COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/core/cmake/warcast-plugin.cmake ${package}/warcast-plugin.cmake COPYONLY)
write_basic_package_version_file(${package}/warcast-config-version.cmake COMPATIBILITY SameMajorVersion)
export(EXPORT warcast-sdk NAMESPACE warcast:: FILE ${package}/sdk-targets.cmake)
install(FILES ${package}/warcast-config.cmake ${package}/warcast-config-version.cmake
              ${package}/warcast-plugin.cmake
        DESTINATION ${package_dir})

if(WIN32)
  include(windows/zip.cmake)
else()
  include(linux.cmake)
endif()
