/* The two reports of `gomoku analyse`. With --json each prints one member of an object. */
#ifndef EXAMPLES_CLI_ANALYSE_H
#define EXAMPLES_CLI_ANALYSE_H

#include <gomoku/gomoku.h>

#include <stdbool.h>

struct analysis {
    gomoku_engine *engine;
    const gomoku_board *board;
    gomoku_search_options limits;
    bool json;
    bool colour;
};

/* Prints the heat map and the best moves of a position in which the game goes on. */
gomoku_status report_position(const struct analysis *analysis);

/* Prints the review of each move that led to the position. */
gomoku_status report_game(const struct analysis *analysis);

/* Prints moves as a JSON array. */
void print_json_moves(const gomoku_board *board, const int32_t *moves, size_t count);

#endif
