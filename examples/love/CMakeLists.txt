# The game as players get it: gomoku.love, with the library beside it, in love/ of the build folder.
if(NOT TARGET gomoku_shared)
  return()
endif()

set(game ${CMAKE_CURRENT_BINARY_DIR}/game)
set(shipped ${PROJECT_BINARY_DIR}/love)
set(module ${PROJECT_SOURCE_DIR}/lib/bindings/lua)
add_custom_target(gomoku-love
  COMMAND ${CMAKE_COMMAND} -E make_directory ${game} ${shipped}
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/main.lua ${module}/gomoku.lua ${game}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${module}/gomoku ${game}/gomoku
  COMMAND ${CMAKE_COMMAND} -E chdir ${game}
    ${CMAKE_COMMAND} -E tar cf ${shipped}/gomoku.love --format=zip main.lua gomoku.lua gomoku
  COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:gomoku_shared>
    ${shipped}/libgomoku${CMAKE_SHARED_LIBRARY_SUFFIX}
  VERBATIM)
