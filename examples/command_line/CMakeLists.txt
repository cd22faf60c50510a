# Options, their help, and the end of a program's output.
add_library(gomoku_example_command_line STATIC board_options.c options.c output.c seed.c)
target_include_directories(gomoku_example_command_line PUBLIC .)
target_link_libraries(gomoku_example_command_line PUBLIC gomoku::gomoku)
