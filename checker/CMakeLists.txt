find_package(Boost REQUIRED COMPONENTS program_options)
find_package(Threads REQUIRED)
# The C++ build of Lua unwinds with exceptions, so destructors run on a script's error.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4-c++)

pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)

foreach(name prelude wargame)
  file(READ script/${name}.lua ${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS script/${name}.lua)
endforeach()
configure_file(script/embedded_lua.hpp.in generated/embedded_lua.hpp @ONLY)

file(GLOB sources CONFIGURE_DEPENDS trust/*.cpp state/*.cpp script/*.cpp judge/*.cpp replay/*.cpp vassal/*.cpp binding/*.cpp workshop/*.cpp
                                    play/*.cpp tournament/*.cpp report/*.cpp)
add_library(checker STATIC ${sources})
compile_in_batches(checker 7)
target_include_directories(checker PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_link_libraries(checker PUBLIC module-format PRIVATE PkgConfig::LUA PkgConfig::SODIUM Boost::boost nlohmann_json::nlohmann_json Threads::Threads)

add_library(command-line OBJECT cli/main.cpp cli/arguments.cpp cli/bind.cpp cli/commands.cpp cli/counters.cpp cli/games.cpp cli/manual.cpp cli/modules.cpp
                                cli/options.cpp cli/play.cpp cli/trust.cpp cli/vassal.cpp)
compile_in_batches(command-line 6)
target_compile_definitions(command-line PRIVATE PROVOST_VERSION="${PROJECT_VERSION}")
target_link_libraries(command-line PUBLIC checker Boost::program_options)

if(PROVOST_MIMALLOC)
  find_library(MIMALLOC mimalloc REQUIRED)
  target_link_libraries(command-line PUBLIC ${MIMALLOC})
endif()

add_library(libprovost SHARED plugin/provost.cpp)
set_target_properties(libprovost PROPERTIES OUTPUT_NAME provost EXPORT_NAME provost VERSION 1.0.0 SOVERSION 1
                                            PUBLIC_HEADER ${CMAKE_CURRENT_SOURCE_DIR}/plugin/provost.h WINDOWS_EXPORT_ALL_SYMBOLS ON)
target_compile_definitions(libprovost PRIVATE PROVOST_VERSION="${PROJECT_VERSION}")
target_link_libraries(libprovost PRIVATE checker nlohmann_json::nlohmann_json)
if(APPLE)
  target_link_options(libprovost PRIVATE "LINKER:-exported_symbol,_provost_*")
elseif(UNIX)
  target_link_options(libprovost PRIVATE "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/plugin/exports.map")
endif()

add_executable(provost cli/hand_over_media.cpp cli/hand_over_network.cpp)
compile_in_batches(provost 2)
target_link_libraries(provost PRIVATE command-line)

file(GLOB sources CONFIGURE_DEPENDS pictures/*.cpp)
add_library(game-pictures STATIC ${sources})
compile_in_batches(game-pictures 5)
target_link_libraries(game-pictures PUBLIC checker art)

add_executable(provost-media cli/audit.cpp cli/media.cpp cli/hand_over_network.cpp)
compile_in_batches(provost-media 3)
target_link_libraries(provost-media PRIVATE command-line game-pictures mail)

pkg_check_modules(REFEREE_LIBRARIES REQUIRED IMPORTED_TARGET cpp-httplib sqlite3)
add_library(referee STATIC referee/http.cpp referee/ledger.cpp)
compile_in_batches(referee 2)
target_link_libraries(referee PUBLIC checker PRIVATE PkgConfig::REFEREE_LIBRARIES)

add_executable(provost-referee cli/network.cpp cli/hand_over_media.cpp)
compile_in_batches(provost-referee 2)
target_link_libraries(provost-referee PRIVATE command-line referee)
