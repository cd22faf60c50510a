# The rules know nothing of the screen, and nothing of libgomoku.
add_library(chess_rules STATIC fen.c game.c notation.c refusal.c rules.c)
target_include_directories(chess_rules PUBLIC .)

add_executable(chess-for-two interface.c lines.c main.c view.c)
target_link_libraries(chess-for-two PRIVATE
  chess_rules gomoku_example_command_line gomoku_example_text gomoku_example_terminal)
install(TARGETS chess-for-two)
