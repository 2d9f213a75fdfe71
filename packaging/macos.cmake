# The whole installed tree goes into Contents/Resources, so that the programs find each other and the samples as on Linux.
set(CPACK_GENERATOR Bundle TGZ)
set(CPACK_BUNDLE_NAME Provost)
configure_file(Info.plist.in Info.plist @ONLY)
set(CPACK_BUNDLE_PLIST ${made}/Info.plist)
set(CPACK_BUNDLE_ICON ${CMAKE_CURRENT_SOURCE_DIR}/provost.svg)
file(CONFIGURE OUTPUT start CONTENT "#!/bin/sh\nexec \"$(dirname \"$0\")/../Resources/bin/provost-editor\" \"$@\"\n" @ONLY)
set(CPACK_BUNDLE_STARTUP_COMMAND ${made}/start)
