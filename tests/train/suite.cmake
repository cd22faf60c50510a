target_link_libraries(test-${folder} PRIVATE gomoku_teaching)
add_dependencies(test-${folder} gomoku-self-play gomoku-fit gomoku-tune)
