/*
 * The networks' inner loops. They are written once, in the files kernel_*.h, over a
 * few operations on vectors that each kind of processor supplies. Every kind gives the same bits,
 * wrapping included.
 */
#ifndef GOMOKU_EVAL_KERNELS_H
#define GOMOKU_EVAL_KERNELS_H

#include "eval/tracker.h"

typedef struct gomoku_network_v1 gomoku_network_v1;
typedef struct gomoku_network_v2 gomoku_network_v2;

/* Priors come with GOMOKU_QUERY_BITS + GOMOKU_CHANNEL_BITS, and values with the hidden layer's. */
typedef struct gomoku_kernels {
    /* These follow the move of the tracker's last frame, and take it back. */
    void (*advance_v1)(gomoku_network_v1 *network);
    void (*advance_v2)(gomoku_network_v2 *network, int fresh_tiles);
    void (*retreat_v2)(gomoku_network_v2 *network);
    /* These compute the hidden layer for the side to move, and return the value's logit. */
    int32_t (*think_v1)(gomoku_network_v1 *network, int side, int ruling);
    int32_t (*think_v2)(gomoku_network_v2 *network, int side, int ruling);
    /* These need that hidden layer. */
    void (*score_v1)(const gomoku_network_v1 *network, int side, const gomoku_cell *cells,
                     int count, int32_t *scores);
    void (*score_v2)(gomoku_network_v2 *network, int side, const gomoku_cell *cells, int count,
                     int32_t *scores);
} gomoku_kernels;

void gomoku_kernels_portable(gomoku_kernels *kernels);

/* Each replaces the kernels with its own, if this build and this processor have them. */
bool gomoku_kernels_avx2(gomoku_kernels *kernels);
bool gomoku_kernels_avx512(gomoku_kernels *kernels);
bool gomoku_kernels_neon(gomoku_kernels *kernels);
bool gomoku_kernels_wasm(gomoku_kernels *kernels);

void gomoku_kernels_fastest(gomoku_kernels *kernels);

static inline int gomoku_value_of_logit(int32_t logit) {
    return gomoku_static_value(logit * GOMOKU_SCORE_PER_LOGIT >> GOMOKU_HIDDEN_BITS);
}

static inline void gomoku_priors_of_scores(int32_t *scores, int count) {
    enum { PRIOR_BITS = 6, SHIFT = GOMOKU_QUERY_BITS + GOMOKU_CHANNEL_BITS - PRIOR_BITS };
    _Static_assert(GOMOKU_PRIOR_PER_LOGIT == 1 << PRIOR_BITS, "follow the scale of priors");
    for (int index = 0; index < count; index++)
        scores[index] = gomoku_clamp(scores[index] >> SHIFT, -INT16_MAX, INT16_MAX);
}

#endif
