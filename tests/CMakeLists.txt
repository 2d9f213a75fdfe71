find_package(Catch2 2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

# The tests' own code is slow to optimise, and gains nothing by it.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(test-support STATIC support/excesses.cpp support/kit_mixes.cpp support/mail_game.cpp support/mailed_play.cpp support/mailer.cpp support/support.cpp
                                support/vassal_hands.cpp support/vassal_log.cpp support/vassal_mockup.cpp)
compile_in_batches(test-support 8)
target_link_libraries(test-support PUBLIC checker referee PRIVATE nlohmann_json::nlohmann_json)
add_library(failing-disk SHARED support/failing_disk.cpp)
target_include_directories(failing-disk PRIVATE ${PROJECT_SOURCE_DIR})
add_subdirectory(fuzz)
add_library(catch-runner OBJECT support/catch_runner.cpp)
target_include_directories(catch-runner PRIVATE ${PROJECT_SOURCE_DIR})
add_library(test-driver STATIC editor/window/driver.cpp)
pkg_check_modules(GTK REQUIRED IMPORTED_TARGET gtk+-3.0)
target_link_libraries(test-driver PUBLIC editor-window test-support PRIVATE PkgConfig::GTK)

# The linker keeps the first copy of a template that it meets, and the tests' own are not optimised.
function(link_engine_first target)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:checker>,$<TARGET_FILE:module-format>,--no-whole-archive")
  endif()
endfunction()

function(add_tests target patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${target} support/main.cpp ${sources})
  compile_in_batches(${target} 9)
  link_engine_first(${target})
  target_link_libraries(${target} PRIVATE test-support catch-runner Catch2::Catch2 nlohmann_json::nlohmann_json ${ARGN})
  catch_discover_tests(${target} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} EXTRA_ARGS -w NoTests
                       PROPERTIES ENVIRONMENT PROVOST=$<TARGET_FILE:provost> LABELS headless TIMEOUT 900 SKIP_REGULAR_EXPRESSION "SKIPPED:")
endfunction()

add_executable(c-host ../checker/plugin/hosts/host.c)
target_include_directories(c-host PRIVATE ../checker/plugin)
target_link_libraries(c-host PRIVATE libprovost)

# These come first, since under the sanitizers their longest would otherwise run on alone at the end.
add_tests(editor-tests editor/document/*_test.cpp editor-document failing-disk)

pkg_check_modules(HTTPLIB REQUIRED IMPORTED_TARGET cpp-httplib)
add_tests(provost-tests "*_test.cpp;module-format/*_test.cpp;checker/*/*_test.cpp" rapidcheck libprovost fuzz-targets mail
          PkgConfig::HTTPLIB)
add_dependencies(provost-tests c-host)
target_compile_definitions(provost-tests PRIVATE PROVOST_LIBRARY="$<TARGET_FILE:libprovost>" PROVOST_C_HOST="$<TARGET_FILE:c-host>")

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

add_executable(play-bench bench/play_bench.cpp)
target_link_libraries(play-bench PRIVATE game-pictures)
add_executable(mail-bench bench/mail_bench.cpp)
link_engine_first(mail-bench)
target_link_libraries(mail-bench PRIVATE test-support)
add_executable(check-bench bench/ceiling.cpp bench/check_bench.cpp bench/heavy_work.cpp bench/kit_speed.cpp bench/large_games.cpp
                           bench/refusals.cpp bench/sample_speed.cpp bench/turn_speed.cpp)
compile_in_batches(check-bench 12)
link_engine_first(check-bench)
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)
target_link_libraries(check-bench PRIVATE test-support PkgConfig::LUA $<$<BOOL:${PROVOST_MIMALLOC}>:${MIMALLOC}>)
# Their own copies of templates would otherwise stand in for the optimised ones.
set_property(TARGET play-bench check-bench APPEND PROPERTY COMPILE_OPTIONS -O2)

add_executable(editor-bench editor/window/bench.cpp)
target_link_libraries(editor-bench PRIVATE test-driver)

# What every sample must pass, as its designer would run it.
file(GLOB modules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*/module.xml)
foreach(module IN LISTS modules)
  cmake_path(GET module PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  set(packed ${PROJECT_BINARY_DIR}/samples/${name}.pmod)
  file(GLOB_RECURSE xml CONFIGURE_DEPENDS ${folder}/*.xml)
  add_test(NAME "${name}: schema" COMMAND xmllint --noout --schema ${PROJECT_SOURCE_DIR}/module-format/schema/provost.xsd ${xml})
  add_test(NAME "${name}: tidy" COMMAND provost tidy --check ${folder})
  add_test(NAME "${name}: lint" COMMAND provost lint ${packed})
  add_test(NAME "${name}: examples and mutation" COMMAND provost test --mutate ${packed})
  add_test(NAME "${name}: self-play" COMMAND provost selfplay ${packed} --games 20 -o ${name}-default)
  add_test(NAME "${name}: self-play with mixed variants" COMMAND provost selfplay ${packed} --games 200 --mix -o ${name}-mixed)
  set_tests_properties("${name}: lint" "${name}: self-play" PROPERTIES LABELS headless)
  set_tests_properties("${name}: self-play with mixed variants" PROPERTIES COST 100 PASS_REGULAR_EXPRESSION
                       "Actions never used: none\\..* 200 legal when checked, 0 script errors, 0 dead ends")
endforeach()
set(kits ${PROJECT_SOURCE_DIR}/module-format/kits)
file(GLOB_RECURSE xml CONFIGURE_DEPENDS ${kits}/*.xml ${CMAKE_CURRENT_SOURCE_DIR}/games/*.xml)
add_test(NAME "kits: schema" COMMAND xmllint --noout --schema ${PROJECT_SOURCE_DIR}/module-format/schema/provost.xsd ${xml})
add_test(NAME "kits: tidy" COMMAND provost tidy --check ${kits})
add_test(NAME "kits: lint" COMMAND provost lint ${kits})
add_test(NAME "kits: examples and mutation" COMMAND provost test --mutate ${kits})
set_tests_properties("kits: examples and mutation" PROPERTIES COST 100)
add_test(NAME "vassal-basics: tidy" COMMAND provost tidy --check ${PROJECT_SOURCE_DIR}/samples/vassal-basics)
add_test(NAME "vassal-basics: schema" COMMAND xmllint --noout --schema ${PROJECT_SOURCE_DIR}/module-format/schema/provost.xsd
                                              ${PROJECT_SOURCE_DIR}/samples/vassal-basics/variant.xml)
file(GLOB xml CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/for-the-people-vassal/*.xml)
add_test(NAME "for-the-people-vassal: tidy" COMMAND provost tidy --check ${PROJECT_SOURCE_DIR}/samples/for-the-people-vassal)
add_test(NAME "for-the-people-vassal: schema" COMMAND xmllint --noout --schema ${PROJECT_SOURCE_DIR}/module-format/schema/provost.xsd ${xml})
add_test(NAME "supply: examples and mutation"
         COMMAND provost test --mutate ${PROJECT_BINARY_DIR}/samples/crossing.pmod --variant ${PROJECT_BINARY_DIR}/samples/supply.pvar)
foreach(pair "crossing;ambush" "for-the-people;secret-hands")
  list(GET pair 0 module)
  list(GET pair 1 name)
  add_test(NAME "${name}: examples and mutation"
           COMMAND provost test --mutate ${PROJECT_BINARY_DIR}/samples/${module}.pmod --variant ${PROJECT_BINARY_DIR}/samples/${name}.pvar)
endforeach()
