/* The network of eval/weights_v1.h. */
#ifndef GOMOKU_EVAL_NETWORK_V1_H
#define GOMOKU_EVAL_NETWORK_V1_H

#include "eval/kernels.h"
#include "eval/weights_v1.h"

struct gomoku_network_v1 {
    gomoku_evaluator evaluator;
    gomoku_tracker tracker;
    int32_t pools[GOMOKU_EVALUATOR_PLIES + 1][GOMOKU_CHANNELS];
    int32_t empty_pool[GOMOKU_CHANNELS];
    int16_t hidden[GOMOKU_HIDDEN];
    bool has_thought; /* the hidden layer and the value are the position's */
    int value;
    const gomoku_weights_v1 *weights;
    gomoku_kernels kernels;
};

gomoku_evaluator *gomoku_network_v1_init(gomoku_network_v1 *network,
                                         const gomoku_weights_v1 *weights,
                                         const gomoku_kernels *kernels);

#endif
