/* Another evaluator with seeded errors added, which are the same whenever the position is. */
#ifndef GOMOKU_EVAL_MISJUDGE_H
#define GOMOKU_EVAL_MISJUDGE_H

#include "eval/evaluator.h"

typedef struct gomoku_misjudge {
    gomoku_evaluator evaluator;
    gomoku_evaluator *sound;
    uint64_t seed;
    int value_noise; /* the largest error, in score units */
} gomoku_misjudge;

gomoku_evaluator *gomoku_misjudge_init(gomoku_misjudge *misjudge, gomoku_evaluator *sound,
                                       uint64_t seed, int value_noise);

/* A number from -most to most that depends only on the key. */
static inline int gomoku_noise(uint64_t key, int most) {
    return gomoku_random_below(&key, 2 * most + 1) - most;
}

#endif
