# The tests that drive the editor through GTK and X.
add_library(test-driver STATIC editor/window/driver.cpp)
pkg_check_modules(GTK REQUIRED IMPORTED_TARGET gtk+-3.0)
target_link_libraries(test-driver PUBLIC editor-window test-support PRIVATE PkgConfig::GTK)

# Each of these gets a display of its own, and the machine to itself.
file(GLOB sources CONFIGURE_DEPENDS editor/window/*_test.cpp)
add_executable(window-tests editor/window/main.cpp ${sources})
compile_in_batches(window-tests 9)
link_engine_first(window-tests)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
target_link_libraries(window-tests PRIVATE PkgConfig::SODIUM test-driver catch-runner Catch2::Catch2)
add_dependencies(window-tests failing-disk provost-editor)
target_compile_definitions(window-tests PRIVATE PROVOST_EDITOR="$<TARGET_FILE:provost-editor>" PROVOST_FAILING_DISK="$<TARGET_FILE:failing-disk>")
set_target_properties(window-tests PROPERTIES CROSSCOMPILING_EMULATOR ${PROJECT_SOURCE_DIR}/tools/on-screen)
catch_discover_tests(window-tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} EXTRA_ARGS -w NoTests TEST_PREFIX "window: "
                     PROPERTIES ENVIRONMENT PROVOST=$<TARGET_FILE:provost> RUN_SERIAL TRUE TIMEOUT 400)
