# The C library as WebAssembly. The page gets what provost.h declares, and nothing else of the checker.
file(STRINGS ../plugin/provost.h declarations REGEX "^[a-z].* provost_[a-z_]+\\(")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ../plugin/provost.h)
string(REGEX MATCHALL " provost_[a-z_]+\\(" calls "${declarations}")
list(TRANSFORM calls REPLACE " (.*)\\(" "_\\1")
list(JOIN calls "," calls)

add_executable(provost-web)
set_target_properties(provost-web PROPERTIES OUTPUT_NAME provost SUFFIX .mjs)
target_link_libraries(provost-web PRIVATE c-interface game-views drawing)
target_link_options(provost-web PRIVATE --no-entry -fwasm-exceptions -sEXPORT_ES6 -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB -sALLOW_TABLE_GROWTH -sFORCE_FILESYSTEM
                    -sEXPORTED_FUNCTIONS=_malloc,_free,${calls}
                    -sEXPORTED_RUNTIME_METHODS=ENV,FS,HEAPU8,HEAPU32,UTF8ToString,addFunction,stringToNewUTF8)
