add_executable(play-bench bench/play_bench.cpp)
link_engine_first(play-bench)
target_link_libraries(play-bench PRIVATE game-pictures)
add_executable(mail-bench bench/mail_bench.cpp)
link_engine_first(mail-bench)
target_link_libraries(mail-bench PRIVATE test-support)
add_executable(check-bench bench/ceiling.cpp bench/check_bench.cpp bench/heavy_work.cpp bench/kit_speed.cpp bench/large_games.cpp
                           bench/long_front.cpp bench/refusals.cpp bench/sample_speed.cpp bench/turn_speed.cpp)
compile_in_batches(check-bench 12)
link_engine_first(check-bench)
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)
target_link_libraries(check-bench PRIVATE test-support PkgConfig::LUA $<$<BOOL:${PROVOST_MIMALLOC}>:${MIMALLOC}>)
# Some of what they time is their own code, such as the ceiling's loop.
set_property(TARGET play-bench check-bench APPEND PROPERTY COMPILE_OPTIONS -O2)

add_executable(editor-bench editor/window/bench.cpp)
link_engine_first(editor-bench)
target_link_libraries(editor-bench PRIVATE test-driver)
