# The tests that drive the editor through the X server. Each has the machine to itself.
add_library(test-driver STATIC editor/window/driver.cpp)
target_link_libraries(test-driver PUBLIC editor-window test-support)

file(GLOB sources CONFIGURE_DEPENDS editor/window/*_test.cpp)
if(WIN32)
  # It makes Linux's own calls fail.
  list(FILTER sources EXCLUDE REGEX /crash_test.cpp$)
  list(APPEND sources windows/each_sample.cpp)
endif()
add_executable(window-tests editor/window/main.cpp ${sources} ${EDITOR_RESOURCES})
compile_in_batches(window-tests 9)
link_engine_first(window-tests)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(window-tests PRIVATE PkgConfig::SODIUM test-driver catch-runner Catch2::Catch2)
add_dependencies(window-tests provost-editor)

if(WIN32)
  target_sources(test-driver PRIVATE editor/window/wine.cpp)
  add_library(mail-client SHARED windows/mail_client.cpp)
  add_dependencies(window-tests mail-client)
  # Beside provost-mail.exe.
  set_target_properties(window-tests mail-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
  pkg_check_modules(GTK REQUIRED IMPORTED_TARGET gtk+-3.0)
  target_sources(test-driver PRIVATE editor/window/gtk.cpp)
  target_link_libraries(test-driver PRIVATE PkgConfig::GTK)
  compile_in_batches(test-driver 2)
  add_dependencies(window-tests failing-disk)
  target_compile_definitions(window-tests PRIVATE PROVOST_EDITOR="$<TARGET_FILE:provost-editor>" PROVOST_FAILING_DISK="$<TARGET_FILE:failing-disk>")
  set_target_properties(window-tests PROPERTIES CROSSCOMPILING_EMULATOR ${PROJECT_SOURCE_DIR}/tools/on-screen)
endif()
catch_discover_tests(window-tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} EXTRA_ARGS -w NoTests TEST_PREFIX "window: "
                     PROPERTIES ENVIRONMENT PROVOST=${program} RUN_SERIAL TRUE TIMEOUT 400)
