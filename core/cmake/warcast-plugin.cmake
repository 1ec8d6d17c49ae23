# warcast_add_plugin(NAME SOURCE...) builds NAME.so or NAME.dll, a plugin that exports its entry and nothing else.
function(warcast_add_plugin name)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE warcast::sdk)
  if(EMSCRIPTEN)
    target_link_options(${name} PRIVATE -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_warcast_plugin_entry)
  elseif(WIN32)
    # The plugin must not need the compiler's own DLLs, which its users lack.
    target_link_options(${name} PRIVATE $<$<BOOL:${MINGW}>:-static>)
  else()
    # A symbol left undefined must fail the link, and not the program that loads the plugin.
    target_link_options(${name} PRIVATE "LINKER:-z,defs")
  endif()
  set_target_properties(${name} PROPERTIES
    PREFIX ""
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
endfunction()
