/* Finding the few moves that leave a position nearest to a score, as part of a task. */
#ifndef GOMOKU_ENGINE_EVEN_H
#define GOMOKU_ENGINE_EVEN_H

#include "game/progress.h"

#include <gomoku/opening.h>

enum { GOMOKU_MAX_EVEN_CANDIDATES = 96 };

typedef struct gomoku_even_candidate {
    int16_t moves[GOMOKU_MAX_EVEN_MOVES];
    uint16_t miss; /* its score's distance from the target */
} gomoku_even_candidate;

typedef struct gomoku_even {
    int stones, target;
    int count, index; /* of this round */
    int rounds;
    gomoku_even_candidate candidates[GOMOKU_MAX_EVEN_CANDIDATES];
} gomoku_even;

/*
 * Has the task answer with `stones` moves that score near `target` for the side that makes the
 * first. They obey the opening unless that is NULL, and the first obeys the task's lists of moves.
 */
gomoku_status gomoku_even_begin(gomoku_engine *engine, const gomoku_progress *opening, int stones,
                                int target);

#endif
