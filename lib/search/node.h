/* All that a node of the tree knows while it waits for a child, so that it can pause there. */
#ifndef GOMOKU_SEARCH_NODE_H
#define GOMOKU_SEARCH_NODE_H

#include "search/picker.h"

/* What the node's children are. */
typedef enum gomoku_phase {
    GOMOKU_PHASE_SETTLED, /* none */
    GOMOKU_PHASE_BLOCKS,
    GOMOKU_PHASE_NULL_MOVE,
    GOMOKU_PHASE_MOVES,
    GOMOKU_PHASE_FORCED_PASS,
} gomoku_phase;

/* The searches that a move may get, in order. Each but the last is a hurdle for the next. */
typedef enum gomoku_attempt {
    GOMOKU_ATTEMPT_NONE,
    GOMOKU_ATTEMPT_REDUCED,
    GOMOKU_ATTEMPT_NULL_WINDOW,
    GOMOKU_ATTEMPT_FULL,
} gomoku_attempt;

typedef struct gomoku_trial {
    int cell;
    int number; /* among the node's moves, from 1 */
    int depth, reduction;
    gomoku_attempt attempt;
} gomoku_trial;

typedef struct gomoku_node {
    int alpha, beta, depth, ply;
    bool principal, expects_cut, threatened;
    gomoku_phase phase;
    int table_cell;
    int deficit;         /* what the static value lacks of alpha, as if at the usual swing */
    int best, best_cell; /* of the moves tried so far */
    gomoku_trial trial;  /* the move that is being searched */
    gomoku_picker picker;
} gomoku_node;

#endif
