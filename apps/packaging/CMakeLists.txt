# What is installed, and where. Every path is relative to the prefix, so that the tree can be moved.

set(package_dir lib/cmake/warcast)

# The program. Each bundled plugin installs itself.
install(TARGETS warcast_cli EXPORT warcast-sdk RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/warcast
  REGEX "/docs/(build\\.sh|sources|examples/.*/build)$" EXCLUDE)

# These libraries are compiled into the program, and their licences ask for their notices to go with it.
foreach(library libsqlitecpp-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${library}/copyright DESTINATION share/doc/warcast/notices RENAME ${library} OPTIONAL)
endforeach()

set(man_page ${PROJECT_BINARY_DIR}/share/man/man1/warcast.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man/generate.sh $<TARGET_FILE:warcast_cli> ${man_page}
  DEPENDS warcast_cli $<TARGET_PROPERTY:warcast_plugins,MANUALLY_ADDED_DEPENDENCIES>
          man/generate.sh man/help.awk man/closing.man
  COMMENT "Writing the man page"
  VERBATIM)
add_custom_target(warcast_man_page ALL DEPENDS ${man_page})
add_dependencies(warcast_program warcast_man_page)
install(FILES ${man_page} DESTINATION share/man/man1)

# The SDK and the libraries. Each is exported apart, since each needs more of the system than the one before.
install(TARGETS warcast_sdk warcast_plugin_folder EXPORT warcast-sdk INCLUDES DESTINATION include)
install(TARGETS warcast_core EXPORT warcast-core ARCHIVE DESTINATION lib)
install(TARGETS warcast_db EXPORT warcast-db ARCHIVE DESTINATION lib)
foreach(part sdk core db)
  install(EXPORT warcast-${part} NAMESPACE warcast:: FILE ${part}-targets.cmake DESTINATION ${package_dir})
endforeach()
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

include(packages.cmake)
