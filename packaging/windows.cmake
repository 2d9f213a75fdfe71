set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Provost)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_PACKAGE_EXECUTABLES provost-editor Provost)
set(X_VCPKG_APPLOCAL_DEPS_INSTALL ON)

foreach(extension pmod pvar plog)
  string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "WriteRegStr SHCTX 'Software\\\\Classes\\\\.${extension}' '' 'Provost.File'\n")
  string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegKey SHCTX 'Software\\\\Classes\\\\.${extension}'\n")
endforeach()
string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS
       "WriteRegStr SHCTX 'Software\\\\Classes\\\\Provost.File\\\\shell\\\\open\\\\command' '' '\\\"$INSTDIR\\\\bin\\\\provost-editor.exe\\\" \\\"%1\\\"'\n")
string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegKey SHCTX 'Software\\\\Classes\\\\Provost.File'\n")

# With it, every narrow string and path is UTF-8.
foreach(program IN LISTS programs)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/utf8.manifest)
endforeach()
