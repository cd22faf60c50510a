/* The bands of scores: static values, then likely wins, then proven wins. */
#ifndef GOMOKU_SEARCH_SCORE_H
#define GOMOKU_SEARCH_SCORE_H

#include "eval/evaluator.h"

#include <gomoku/engine.h>

enum {
    /* Every move that was tried loses, but some were pruned. */
    GOMOKU_LIKELY_WIN = GOMOKU_SCORE_MAX_ESTIMATE / 2,
    GOMOKU_INFINITE_SCORE = GOMOKU_SCORE_WIN + 1,
};

static inline int gomoku_win_in(int moves) {
    return GOMOKU_SCORE_WIN - moves;
}

static inline bool gomoku_is_win(int score) {
    return score > GOMOKU_SCORE_MAX_ESTIMATE;
}

static inline bool gomoku_is_loss(int score) {
    return score < -GOMOKU_SCORE_MAX_ESTIMATE;
}

/* Whether a score is within the range of static values, where margins mean something. */
static inline bool gomoku_is_undecided(int score) {
    return score >= -GOMOKU_MAX_STATIC_VALUE && score <= GOMOKU_MAX_STATIC_VALUE;
}

/* The same score as seen from a position so many moves earlier; negative for later. */
static inline int gomoku_score_delayed(int score, int moves) {
    return gomoku_is_win(score) ? score - moves : gomoku_is_loss(score) ? score + moves : score;
}

#endif
