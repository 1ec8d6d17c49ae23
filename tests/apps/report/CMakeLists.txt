warcast_add_tests(report test_sandbox warcast::db nlohmann_json::nlohmann_json)

# It needs node, npm and Chromium, which it finds on PATH or in $CHROMIUM.
add_test(NAME ReportInChromium
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/with-packages.sh node ${CMAKE_CURRENT_SOURCE_DIR}/browser/page.test.js)
set_tests_properties(ReportInChromium PROPERTIES
  LABELS uninstrumented
  ENVIRONMENT WARCAST_PROGRAM=$<TARGET_FILE:warcast_cli>)
