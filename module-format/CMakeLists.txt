find_package(pugixml REQUIRED)
pkg_check_modules(FORMAT_LIBRARIES REQUIRED IMPORTED_TARGET libzip libsodium libutf8proc)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(module-format STATIC ${sources})
target_include_directories(module-format PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(module-format PUBLIC fmt::fmt PRIVATE pugixml::pugixml PkgConfig::FORMAT_LIBRARIES)
