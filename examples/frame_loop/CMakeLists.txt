add_executable(frame-loop frame_loop.c)
target_link_libraries(frame-loop PRIVATE gomoku::gomoku)
