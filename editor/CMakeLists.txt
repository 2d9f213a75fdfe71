# All editing logic, with no window.
file(GLOB sources CONFIGURE_DEPENDS document/*.cpp)
add_library(editor-document STATIC ${sources})
compile_in_batches(editor-document 11)
target_compile_options(editor-document PRIVATE -O1)
target_link_libraries(editor-document PUBLIC checker art)

find_package(wxWidgets 3.2 REQUIRED COMPONENTS html stc propgrid aui core base)
find_package(Threads REQUIRED)
pkg_check_modules(WINDOW_LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0 md4c-html)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/manual SYMBOLIC)

file(GLOB sources CONFIGURE_DEPENDS audit/*.cpp canvas/*.cpp design/*.cpp play/*.cpp teach/*.cpp widgets/*.cpp window/*.cpp)
add_library(editor-window STATIC ${sources})
compile_in_batches(editor-window 12)
target_compile_options(editor-window PRIVATE -O1 PUBLIC ${wxWidgets_CXX_FLAGS})
target_compile_definitions(editor-window PUBLIC ${wxWidgets_DEFINITIONS} PROVOST_VERSION="${PROJECT_VERSION}")
target_include_directories(editor-window SYSTEM PUBLIC ${wxWidgets_INCLUDE_DIRS})
target_link_libraries(editor-window PUBLIC editor-document game-pictures mail referee ${wxWidgets_LIBRARIES} Threads::Threads PRIVATE PkgConfig::WINDOW_LIBRARIES)

add_executable(provost-editor main.cpp)
target_link_libraries(provost-editor PRIVATE editor-window)
