# find_package(warcast [COMPONENTS sdk core db])
#
#   sdk   warcast_add_plugin(), warcast::sdk, warcast::cli and warcast::plugins. It needs no other package.
#   core  warcast::core, the engine
#   db    warcast::db, the event log
#
# Without COMPONENTS, it gives each of them whose dependencies are installed.

include("${CMAKE_CURRENT_LIST_DIR}/sdk-targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/warcast-plugin.cmake")
set(warcast_sdk_FOUND TRUE)

# Looks for PACKAGE, and notes its Debian package in `lacking` if it is not there.
macro(_warcast_need package debian_package)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND lacking ${debian_package})
  endif()
endmacro()

# Imports warcast::LIBRARY unless something is `lacking`, and otherwise says why not.
macro(_warcast_import library)
  set(targets "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${library}-targets.cmake")
  set(warcast_${library}_FOUND FALSE PARENT_SCOPE)
  if(NOT EXISTS "${targets}")
    set(_warcast_${library}_cause "is offered only by a warcast that is installed on Linux" PARENT_SCOPE)
  elseif(lacking)
    list(JOIN lacking " " packages)
    set(_warcast_${library}_cause "needs these packages, as Debian names them: ${packages}" PARENT_SCOPE)
  else()
    include("${targets}")
    set(warcast_${library}_FOUND TRUE PARENT_SCOPE)
  endif()
endmacro()

function(_warcast_find_libraries)
  set(lacking "")
  _warcast_need(fmt libfmt-dev)
  if(fmt_FOUND)  # or else spdlog's own search would be fatal
    _warcast_need(spdlog libspdlog-dev)
  else()
    list(APPEND lacking libspdlog-dev)
  endif()
  _warcast_need(PkgConfig pkgconf)
  foreach(library utf8proc xxhash)
    if(PkgConfig_FOUND)
      pkg_check_modules(${library} QUIET IMPORTED_TARGET lib${library})
    endif()
    if(NOT TARGET PkgConfig::${library})
      list(APPEND lacking lib${library}-dev)
    endif()
  endforeach()
  _warcast_import(core)

  _warcast_need(SQLite3 libsqlite3-dev)
  if(SQLite3_FOUND)  # as for spdlog
    _warcast_need(SQLiteCpp libsqlitecpp-dev)
  else()
    list(APPEND lacking libsqlitecpp-dev)
  endif()
  _warcast_import(db)
endfunction()

set(_warcast_wanted ${warcast_FIND_COMPONENTS})
if(NOT _warcast_wanted)
  set(_warcast_wanted core db)
endif()
if(NOT _warcast_wanted STREQUAL "sdk")
  _warcast_find_libraries()
endif()

foreach(_warcast_part IN LISTS _warcast_wanted)
  if(warcast_${_warcast_part}_FOUND)
    continue()
  elseif(NOT DEFINED _warcast_${_warcast_part}_cause)
    set(_warcast_${_warcast_part}_cause "does not exist: the components are sdk, core and db")
  endif()
  set(_warcast_message "warcast::${_warcast_part} ${_warcast_${_warcast_part}_cause}")
  if(warcast_FIND_REQUIRED_${_warcast_part})
    set(warcast_FOUND FALSE)
    set(warcast_NOT_FOUND_MESSAGE "${_warcast_message}")
  elseif(NOT warcast_FIND_QUIETLY)
    message(STATUS "${_warcast_message}")
  endif()
endforeach()
