# CPack runs this on the staged files. It adds what Debian's policy asks of a package, to the .deb alone.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/warcast/changelog
  "warcast (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
  "  * Release ${CPACK_PACKAGE_VERSION}, which the manual in this folder describes.\n\n"
  " -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}\n")
file(CHMOD ${share}/doc/warcast/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

file(GLOB_RECURSE man_pages ${share}/man/*.1)
execute_process(COMMAND gzip -9n ${share}/doc/warcast/changelog ${man_pages} COMMAND_ERROR_IS_FATAL ANY)
