# The libraries for WebAssembly, built from Debian's source packages, under the names that the other folders link.
set(PROVOST_SOURCES "" CACHE PATH "The folder that tools/debian-sources has filled")
set(from ${PROVOST_SOURCES})
set(made ${PROJECT_BINARY_DIR}/libraries)
# libc++ has std::jthread only on request. An audit here has one job, and starts none.
add_compile_options(-fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)

# Those that are only headers come from the system, without the rest of /usr/include.
file(MAKE_DIRECTORY ${made}/include)
foreach(name boost fast_float fmt nlohmann)
  file(CREATE_LINK /usr/include/${name} ${made}/include/${name} SYMBOLIC)
endforeach()
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE ${made}/include)
foreach(name Boost::boost nlohmann_json::nlohmann_json Threads::Threads fmt::fmt)
  add_library(${name} ALIAS headers)
endforeach()
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY BOOST_MATH_PROMOTE_DOUBLE_POLICY=false BOOST_NO_CXX98_FUNCTION_BASE)

# `files` are patterns below `folder`, which holds the library's headers.
function(outside_library name folder files)
  list(TRANSFORM files PREPEND ${folder}/)
  file(GLOB sources ${files})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_definitions(${name} PRIVATE ${ARGN})
  target_compile_options(${name} PRIVATE -w)
endfunction()

outside_library(pugixml ${from}/pugixml/src pugixml.cpp)
add_library(pugixml::pugixml ALIAS pugixml)
outside_library(utf8proc ${from}/utf8proc utf8proc.c)

outside_library(lua ${from}/lua5.4/src "l?*.c" LUA_COMPAT_5_3)
get_target_property(sources lua SOURCES)
list(FILTER sources EXCLUDE REGEX "/(lua|luac|linit|liolib|loslib|loadlib|ldblib)\\.c$")
set_target_properties(lua PROPERTIES SOURCES "${sources}")
set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
file(CONFIGURE OUTPUT ${made}/lua/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"wasm32\"\n")
target_include_directories(lua SYSTEM PUBLIC ${made}/lua)
target_compile_options(lua PRIVATE -O2)
add_library(PkgConfig::LUA ALIAS lua)

outside_library(zlib ${from}/zlib "adler32.c;crc32.c;deflate.c;inf*.c;trees.c;zutil.c")

# libzip's own build puts questions to the compiler for over a minute, so here are the answers.
block()
  foreach(has FSEEKO FTELLO FILENO LOCALTIME_R STRCASECMP STRDUP STRTOLL STRTOULL STDBOOL_H STRINGS_H UNISTD_H)
    set(HAVE_${has} 1)
  endforeach()
  set(SIZEOF_OFF_T 8)
  set(SIZEOF_SIZE_T 4)
  set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
  foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
  endforeach()
  configure_file(${from}/libzip/cmake-config.h.in ${made}/libzip/config.h)
  configure_file(${from}/libzip/cmake-zipconf.h.in ${made}/libzip/zipconf.h)
  # Each error's kind and words stand in a comment beside its number.
  file(STRINGS ${from}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
  list(LENGTH errors count)
  list(TRANSFORM errors REPLACE "^.*/\\* . (.*) \\*/$" "\"\\1\"," OUTPUT_VARIABLE words)
  list(TRANSFORM errors REPLACE "^.*/\\* (.) .*$" "\\1," OUTPUT_VARIABLE kinds)
  string(JOIN "\n" table "#include \"zipint.h\"" "enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };"
         "const char* const _zip_err_str[] = {" ${words} "};" "const int _zip_err_type[] = {" ${kinds} "};" "const int _zip_nerr_str = ${count};")
  file(CONFIGURE OUTPUT ${made}/libzip/errors.c CONTENT "${table}")
endblock()
outside_library(zip ${from}/libzip/lib "zip_*.c" HAVE_CONFIG_H)
get_target_property(sources zip SOURCES)
list(FILTER sources EXCLUDE REGEX "_(bzip2|xz|crypto_[a-z]+|win32[a-z_0-9]*|uwp|winzip_aes[a-z_]*)\\.c$")
set_target_properties(zip PROPERTIES SOURCES "${sources};${made}/libzip/errors.c")
target_include_directories(zip SYSTEM PUBLIC ${made}/libzip)
target_link_libraries(zip PRIVATE zlib)

block()
  set(VERSION 1.0.18)
  set(SODIUM_LIBRARY_VERSION_MAJOR 10)
  set(SODIUM_LIBRARY_VERSION_MINOR 3)
  configure_file(${from}/libsodium/src/libsodium/include/sodium/version.h.in ${made}/sodium/sodium/version.h)
endblock()
set(sodium ${from}/libsodium/src/libsodium)
set(files sodium/codecs.c sodium/core.c sodium/runtime.c sodium/utils.c randombytes/randombytes.c crypto_box/*.c crypto_box/curve25519xsalsa20poly1305/*.c crypto_secretbox/*.c
          crypto_secretbox/xsalsa20poly1305/*.c crypto_core/*salsa*/ref*/*.c crypto_core/ed25519/ref10/*.c crypto_generichash/*.c
          crypto_generichash/blake2b/ref/*.c crypto_hash/sha512/cp/*.c crypto_onetimeauth/poly1305/*.c crypto_onetimeauth/poly1305/donna/*.c
          crypto_pwhash/argon2/*.c crypto_scalarmult/curve25519/*.c crypto_scalarmult/curve25519/ref10/*.c crypto_sign/*.c
          crypto_sign/ed25519/*.c crypto_sign/ed25519/ref10/*.c crypto_stream/*salsa20/*.c crypto_stream/salsa20/ref/*.c
          crypto_stream/chacha20/*.c crypto_stream/chacha20/ref/*.c crypto_verify/sodium/*.c)
outside_library(sodium ${sodium} "${files}" CONFIGURED NATIVE_LITTLE_ENDIAN)
target_include_directories(sodium SYSTEM PUBLIC ${sodium}/include ${sodium}/include/sodium ${made}/sodium)
add_library(PkgConfig::SODIUM ALIAS sodium)

# Of ICU only the converters, and of its data only Windows-1252.
set(files appendable bytestream charstr cmemory cstring putil stringpiece uarrsort ucln_cmn ucmndata ucnv ucnv_bld ucnv_cb ucnv_cnv ucnv_err ucnv_ext ucnv_io
          ucnv_u16 ucnv_u32 ucnv_u7 ucnv_u8 ucnv2022 ucnv_ct ucnv_lmb ucnvbocu ucnvhz ucnvisci ucnvscsu ucnvlat1 ucnvmbcs ucol_swp udata udatamem udataswp uenum uhash uinvchar umapfile umath umutex unistr unistr_cnv uobject
          ustr_cnv ustrfmt ustring ustrtrns utf_impl utrace utrie_swap utypes ../stubdata/stubdata)
list(TRANSFORM files APPEND .cpp)
outside_library(icu ${from}/icu/source/common "${files}" U_COMMON_IMPLEMENTATION ICU_DATA_DIR="/icu" UCONFIG_NO_COLLATION)
set(icu_data ${made}/icu/icudt72l)
file(MAKE_DIRECTORY ${icu_data})
find_program(ICUPKG icupkg PATHS /usr/sbin REQUIRED NO_CMAKE_FIND_ROOT_PATH)
execute_process(COMMAND ${ICUPKG} -x ibm-5348_P100-1997.cnv -d ${icu_data} ${from}/icu/source/data/in/icudt72l.dat COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${icu_data}/ibm-5348_P100-1997.cnv ${icu_data}/windows-1252.cnv)
target_link_options(icu INTERFACE "SHELL:--embed-file ${made}/icu@/icu")

add_library(format-libraries INTERFACE)
target_link_libraries(format-libraries INTERFACE icu sodium utf8proc zip)
add_library(PkgConfig::FORMAT_LIBRARIES ALIAS format-libraries)
