/*
 * The network of eval/weights_v2.h. Like the tracker's cells, the tiles that a move touches get
 * fresh slots, and only those pass through the windows' matrix. The threat graph is made anew
 * for each value.
 */
#ifndef GOMOKU_EVAL_NETWORK_V2_H
#define GOMOKU_EVAL_NETWORK_V2_H

#include "eval/kernels.h"
#include "eval/weights_v2.h"

enum {
    GOMOKU_TILE_SLOTS = 384,
    /* The keys lie on a grid with a border of zeros, which one row shares with the next. */
    GOMOKU_KEY_PLACES =
        (GOMOKU_MAX_SIZE + 2 * GOMOKU_KEY_REACH) * (GOMOKU_MAX_SIZE + GOMOKU_KEY_REACH) +
        GOMOKU_KEY_REACH,
};

typedef struct gomoku_tile {
    int16_t channels[GOMOKU_CHANNELS]; /* the sum of its cells' */
    int16_t product[GOMOKU_UNITS];     /* its share of the input of each window that it is in */
} gomoku_tile;

typedef struct gomoku_node_numbers {
    int16_t inputs[GOMOKU_NODE_INPUTS], units[GOMOKU_NODE_UNITS], message[GOMOKU_NODE_UNITS];
} gomoku_node_numbers;

typedef struct gomoku_network_frame {
    int32_t pool[GOMOKU_CHANNELS];
    uint16_t slot_of_tile[GOMOKU_MOST_TILES];
    uint16_t tiles_used;
} gomoku_network_frame;

struct gomoku_network_v2 {
    gomoku_evaluator evaluator;
    gomoku_tracker tracker;
    _Alignas(64) gomoku_tile tiles[GOMOKU_TILE_SLOTS];
    gomoku_node_numbers nodes[GOMOKU_MOST_NODES];
    int16_t keys[GOMOKU_KEY_PLACES][GOMOKU_KEY];
    int16_t hidden[GOMOKU_HIDDEN], deep[GOMOKU_HIDDEN];
    int16_t unit_floors[2][GOMOKU_VIEW_UNITS]; /* the same for each view */
    gomoku_network_frame frames[GOMOKU_EVALUATOR_PLIES + 1];
    bool has_product[GOMOKU_TILE_SLOTS];
    uint16_t tile_sources[GOMOKU_CELLS_IN_REACH + 2]; /* the old slots of the fresh tiles */
    bool has_thought; /* the hidden layer and the value are the position's */
    int value;
    int key_ply; /* the keys lag further, since only priors need them */
    gomoku_threat_graph graph;
    uint32_t threat_scores[GOMOKU_MAX_POINTS]; /* zero, except while priors are found */

    uint8_t tile_of[GOMOKU_MAX_POINTS];
    uint16_t key_place[GOMOKU_MAX_POINTS];
    int tile_columns, tile_rows, key_stride;
    const gomoku_weights_v2 *weights;
    gomoku_kernels kernels;
};

/* The layers for the position whose graph was built last. */
static inline const gomoku_stance_weights *gomoku_stance_of(const gomoku_network_v2 *network) {
    return &network->weights->stances[network->graph.stance];
}

gomoku_evaluator *gomoku_network_v2_init(gomoku_network_v2 *network,
                                         const gomoku_weights_v2 *weights,
                                         const gomoku_kernels *kernels);

#endif
