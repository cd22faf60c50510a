# The web page, which only Emscripten builds: see `make web`. It lands in web/ of the build folder,
# with a copy of the JavaScript package.
if(NOT EMSCRIPTEN)
  return()
endif()

set(site ${PROJECT_BINARY_DIR}/web)
add_custom_target(gomoku-web
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/page ${site}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_BINARY_DIR}/npm ${site}/libgomoku)
add_dependencies(gomoku-web gomoku-js)
