# Boards and other people's words as plain text.
add_library(gomoku_example_text STATIC board_text.c printable.c text_lines.c)
target_include_directories(gomoku_example_text PUBLIC .)
target_link_libraries(gomoku_example_text PUBLIC gomoku::gomoku)
