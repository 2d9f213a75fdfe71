find_package(pugixml REQUIRED)
pkg_check_modules(FORMAT_LIBRARIES REQUIRED IMPORTED_TARGET icu-uc libzip libsodium libutf8proc)

file(GLOB sources CONFIGURE_DEPENDS archive/*.cpp base/*.cpp csv/*.cpp geometry/*.cpp log/*.cpp model/*.cpp schema/*.cpp system/posix.cpp vassal/*.cpp xml/*.cpp)
add_library(module-format STATIC ${sources})
compile_in_batches(module-format 8)
target_include_directories(module-format PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(module-format PUBLIC fmt::fmt PRIVATE pugixml::pugixml PkgConfig::FORMAT_LIBRARIES)

# Pictures are a target of their own, which the judge never links.
pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET cairo)
pkg_check_modules(ART_LIBRARIES REQUIRED IMPORTED_TARGET pangocairo librsvg-2.0 gdk-pixbuf-2.0)

file(GLOB sources CONFIGURE_DEPENDS art/*.cpp)
add_library(art STATIC ${sources})
compile_in_batches(art 5)
target_link_libraries(art PUBLIC module-format PkgConfig::CAIRO PRIVATE PkgConfig::ART_LIBRARIES)

pkg_check_modules(MAIL_LIBRARIES REQUIRED IMPORTED_TARGET gmime-3.0 libxml-2.0)
add_library(mail STATIC mail/html_text.cpp mail/mail.cpp)
compile_in_batches(mail 2)
target_link_libraries(mail PUBLIC module-format PRIVATE PkgConfig::MAIL_LIBRARIES)
