# The web page, which only Emscripten builds: see `make web`. It lands in web/ of the build folder.
if(NOT EMSCRIPTEN)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/web)
file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
add_custom_target(gomoku-web
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page_files} ${site})
add_dependencies(gomoku-web gomoku-bridge)

# Export exactly the C functions that library.js calls.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/library.js)
file(READ page/library.js script)
string(REGEX MATCHALL "_(gomoku|web)_[a-z_]+" exports "${script}")
list(REMOVE_DUPLICATES exports)
list(JOIN exports , exports)

add_executable(gomoku-bridge bridge.c)
set_target_properties(gomoku-bridge PROPERTIES OUTPUT_NAME gomoku RUNTIME_OUTPUT_DIRECTORY ${site})
target_link_libraries(gomoku-bridge PRIVATE gomoku::gomoku)
target_link_options(gomoku-bridge PRIVATE --no-entry -sEXPORT_ES6 -sMODULARIZE
  -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=1MB
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
  -sEXPORTED_RUNTIME_METHODS=UTF8ToString,HEAPU8,HEAP32,addFunction -sALLOW_TABLE_GROWTH)

# Debian's Emscripten keeps its modules where only Debian's own Node.js looks.
set_target_properties(gomoku-bridge PROPERTIES
  C_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;NODE_PATH=/usr/share/nodejs")
