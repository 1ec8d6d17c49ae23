warcast_add_tests(report test_sandbox warcast::db)

# These need node, npm, Chromium, Firefox and poppler's pdftotext. A browser is found on PATH, or in $CHROMIUM and $FIREFOX.
file(GLOB browser_tests CONFIGURE_DEPENDS browser/*.test.js)
foreach(script IN LISTS browser_tests)
  get_filename_component(subject ${script} NAME_WE)
  add_test(NAME ReportInBrowsers.${subject} COMMAND ${PROJECT_SOURCE_DIR}/apps/web/with-packages.sh node ${script})
  set_tests_properties(ReportInBrowsers.${subject} PROPERTIES
    LABELS browser
    ENVIRONMENT WARCAST_PROGRAM=$<TARGET_FILE:warcast_cli>)
endforeach()
