warcast_add_tests(apps test_sandbox nlohmann_json::nlohmann_json SQLiteCpp)

add_subdirectory(drawing)
add_subdirectory(plugin_tools)
add_subdirectory(report)
add_subdirectory(service)
add_subdirectory(transcripts)
