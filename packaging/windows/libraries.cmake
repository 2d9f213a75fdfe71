# What `libraries` has built or linked for Windows without a description that CMake reads.
set(libraries $ENV{WINDOWS_LIBRARIES})
foreach(name Boost::boost Boost::program_options nlohmann_json::nlohmann_json Catch2::Catch2)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
include_directories(SYSTEM ${libraries}/include)
target_link_libraries(Boost::program_options INTERFACE ${libraries}/lib/libboost_program_options.a)
list(APPEND CMAKE_MODULE_PATH /usr/lib/cmake/Catch2)

# Windows 10, and the 8 MB of stack that Linux gives. The C++ runtime is linked in, so that libprovost.dll stands alone.
add_compile_definitions(_WIN32_WINNT=0x0A00)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
add_link_options(-static LINKER:--stack,8388608)

# The build folder is laid out as an installed Provost is, so that the programs run from it.
file(GLOB dlls ${libraries}/bin/*.dll)
list(FILTER dlls EXCLUDE REGEX "(interpreter|gthread|subset)[^/]*$")
file(COPY ${dlls} DESTINATION ${PROJECT_BINARY_DIR}/bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${dlls})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/fonts.conf DESTINATION ${PROJECT_BINARY_DIR}/etc/fonts)
foreach(font Sans Sans-Bold SansCondensed SansCondensed-Bold Serif Serif-Bold SansMono)
  file(COPY /usr/share/fonts/truetype/dejavu/DejaVu${font}.ttf DESTINATION ${PROJECT_BINARY_DIR}/share/fonts)
endforeach()

enable_language(RC)
set(resources ${PROJECT_BINARY_DIR}/resources)
file(MAKE_DIRECTORY ${resources})
foreach(size 16 24 32 48 256)
  execute_process(COMMAND rsvg-convert -w ${size} ${PROJECT_SOURCE_DIR}/packaging/provost.svg -o ${resources}/${size}.png
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool --create -o provost.ico 16.png 24.png 32.png 48.png --raw 256.png WORKING_DIRECTORY ${resources}
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/provost.manifest ${resources}/provost.manifest COPYONLY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/provost.rc.in ${resources}/provost.rc @ONLY)
# The icon, the version and the manifest, which every program takes.
add_library(program-resources OBJECT ${resources}/provost.rc)
add_library(editor-resources OBJECT ${CMAKE_CURRENT_LIST_DIR}/editor.rc)
set_source_files_properties(${resources}/provost.rc ${CMAKE_CURRENT_LIST_DIR}/editor.rc PROPERTIES OBJECT_DEPENDS ${resources}/provost.manifest)
set_target_properties(program-resources editor-resources PROPERTIES INCLUDE_DIRECTORIES "${resources};${libraries}/include")
set(EDITOR_RESOURCES $<TARGET_OBJECTS:editor-resources>)
set(PROGRAM_RESOURCES $<TARGET_OBJECTS:program-resources>)
