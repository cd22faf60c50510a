if(NOT UNIX OR EMSCRIPTEN)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gomoku-match ${sources})
target_link_libraries(gomoku-match PRIVATE gomoku_example_files gomoku_example_process m)
install(TARGETS gomoku-match)
