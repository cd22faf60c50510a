/* Deciding the next step of a game, as a task. */
#ifndef GOMOKU_ENGINE_DECISION_H
#define GOMOKU_ENGINE_DECISION_H

#include "game/progress.h"

#include <gomoku/opening.h>

typedef struct gomoku_decision {
    gomoku_progress opening;
    bool lists_moves; /* the answer is a whole turn's moves, as in Swap2's older calls */
} gomoku_decision;

/* `limits` have been read, and have no lists of moves. */
gomoku_status gomoku_decision_begin(gomoku_engine *engine, const gomoku_board *board,
                                    const gomoku_decision *decision,
                                    const gomoku_search_options *limits);

#endif
