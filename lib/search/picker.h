/*
 * Hands out a node's moves: the table's move, and then the rest by "merit", which is a move's prior
 * plus bonuses for having done well elsewhere in the search.
 */
#ifndef GOMOKU_SEARCH_PICKER_H
#define GOMOKU_SEARCH_PICKER_H

#include "movegen/movegen.h"
#include "movegen/ranked.h"
#include "search/search.h"

typedef enum gomoku_stage {
    GOMOKU_STAGE_TABLE,
    GOMOKU_STAGE_CANDIDATES,
    GOMOKU_STAGE_FAR,
} gomoku_stage;

typedef struct gomoku_picker {
    gomoku_stage stage;
    gomoku_demand demand;
    int table_cell;
    gomoku_ranked *moves; /* on the worker's move stack */
    int next, count, best_merit;
    int doubt; /* sixteenths of a bit: 0 if the priors are sure of one move, 16 if it is even */
    int merit_lost; /* by the move last handed out, against the best */
} gomoku_picker;

/* Sixteen times the binary logarithm, near enough. */
static inline int gomoku_log2_sixteenths(int value) {
    int whole = 0;
    while (value >> (whole + 1))
        whole++;
    return 16 * whole + (16 * value >> whole) - 16;
}

/* The move stack must have room for every empty cell. */
void gomoku_picker_open(gomoku_picker *picker, gomoku_worker *worker, int table_cell);

/* The next legal candidate, or GOMOKU_MOVE_NONE. */
int gomoku_picker_next(gomoku_picker *picker);

/* Whether, after the last candidate, there may be legal moves left that do not lose by force. */
bool gomoku_picker_has_far_moves(const gomoku_picker *picker);

/* Goes on to those. */
void gomoku_picker_add_far_moves(gomoku_picker *picker, gomoku_worker *worker);

/* Remembers that a move was best, and that those handed out before it were not. */
void gomoku_picker_reward(const gomoku_picker *picker, gomoku_worker *worker, int cell, int depth);

void gomoku_picker_close(const gomoku_picker *picker, gomoku_worker *worker);

#endif
