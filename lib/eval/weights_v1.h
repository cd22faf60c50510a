/*
 * Version 1 of the weights. The clipped channels of all empty cells, less those of an empty board,
 * are pooled, and pass through one hidden layer. That gives the value, and a query whose dot
 * product with a cell's channels is the cell's prior.
 */
#ifndef GOMOKU_EVAL_WEIGHTS_V1_H
#define GOMOKU_EVAL_WEIGHTS_V1_H

#include "eval/weights.h"

enum { GOMOKU_V1_POOL_SHIFT = 1, GOMOKU_V1_POOL_BITS = 8, GOMOKU_V1_POOL_MOST = 8191 };

/* Where there are two views, the mover's comes first. Matrices hold inputs in pairs. */
typedef struct gomoku_weights_v1 {
    gomoku_weights_header header;
    gomoku_feature_row rows[GOMOKU_FEATURES];
    int16_t hidden[GOMOKU_CHANNELS / 2][GOMOKU_HIDDEN][2];
    int16_t hidden_bias[GOMOKU_RULINGS][GOMOKU_HIDDEN]; /* by the mover's ruling */
    int16_t query[GOMOKU_HIDDEN / 2][GOMOKU_CHANNELS][2];
    int16_t query_bias[GOMOKU_CHANNELS];
    int16_t value[GOMOKU_HIDDEN];
    int16_t value_bias;
} gomoku_weights_v1;

#endif
