add_dependencies(test-record gomoku)
target_link_libraries(test-record PRIVATE gomoku_example_files)
