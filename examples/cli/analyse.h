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

/* Reviews the moves that led to the position. The next two calls read that review. */
gomoku_status review_game(const struct analysis *analysis);

void report_game(const struct analysis *analysis);

gomoku_status annotate_game(const struct analysis *analysis, gomoku_record *record, int32_t root);

/* Prints moves as a JSON array. */
void print_json_moves(const gomoku_board *board, const int32_t *moves, size_t count);

#endif
