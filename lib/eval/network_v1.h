/*
 * The network of version 1 of the weights.
 *
 * It lags behind the position, and catches up only when asked for a value or for priors, so moves
 * that are never evaluated, such as those of the threat search, cost it nothing. A move writes the
 * new sums of the cells in its reach to fresh slots, so going back copies no sums.
 */
#ifndef GOMOKU_EVAL_NETWORK_V1_H
#define GOMOKU_EVAL_NETWORK_V1_H

#include "eval/evaluator.h"
#include "eval/kernels.h"

enum { GOMOKU_NETWORK_SLOTS = 1792 };

typedef struct gomoku_network_frame {
    int32_t pool[GOMOKU_CHANNELS];
    int slots_used;
    gomoku_cell cell; /* the move that led here */
    uint8_t stone;
} gomoku_network_frame;

typedef struct gomoku_network_v1 {
    gomoku_evaluator evaluator;
    _Alignas(64) gomoku_sums slots[GOMOKU_NETWORK_SLOTS];
    gomoku_line_change changes[GOMOKU_NETWORK_SLOTS]; /* what filled each slot */
    uint16_t slot_of[GOMOKU_MAX_POINTS];
    uint16_t features[GOMOKU_MAX_POINTS * GOMOKU_DIRECTIONS][2]; /* by line, then side */
    uint64_t lines[GOMOKU_DIRECTIONS][GOMOKU_LINES];
    gomoku_network_frame frames[GOMOKU_EVALUATOR_PLIES + 1];
    int ply_count, first_ply; /* frames before the first hold only their move */
    bool has_hidden;
    int16_t hidden[GOMOKU_HIDDEN];

    const gomoku_weights *weights;
    gomoku_kernels kernels;
    gomoku_rules rules;
    gomoku_feature_map maps[2];
    int32_t empty_pool[GOMOKU_CHANNELS];
} gomoku_network_v1;

gomoku_evaluator *gomoku_network_v1_init(gomoku_network_v1 *network, const gomoku_weights *weights,
                                         const gomoku_kernels *kernels);

#endif
