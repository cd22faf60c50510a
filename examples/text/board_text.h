/* A board as plain text. */
#ifndef EXAMPLES_TEXT_BOARD_TEXT_H
#define EXAMPLES_TEXT_BOARD_TEXT_H

#include <gomoku/notation.h>

#include <stdbool.h>
#include <stdio.h>

struct move_name {
    char text[GOMOKU_MOVE_TEXT_SIZE];
};

/* "h8", or "--" for a pass. Use it in place: printf("%s", name_move(board, move).text). */
struct move_name name_move(const gomoku_board *board, int32_t move);

/* The letters of column x. */
struct move_name name_column(const gomoku_board *board, int x);

/* "Black" or "White". */
const char *colour_title(int32_t colour);

/*
 * Draws X for Black, O for White, # for a dead stone and ! for a forbidden point, with brackets
 * around the last move or the winning line. The moves of `line`, which may be NULL, are numbered
 * from 1.
 */
void print_board(FILE *out, const gomoku_board *board, const int32_t *line, size_t line_length);

/*
 * The same, with labels[point], of up to three characters, on each point where it is not "".
 * Unless NULL, `backgrounds` colours each point from the terminal's 256-colour palette.
 */
typedef char point_label[4];
void print_labelled_board(FILE *out, const gomoku_board *board, point_label *labels,
                          const uint8_t *backgrounds);

/* Prints moves with a space before each. */
void print_moves(FILE *out, const gomoku_board *board, const int32_t *moves, size_t count);

/* Whether `point` is in the line that won the game. */
bool is_in_winning_line(const gomoku_board *board, int32_t point);

/* Whether Black is to move and may not play on `point`. */
bool is_forbidden_now(const gomoku_board *board, int32_t point);

#endif
