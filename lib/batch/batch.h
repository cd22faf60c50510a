/* The inside of a batch. */
#ifndef GOMOKU_BATCH_BATCH_H
#define GOMOKU_BATCH_BATCH_H

#include "board/board.h"

#include <gomoku/batch.h>

struct gomoku_batch {
    size_t game_count;
    bool auto_reset;
    gomoku_board start; /* its allocator is the batch's */
    gomoku_board games[];
};

static inline size_t gomoku_batch_size(size_t game_count) {
    return sizeof(gomoku_batch) + game_count * sizeof(gomoku_board);
}

/* Whether the board has the batch's rules, size and foul policy. */
static inline bool gomoku_batch_plays_same_game(const gomoku_batch *batch,
                                                const gomoku_board *board) {
    return gomoku_rules_equal(&batch->start.rules, &board->rules) &&
           batch->start.foul_policy == board->foul_policy;
}

/* Checks the shape that a caller gives for arrays with a row for each game. */
static inline gomoku_status gomoku_batch_check_shape(const gomoku_batch *batch, size_t game_count,
                                                     size_t point_count) {
    if (game_count < batch->game_count)
        return GOMOKU_ERROR_BUFFER_TOO_SMALL;
    if (point_count != (size_t)gomoku_board_point_count(&batch->start))
        return GOMOKU_ERROR_BOARD_SIZE;
    return GOMOKU_OK;
}

/* 1 if the side to move has won, -1 if it has lost, and otherwise 0. */
static inline int gomoku_outcome_for_mover(const gomoku_board *board) {
    int winner = gomoku_board_winner(board);
    return winner == GOMOKU_EMPTY ? 0 : winner == board->turn ? 1 : -1;
}

#endif
