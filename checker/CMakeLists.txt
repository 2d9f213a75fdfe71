if(NOT EMSCRIPTEN)
  # The C++ build of Lua unwinds with exceptions, so destructors run on a script's error.
  pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)
  pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
endif()

foreach(name prelude wargame)
  file(READ script/${name}.lua ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS script/${name}.lua)
endforeach()
configure_file(script/embedded_lua.hpp.in generated/embedded_lua.hpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS trust/*.cpp state/*.cpp steps/*.cpp script/*.cpp judge/*.cpp replay/*.cpp vassal/*.cpp binding/*.cpp workshop/*.cpp
                                    play/*.cpp tournament/*.cpp report/*.cpp)
add_library(checker STATIC ${sources})
compile_in_batches(checker 13)
target_include_directories(checker PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(checker PUBLIC module-format PRIVATE PkgConfig::LUA PkgConfig::SODIUM Boost::boost nlohmann_json::nlohmann_json Threads::Threads)

# What a board shows and says, with any pen and in any window.
file(GLOB sources CONFIGURE_DEPENDS views/*.cpp)
add_library(game-views OBJECT ${sources} pictures/exported_module.cpp pictures/game_scene.cpp pictures/vassal_art.cpp pictures/vassal_scene.cpp)
compile_in_batches(game-views 16)
target_link_libraries(game-views PUBLIC checker)

file(GLOB sources CONFIGURE_DEPENDS plugin/*.cpp)
add_library(c-interface OBJECT ${sources} ../module-format/art/unopened_picture.cpp)
compile_in_batches(c-interface 16)
target_compile_definitions(c-interface PRIVATE PROVOST_VERSION="${PROJECT_VERSION}")
target_link_libraries(c-interface PUBLIC checker nlohmann_json::nlohmann_json)
if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_library(libprovost SHARED)
set_target_properties(libprovost PROPERTIES OUTPUT_NAME provost EXPORT_NAME provost VERSION 1.1.0 SOVERSION 1
                                            PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/plugin/provost.h)
target_link_libraries(libprovost PRIVATE c-interface game-views drawing)
if(APPLE)
  target_link_options(libprovost PRIVATE "LINKER:-exported_symbol,_provost_*")
elseif(WIN32)
  file(READ plugin/provost.h header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS plugin/provost.h)
  string(REGEX MATCHALL "provost_[a-z_]+\\(" functions "${header}")
  string(REGEX REPLACE "\\(;?" "\n" functions "${functions}")
  file(CONFIGURE OUTPUT exports.def CONTENT "EXPORTS\n${functions}")
  target_sources(libprovost PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/exports.def)
else()
  target_link_options(libprovost PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/plugin/exports.map")
endif()

add_library(game-pictures STATIC pictures/audit_pages.cpp pictures/game_page.cpp pictures/page.cpp pictures/vassal_export.cpp
                                 pictures/vassal_import.cpp pictures/vassal_page.cpp $<TARGET_OBJECTS:game-views>)
compile_in_batches(game-pictures 10)
target_link_libraries(game-pictures PUBLIC checker art)

pkg_check_modules(REFEREE_LIBRARIES REQUIRED IMPORTED_TARGET cpp-httplib sqlite3)
add_library(referee STATIC referee/http.cpp referee/ledger.cpp)
compile_in_batches(referee 2)
target_link_libraries(referee PUBLIC checker PRIVATE PkgConfig::REFEREE_LIBRARIES)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(provost ${sources} ${PROGRAM_RESOURCES})
compile_in_batches(provost 12)
target_compile_definitions(provost PRIVATE PROVOST_VERSION="${PROJECT_VERSION}")
target_link_libraries(provost PRIVATE checker game-pictures mail referee Boost::program_options)
if(PROVOST_MIMALLOC)
  find_library(MIMALLOC mimalloc REQUIRED)
  target_link_libraries(provost PRIVATE ${MIMALLOC})
endif()

# Scripts may call it by these names, which were once programs of their own.
if(UNIX)
  foreach(name provost-media provost-referee)
    add_custom_command(TARGET provost POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink provost $<TARGET_FILE_DIR:provost>/${name})
    install(PROGRAMS $<TARGET_FILE_DIR:provost>/${name} TYPE BIN)
  endforeach()
endif()
