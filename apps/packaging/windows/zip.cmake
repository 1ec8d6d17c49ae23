# The target `package` leaves a zip that needs nothing installed in packages/ of the build folder.

configure_file(${CMAKE_CURRENT_LIST_DIR}/start.cmd.in ${PROJECT_BINARY_DIR}/start.cmd @ONLY NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/start.cmd DESTINATION .)

# Every library is compiled into the program or a plugin, and their licences ask for their notices to go along.
set(notices share/doc/warcast/notices)
foreach(library libuv1 lua5.4 sqlite3 sqlitecpp utf8proc)
  install(FILES ${WARCAST_LIBRARY_SOURCES}/${library}/debian/copyright DESTINATION ${notices} RENAME ${library}.txt)
endforeach()
foreach(library gcc-mingw-w64-base libboost-dev libfast-float-dev libfmt-dev libspdlog-dev libxxhash-dev
                mingw-w64-common nlohmann-json3-dev)
  file(REAL_PATH /usr/share/doc/${library}/copyright notice)
  install(FILES ${notice} DESTINATION ${notices} RENAME ${library}.txt)
endforeach()

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME warcast-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
include(CPack)
