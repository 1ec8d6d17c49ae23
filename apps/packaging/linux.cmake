# What only Linux installs: the man page, the libraries, and the packages that hold them.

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

# Each library is exported apart, since each needs more of the system than the SDK does.
foreach(part core db)
  install(TARGETS warcast_${part} EXPORT warcast-${part} ARCHIVE DESTINATION lib)
  install(EXPORT warcast-${part} NAMESPACE warcast:: FILE ${part}-targets.cmake DESTINATION ${package_dir})
endforeach()

# The target `package` leaves a .deb and a tarball in packages/ of the build folder.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER "warcast-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_VENDOR warcast)
set(CPACK_PACKAGE_DESCRIPTION
  "A command-line program that marches armies across maps, plans routes, works out\n"
  "the odds of dice battles and records every event. It also finds the bugs in\n"
  "students' programs. Races, games and listeners are plugins.\n"
  "The package also holds the plugin SDK, and the engine as C++ libraries.")
list(JOIN CPACK_PACKAGE_DESCRIPTION "" CPACK_PACKAGE_DESCRIPTION)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# The packages are the same whatever the umask of whoever builds them.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER warcast CACHE STRING "The Maintainer field of the .deb")
set(CPACK_DEBIAN_PACKAGE_SECTION misc)  # a package in "games" must keep its program in /usr/games
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Depends is read from the binaries. Recommends builds a plugin, and Suggests links the libraries.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.38)")  # for its SQL, which no symbol shows
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "cmake (>= 3.25), g++, make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "libfmt-dev, libspdlog-dev, libsqlite3-dev, libsqlitecpp-dev, libutf8proc-dev, libxxhash-dev, pkgconf")

# Debian wants every shared library linked to libc, and a race may call nothing there.
get_target_property(bundled_plugins warcast_plugins MANUALLY_ADDED_DEPENDENCIES)
foreach(plugin IN LISTS bundled_plugins)
  target_link_options(${plugin} PRIVATE "LINKER:--push-state,--no-as-needed,-lc,--pop-state")
endforeach()

include(CPack)
