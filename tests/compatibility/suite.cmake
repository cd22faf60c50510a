add_dependencies(test-${folder} gomoku-match)
target_link_libraries(test-${folder} PRIVATE gomoku_example_files)
