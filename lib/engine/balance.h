/* Finding stones that leave a position even, as part of a task. */
#ifndef GOMOKU_ENGINE_BALANCE_H
#define GOMOKU_ENGINE_BALANCE_H

#include <gomoku/opening.h>

/* A score this close to the one that is wanted counts as even. */
enum { GOMOKU_EVEN_SCORE = 40 };

typedef struct gomoku_cluster {
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    int32_t unevenness;
} gomoku_cluster;

typedef struct gomoku_balance_goal {
    int stones;
    int least_stones;     /* will do, if more always end the game */
    int score;            /* for the side that is to move before them */
    int32_t first_action; /* goes before them in the answer, unless it is GOMOKU_MOVE_NONE */
} gomoku_balance_goal;

typedef struct gomoku_balance {
    gomoku_balance_goal goal;
    uint64_t random;
    int round;
    gomoku_cluster drawn, best;
    int tactical_penalty, short_depth; /* of the one that is drawn */
} gomoku_balance;

/*
 * Has the task look on its board for the moves that come nearest the goal within its limits. They
 * become its answer. If there are none, an earlier answer stands, or else the task fails with
 * GOMOKU_ERROR_POSITION.
 */
gomoku_status gomoku_balance_begin(gomoku_engine *engine, uint64_t random,
                                   gomoku_balance_goal goal);

#endif
