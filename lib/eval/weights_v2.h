/*
 * Version 2 of the weights, which sees where things are. docs/training.md draws it.
 *
 * - A cell is "asleep", with all its channels zero, until a stone is in reach on one of its lines.
 * - The board is cut into "tiles" of about 3x3 cells, and a "window" is 2x2 tiles. A window's
 * summed channels pass through a layer that all windows share, whose outputs are its "units".
 * - A node of eval/threat_graph.h multiplies the channels along its rays by gates, and passes their
 *   sum and its own channels through a layer, which gives it units too. The "summary" is the sum of
 *   the units of each side's nodes.
 * - In each "round", a node sends its units along its links, through more gates. A layer then adds
 *   the "message" that it receives, and the summary, to its units.
 * - The sum of all channels, that of the windows' units, the last summary and the "peaks", the
 *   greatest of each side's units, feed two hidden layers, which give the value and the swings.
 * - Each stance of the graph has its own layers, from the nodes' on.
 * - The first few channels of each view are a cell's "key". A move's prior is a query's dot product
 *   with its channels, plus on each of its lines the dot product of the nearby cells' keys with a
 *   "gate" that the line's features give. So it knows what a stone there would join up with. A
 *   node adds the dot product of its units with a query for its role.
 */
#ifndef GOMOKU_EVAL_WEIGHTS_V2_H
#define GOMOKU_EVAL_WEIGHTS_V2_H

#include "eval/threat_graph.h"
#include "eval/weights.h"

enum {
    GOMOKU_VIEW_UNITS = 16,
    GOMOKU_UNITS = 2 * GOMOKU_VIEW_UNITS,
    GOMOKU_NODE_INPUTS = 2 * GOMOKU_VIEW,
    GOMOKU_NODE_UNITS = GOMOKU_VIEW,
    GOMOKU_SUMMARY = 2 * GOMOKU_NODE_UNITS,
    GOMOKU_ROUNDS = 2,
    GOMOKU_HEAD_INPUTS = GOMOKU_CHANNELS + GOMOKU_UNITS + 2 * GOMOKU_SUMMARY,
    GOMOKU_VIEW_KEY = 8,
    GOMOKU_KEY = 2 * GOMOKU_VIEW_KEY,
    GOMOKU_KEY_REACH = 4,
    GOMOKU_MOST_BANDS = 11, /* of tiles across a board */
    GOMOKU_MOST_TILES = GOMOKU_MOST_BANDS * GOMOKU_MOST_BANDS,
};

enum {
    GOMOKU_UNIT_BITS = 6,
    GOMOKU_INPUT_BITS = 7, /* at which the sum of the units enters as it is, and so halved */
    GOMOKU_GATE_BITS = 15, /* of the threat graph's gates, which so lie between -1 and 1 */
    /* A tile's product is quartered, and so are the sums of all channels and of all nodes. */
    GOMOKU_TILE_SHIFT = 2,
    GOMOKU_POOL_SHIFT = 2,
};

/* In these two, every first index of two is a node's role. */
typedef struct gomoku_round_weights {
    int16_t message[2][GOMOKU_NODE_UNITS / 2][GOMOKU_NODE_UNITS][2];
    int16_t summary[2][GOMOKU_SUMMARY / 2][GOMOKU_NODE_UNITS][2];
    int16_t bias[2][GOMOKU_NODE_UNITS];
} gomoku_round_weights;

typedef struct gomoku_threat_weights {
    int16_t node[2][GOMOKU_NODE_INPUTS / 2][GOMOKU_NODE_UNITS][2];
    int16_t node_bias[2][GOMOKU_NODE_UNITS];
    gomoku_round_weights rounds[GOMOKU_ROUNDS];
    int16_t query[GOMOKU_HIDDEN / 2][GOMOKU_SUMMARY][2]; /* for each role */
    int16_t query_bias[GOMOKU_SUMMARY];
} gomoku_threat_weights;

typedef struct gomoku_stance_weights {
    gomoku_threat_weights threats;
    int16_t hidden[GOMOKU_HEAD_INPUTS / 2][GOMOKU_HIDDEN][2];
    int16_t hidden_bias[GOMOKU_RULINGS][GOMOKU_HIDDEN]; /* by the mover's ruling */
    int16_t deep[GOMOKU_HIDDEN / 2][GOMOKU_HIDDEN][2];  /* its outputs are added to its inputs */
    int16_t deep_bias[GOMOKU_HIDDEN];
    int16_t query[GOMOKU_HIDDEN / 2][GOMOKU_CHANNELS][2];
    int16_t query_bias[GOMOKU_CHANNELS];
    int16_t value[GOMOKU_HIDDEN];
    int16_t swing[2][GOMOKU_HIDDEN]; /* the rise, then the fall */
    int16_t value_bias, swing_bias[2];
    int16_t padding[GOMOKU_HIDDEN - 3]; /* so that no later vector straddles two cache lines */
} gomoku_stance_weights;

/* Where there are two views, the mover's comes first. Matrices hold inputs in pairs. */
typedef struct gomoku_weights_v2 {
    gomoku_weights_header header;
    gomoku_feature_row rows[GOMOKU_FEATURES];
    /* For the mover's line, then the opponent's. Each has its own colour's half first. */
    int16_t gates[GOMOKU_FEATURES][2][GOMOKU_KEY];
    int16_t ray_gates[GOMOKU_RAY_KINDS][GOMOKU_RAY_POINTS][GOMOKU_VIEW];
    int16_t link_gates[GOMOKU_ROUNDS][GOMOKU_LINK_KINDS][GOMOKU_NODE_UNITS];
    int16_t cell_bias[GOMOKU_VIEW];
    /*
     * One matrix takes the sum of the two views, and one their difference. The sum and difference
     * of the products are the two views' units, at half the cost of a full matrix.
     */
    int16_t window[2][GOMOKU_VIEW / 2][GOMOKU_VIEW_UNITS][2];
    gomoku_stance_weights stances[GOMOKU_STANCES];
    int16_t unit_floor[GOMOKU_VIEW_UNITS]; /* a unit is max(input, floor) - max(0, floor) */
} gomoku_weights_v2;

/* An odd number, so that the tiles have every symmetry of the board. */
static inline int gomoku_band_count(int size) {
    return size < 6 ? 3 : size / 6 * 2 + 1;
}

static inline int gomoku_band_of(int place, int size) {
    return (2 * place + 1) * gomoku_band_count(size) / (2 * size);
}

#endif
