# The engine as one WebAssembly module, with the plugins and the translations inside it as files.
add_executable(warcast_web)
get_target_property(options warcast_web COMPILE_OPTIONS)
list(REMOVE_ITEM options -w)  # no other compiler sees this code
set_target_properties(warcast_web PROPERTIES COMPILE_OPTIONS "${options}")
warcast_sources(warcast_web all module/*.cpp)
warcast_warnings(warcast_web)
target_compile_options(warcast_web PRIVATE -Wno-shadow -Wno-sign-conversion)  # as g++ reads the shared headers
set_target_properties(warcast_web PROPERTIES
  OUTPUT_NAME warcast RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/module)
target_link_libraries(warcast_web PRIVATE warcast_engine fmt::fmt nlohmann_json::nlohmann_json embind nodefs.js)

# Boost.DLL loads the plugins at run time. Naming them to the linker only keeps the symbols that they need.
get_target_property(plugins warcast_plugins MANUALLY_ADDED_DEPENDENCIES)
list(TRANSFORM plugins REPLACE ".+" "$<TARGET_FILE:\\0>")
file(GLOB catalogues ../locale/*.po)
add_dependencies(warcast_web warcast_plugins warcast_catalogues)
set_property(TARGET warcast_web APPEND PROPERTY LINK_DEPENDS ${plugins} ${catalogues})

target_link_options(warcast_web PRIVATE
  ${plugins} -sMAIN_MODULE=2 -sAUTOLOAD_DYLIBS=0 --no-entry
  "SHELL:--embed-file ${PROJECT_BINARY_DIR}/lib@/warcast/lib"
  "SHELL:--embed-file ${PROJECT_BINARY_DIR}/share@/warcast/share"
  -sMODULARIZE -sENVIRONMENT=worker,node -sEXPORTED_RUNTIME_METHODS=FS,ENV
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=4MB
  -sDYNAMIC_EXECUTION=0)  # the page's Content-Security-Policy forbids eval
