# A target that builds every bundled plugin.
add_custom_target(warcast_plugins)

# warcast_bundle_plugin(NAME SOURCE...) builds NAME.so, as target warcast_NAME, where the program finds it.
function(warcast_bundle_plugin name)
  warcast_add_plugin(warcast_${name} ${ARGN})
  warcast_warnings(warcast_${name})
  set_target_properties(warcast_${name} PROPERTIES
    OUTPUT_NAME ${name}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${WARCAST_PLUGIN_DIR})
  add_dependencies(warcast_plugins warcast_${name})
  install(TARGETS warcast_${name} LIBRARY DESTINATION ${WARCAST_PLUGIN_DIR})
endfunction()

warcast_bundle_plugin(wrives wrives/wrives.cpp)
warcast_bundle_plugin(reralopes reralopes/reralopes.cpp)
warcast_bundle_plugin(radaiteran radaiteran/radaiteran.cpp)
warcast_bundle_plugin(nortaichian nortaichian/nortaichian.cpp)
add_subdirectory(risk)
