add_library(warcast_sdk INTERFACE)
add_library(warcast::sdk ALIAS warcast_sdk)
set_target_properties(warcast_sdk PROPERTIES EXPORT_NAME sdk)
target_compile_features(warcast_sdk INTERFACE cxx_std_20)
warcast_include_as(warcast_sdk INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sdk warcast/sdk)

add_library(warcast_core STATIC)
add_library(warcast::core ALIAS warcast_core)
warcast_include_as(warcast_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} warcast)
warcast_warnings(warcast_core)
set_target_properties(warcast_core PROPERTIES EXPORT_NAME core)
target_compile_definitions(warcast_core PRIVATE BOOST_DLL_USE_STD_FS WARCAST_VERSION="${PROJECT_VERSION}")
target_link_libraries(warcast_core
  PUBLIC warcast::sdk
  PRIVATE fmt::fmt spdlog::spdlog PkgConfig::xxhash PkgConfig::utf8proc ${CMAKE_DL_LIBS}
          $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
warcast_precompile(warcast_core)

# One folder an idea. docs/developers/architecture.md gives the order in which they may include each other.
# Each system gives the functions of platform/*.hpp their bodies.
if(EMSCRIPTEN)
  warcast_sources(warcast_core platform platform/posix/*.cpp platform/wasm/*.cpp)
elseif(WIN32)
  warcast_sources(warcast_core platform platform/windows/*.cpp)
  target_link_libraries(warcast_core PRIVATE shlwapi)
  target_link_options(warcast_core INTERFACE LINKER:--wrap=mbrtowc)  # see platform/windows/utf8_paths.cpp
else()
  warcast_sources(warcast_core platform platform/posix/*.cpp platform/linux/*.cpp)
endif()
# The linter reads this group as each cross build compiles it, and cannot read that compiler's precompiled header.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/warcast_core.dir/Unity/unity_platform_cxx.cxx
  PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
warcast_sources(warcast_core engine base/*.cpp language/*.cpp plugin/*.cpp army/*.cpp battle/*.cpp)
warcast_sources(warcast_core json events/*.cpp game/*.cpp listener/*.cpp)
warcast_sources(warcast_core maps map/*.cpp map/parsing/*.cpp campaign/*.cpp)
warcast_sources(warcast_core odds odds/*.cpp odds/duel/*.cpp odds/lattice/*.cpp)
warcast_sources(warcast_core planner graph/constrained/*.cpp planner/*.cpp)
warcast_sources(warcast_core balance balance/*.cpp)
warcast_sources(warcast_core classroom classroom/*.cpp classroom/explain/*.cpp classroom/generate/*.cpp)
warcast_sources(warcast_core grade classroom/search/*.cpp classroom/grade/*.cpp)
warcast_sources(warcast_core diagnose classroom/diagnose/*.cpp)
warcast_sources(warcast_core drawing drawing/*.cpp)

add_subdirectory(platform/process)
