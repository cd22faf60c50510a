add_executable(versus versus.c)
target_link_libraries(versus PRIVATE gomoku::gomoku)
