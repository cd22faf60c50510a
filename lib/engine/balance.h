/* Finding stones that leave a position even, as part of a task. */
#ifndef GOMOKU_ENGINE_BALANCE_H
#define GOMOKU_ENGINE_BALANCE_H

#include <gomoku/opening.h>

/* A score this close to zero counts as even. */
enum { GOMOKU_EVEN_SCORE = 40 };

typedef struct gomoku_cluster {
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    int32_t unevenness;
} gomoku_cluster;

typedef struct gomoku_balance {
    uint64_t random;
    int stones, least_stones, round;
    gomoku_cluster drawn, best;
    int tactical_penalty, short_depth; /* of the one that is drawn */
    int32_t first_action;
} gomoku_balance;

/*
 * Has the task look for the most even moves that its limits allow on its board: `stones` of them,
 * or as few as `least_stones` if more always end the game. They become its answer, after
 * `first_action` unless that is GOMOKU_MOVE_NONE. If there are none, an earlier answer stands, or
 * else the task fails with GOMOKU_ERROR_POSITION.
 */
gomoku_status gomoku_balance_begin(gomoku_engine *engine, uint64_t random, int stones,
                                   int least_stones, int32_t first_action);

#endif
