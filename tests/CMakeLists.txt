find_package(Catch2 2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(provost-tests ${sources})
set_target_properties(provost-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(provost-tests PRIVATE checker Catch2::Catch2 rapidcheck nlohmann_json::nlohmann_json)
# The tests' own code is slow to optimise, and gains nothing by it.
target_compile_options(provost-tests PRIVATE -O0)
catch_discover_tests(provost-tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} EXTRA_ARGS -w NoTests
                     PROPERTIES ENVIRONMENT PROVOST=$<TARGET_FILE:provost> SKIP_REGULAR_EXPRESSION "SKIPPED:")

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
  set_tests_properties("${name}: self-play with mixed variants" PROPERTIES COST 100 PASS_REGULAR_EXPRESSION
                       "Actions never used: none\\..* 200 legal when checked, 0 script errors, 0 dead ends")
endforeach()
add_test(NAME "supply: examples and mutation"
         COMMAND provost test --mutate ${PROJECT_BINARY_DIR}/samples/crossing.pmod --variant ${PROJECT_BINARY_DIR}/samples/supply.pvar)
