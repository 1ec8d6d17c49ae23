add_library(warcast_sdk INTERFACE)
add_library(warcast::sdk ALIAS warcast_sdk)
target_compile_features(warcast_sdk INTERFACE cxx_std_20)
warcast_include_as(warcast_sdk INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sdk warcast/sdk)
