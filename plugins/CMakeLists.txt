# A target that builds every bundled plugin.
add_custom_target(warcast_plugins)

# A program that links warcast::plugins finds them in the folder WARCAST_BUNDLED_PLUGINS.
add_library(warcast_plugin_folder INTERFACE)
add_library(warcast::plugins ALIAS warcast_plugin_folder)
set_target_properties(warcast_plugin_folder PROPERTIES EXPORT_NAME plugins)
target_compile_definitions(warcast_plugin_folder INTERFACE
  $<BUILD_INTERFACE:WARCAST_BUNDLED_PLUGINS="${PROJECT_BINARY_DIR}/${WARCAST_PLUGIN_DIR}">
  $<INSTALL_INTERFACE:WARCAST_BUNDLED_PLUGINS="$<INSTALL_PREFIX>/${WARCAST_PLUGIN_DIR}">)
add_dependencies(warcast_plugin_folder warcast_plugins)

# warcast_bundle_plugin(NAME [SUBFOLDER FOLDER] SOURCE...) builds NAME.so, as target warcast_NAME, where the
# program finds it.
function(warcast_bundle_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" SUBFOLDER "")
  string(JOIN / folder ${WARCAST_PLUGIN_DIR} ${arg_SUBFOLDER})
  warcast_add_plugin(warcast_${name} ${arg_UNPARSED_ARGUMENTS})
  warcast_warnings(warcast_${name})
  set_target_properties(warcast_${name} PROPERTIES
    OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  add_dependencies(warcast_plugins warcast_${name})
  install(TARGETS warcast_${name} LIBRARY DESTINATION ${folder})
endfunction()

warcast_bundle_plugin(wrives wrives/wrives.cpp)
warcast_bundle_plugin(reralopes reralopes/reralopes.cpp)
warcast_bundle_plugin(radaiteran radaiteran/radaiteran.cpp)
warcast_bundle_plugin(nortaichian nortaichian/nortaichian.cpp)
add_subdirectory(lua)
add_subdirectory(risk)
