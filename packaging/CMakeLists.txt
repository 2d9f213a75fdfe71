# What is installed, and how it is packed.
include(CMakePackageConfigHelpers)

set(data ${CMAKE_INSTALL_DATADIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})
set(programs provost)
if(PROVOST_EDITOR)
  list(APPEND programs provost-editor)
endif()

install(TARGETS ${programs})
install(TARGETS libprovost EXPORT Provost PUBLIC_HEADER DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_BINARY_DIR}/samples/ DESTINATION ${data}/provost/samples FILES_MATCHING PATTERN *.pmod PATTERN *.pvar
        PATTERN CMakeFiles EXCLUDE)
install(DIRECTORY ../samples/ DESTINATION ${data}/provost/samples/logs FILES_MATCHING PATTERN *.plog PATTERN README.md)
# The browser's page, if ./dev web has built it.
install(DIRECTORY ../build-web/site/ DESTINATION ${data}/provost/web OPTIONAL)
install(FILES ../module-format/schema/provost.xsd DESTINATION ${data}/provost)
install(DIRECTORY ../docs/ DESTINATION ${data}/doc/provost)
install(DIRECTORY ../checker/plugin/hosts/ DESTINATION ${data}/doc/provost/examples PATTERN __pycache__ EXCLUDE)
install(FILES ../LICENSE DESTINATION ${data}/doc/provost RENAME copyright)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Provost)
install(EXPORT Provost NAMESPACE Provost:: FILE ProvostConfig.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(ProvostConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${made}/ProvostConfigVersion.cmake DESTINATION ${cmake_folder})
file(RELATIVE_PATH way_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(provost.pc.in provost.pc @ONLY)
install(FILES ${made}/provost.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(WIN32)
  # tools/windows makes the installer and the zip of what is installed.
  install(TARGETS provost-mail)
  install(PROGRAMS ${dlls} windows/provost-prompt.cmd TYPE BIN)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/etc DESTINATION .)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/fonts DESTINATION ${data})
  return()
endif()

add_custom_command(OUTPUT provost.1.gz provost-editor.1.gz provost.bash changelog.gz
                   COMMAND provost --man | gzip -9n >provost.1.gz
                   COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/provost-editor.1 >provost-editor.1.gz
                   COMMAND provost --completion >provost.bash
                   COMMAND gzip -9nc changelog >changelog.gz
                   DEPENDS provost provost-editor.1 ${made}/changelog)
add_custom_target(manuals ALL DEPENDS provost.1.gz)
install(FILES ${made}/provost.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
foreach(helper provost-media provost-referee)
  file(CREATE_LINK provost.1.gz ${made}/${helper}.1.gz SYMBOLIC)
  install(FILES ${made}/${helper}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install(FILES ${made}/provost.bash DESTINATION ${data}/bash-completion/completions RENAME provost)

set(maintainer "The Provost authors <authors@provost.invalid>")
if(NOT APPLE)
  # Debian wants one in every package.
  string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
  file(CONFIGURE OUTPUT changelog CONTENT "provost (${PROJECT_VERSION}) unstable; urgency=medium\n\n  * Provost ${PROJECT_VERSION}.\n\n -- ${maintainer}  ${today}\n")
  install(FILES ${made}/changelog.gz DESTINATION ${data}/doc/provost)
else()
  file(CONFIGURE OUTPUT changelog CONTENT "")
endif()

if(NOT APPLE AND PROVOST_EDITOR)
  install(FILES ${made}/provost-editor.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES org.provost.Provost.desktop DESTINATION ${data}/applications)
  install(FILES org.provost.Provost.metainfo.xml DESTINATION ${data}/metainfo)
  install(FILES provost-mime.xml DESTINATION ${data}/mime/packages RENAME provost.xml)
  install(FILES provost.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME provost)
set(CPACK_PACKAGE_VENDOR "The Provost authors")
set(CPACK_PACKAGE_CONTACT ${maintainer})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and rules checker for board wargames played by mail")
set(CPACK_PACKAGE_DESCRIPTION "Provost builds a wargame's map, counters, charts and rules, and says whether
each logged move was legal. It also checks games that are played in VASSAL,
audits tournaments, and comes as a C library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

if(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY >=)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
  # What is loaded at run time, and so is not seen in the programs.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, librsvg2-common, shared-mime-info")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "adwaita-icon-theme, fonts-dejavu-extra, xdg-utils")
endif()
include(CPack)
