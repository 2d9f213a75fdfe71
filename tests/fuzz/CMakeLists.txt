# Every build compiles these, so that they are tested and linted. Only the fuzz preset links them to libFuzzer.
add_library(fuzz-targets OBJECT entry.cpp targets.cpp)
compile_in_batches(fuzz-targets 2)
target_link_libraries(fuzz-targets PUBLIC checker mail)

if(PROVOST_FUZZ)
  add_executable(fuzzer ../support/vassal_log.cpp)
  target_link_libraries(fuzzer PRIVATE fuzz-targets)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
