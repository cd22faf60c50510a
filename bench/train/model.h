/* The network of eval/weights_v2.h in floating point, with its gradient. */
#ifndef BENCH_TRAIN_MODEL_H
#define BENCH_TRAIN_MODEL_H

#include "eval/weights_v2.h"
#include "samples.h"

/* A feature's row holds its channels, then its gates as the mover's line and as the opponent's. */
enum { ROW = GOMOKU_CHANNELS + 2 * GOMOKU_KEY };

/*
 * A row is the sum of four, so that rare features and rules learn from common ones. Its own part
 * counts for less, and so learns more slowly.
 */
#define OWN_ROW_SHARE 0.25F

#define HIDDEN_MOST ((float)GOMOKU_HIDDEN_MOST / (1 << GOMOKU_HIDDEN_BITS))
#define POOL_SCALE (1.0F / (1 << GOMOKU_POOL_SHIFT))

/* A move with less than this chance of being the best is too unlikely to teach anything. */
#define LEAST_SHARE 2e-4F

enum { MOST_THREADS = 64 };

typedef struct round_parameters {
    float message[2][GOMOKU_NODE_UNITS][GOMOKU_NODE_UNITS];
    float summary[2][GOMOKU_SUMMARY][GOMOKU_NODE_UNITS];
    float bias[2][GOMOKU_NODE_UNITS];
} round_parameters;

typedef struct threat_parameters {
    float node[2][GOMOKU_NODE_INPUTS][GOMOKU_NODE_UNITS], node_bias[2][GOMOKU_NODE_UNITS];
    round_parameters rounds[GOMOKU_ROUNDS];
    float query[GOMOKU_HIDDEN][GOMOKU_SUMMARY], query_bias[GOMOKU_SUMMARY];
} threat_parameters;

typedef struct stance_parameters {
    _Alignas(64) threat_parameters threats;
    float hidden[GOMOKU_HEAD_INPUTS][GOMOKU_HIDDEN];
    float hidden_bias[GOMOKU_RULINGS][GOMOKU_HIDDEN];
    float deep[GOMOKU_HIDDEN][GOMOKU_HIDDEN];
    float deep_bias[GOMOKU_HIDDEN];
    float query[GOMOKU_HIDDEN][GOMOKU_CHANNELS];
    float query_bias[GOMOKU_CHANNELS];
    float value[GOMOKU_HIDDEN];
    float swing[2][GOMOKU_HIDDEN];
    float value_bias, swing_bias[2];
} stance_parameters;

typedef struct parameters {
    float near_lines[GOMOKU_NEAR_LINES][ROW];
    float shapes[GOMOKU_SHAPES][ROW];
    float ruled_shapes[GOMOKU_RULINGS][GOMOKU_SHAPES][ROW];
    float own_rows[GOMOKU_FEATURES][ROW];
    float cell_bias[GOMOKU_VIEW];
    float window[2][GOMOKU_VIEW][GOMOKU_VIEW_UNITS];
    float unit_floor[GOMOKU_VIEW_UNITS];
    float ray_gates[GOMOKU_RAY_KINDS][GOMOKU_RAY_POINTS][GOMOKU_VIEW];
    float link_gates[GOMOKU_ROUNDS][GOMOKU_LINK_KINDS][GOMOKU_NODE_UNITS];
    stance_parameters stances[GOMOKU_STANCES];
} parameters;

enum { PARAMETER_COUNT = sizeof(parameters) / sizeof(float) };

typedef union parameter_list {
    _Alignas(64) parameters named;
    float all[PARAMETER_COUNT];
} parameter_list;

/* Sums over examples. The value's loss is the divergence from its label. */
typedef struct losses {
    double value, swing, policy, values_seen, policies_seen, best_first;
} losses;

/* The keys lie on a grid with a border, so that no line runs off it. */
enum { KEY_STRIDE = GOMOKU_MAX_SIZE + 2 * GOMOKU_KEY_REACH };

typedef struct node_activations {
    float inputs[GOMOKU_NODE_INPUTS], messages[GOMOKU_ROUNDS][GOMOKU_NODE_UNITS];
    float units[GOMOKU_ROUNDS + 1][GOMOKU_NODE_UNITS]; /* after so many rounds */
} node_activations;

/* One example's numbers in each layer, or their gradients. The mover's view comes first. */
typedef struct activations {
    _Alignas(64) float channels[GOMOKU_MAX_POINTS][GOMOKU_CHANNELS];
    float keys[KEY_STRIDE * KEY_STRIDE][GOMOKU_KEY];
    float tiles[GOMOKU_MOST_TILES][GOMOKU_CHANNELS];
    float mixed[GOMOKU_MOST_TILES][2][GOMOKU_VIEW]; /* the sum and difference of a tile's views */
    float products[GOMOKU_MOST_TILES][GOMOKU_UNITS];
    node_activations nodes[GOMOKU_MOST_NODES];
    float summaries[GOMOKU_ROUNDS + 1][GOMOKU_SUMMARY], node_query[GOMOKU_SUMMARY];
    float inputs[GOMOKU_HEAD_INPUTS], hidden[GOMOKU_HIDDEN], deep[GOMOKU_HIDDEN];
    float query[GOMOKU_CHANNELS];
    float logits[GOMOKU_MAX_POINTS]; /* by candidate */
    float value, swing[2];
} activations;

/* The matrices of the threat graph, as the way back wants them. */
typedef struct threat_transposes {
    float node[2][GOMOKU_NODE_UNITS][GOMOKU_NODE_INPUTS];
    float message[GOMOKU_ROUNDS][2][GOMOKU_NODE_UNITS][GOMOKU_NODE_UNITS];
    float summary[GOMOKU_ROUNDS][2][GOMOKU_NODE_UNITS][GOMOKU_SUMMARY];
} threat_transposes;

typedef struct model {
    _Alignas(64) float rows[GOMOKU_FEATURES][ROW];
    float row_gradients[GOMOKU_FEATURES][ROW];
    float window_transposed[2][GOMOKU_VIEW_UNITS][GOMOKU_VIEW];
    threat_transposes threats_transposed[GOMOKU_STANCES];
    parameter_list weights, gradient;
    activations forward, backward;
    float policy_weight; /* of the policy's loss against the value's */
    gomoku_feature_parts parts[GOMOKU_FEATURES];
    example current;
    gomoku_threat_graph graph;
    int node_candidates[GOMOKU_MOST_NODES];
    int bands;
    uint8_t band_of[GOMOKU_MAX_SIZE];
    int threads;
    struct model *workers[MOST_THREADS]; /* itself, then a copy for each further thread */
} model;

/* The layers for the current example, once its graph is built. */
static inline const stance_parameters *stance_weights(const model *net) {
    return &net->weights.named.stances[net->graph.stance];
}

static inline stance_parameters *stance_gradient(model *net) {
    return &net->gradient.named.stances[net->graph.stance];
}

/* model.c */

/* Random weights, or NULL. */
model *create_model(uint64_t seed);

/* Returns false if memory runs out. Without OpenMP, the threads take turns. */
bool use_threads(model *net, int threads);

void destroy_model(model *net);

/* Adds the four parts of each feature's row up into `rows`. */
void bake_rows(model *net);

/* Brings the gates of the threat graph back within the range that a file can hold. */
void bound_gates(model *net);

/* batches.c */

/* Describes an example, or returns false to skip it. Several threads call it at once. */
typedef bool example_source(void *source, size_t index, example *described);

/* Adds up the losses of the examples and, if asked, leaves the gradient of their sum. */
void run_examples(model *net, example_source *describe, void *source, size_t count, bool learn,
                  losses *total);

/* The same for samples. */
void run_batch(model *net, const sample_set *set, const sample *batch, size_t count, bool learn,
               losses *total);

/* losses.c */

/* Adds the current example's losses to the total, and leaves their gradients in `backward`. */
void score_example(model *net, losses *total);

/* layers.c: for the current example */

void run_forward(model *net);

/* Takes the gradients of the value and the logits from `backward`. */
void run_backward(model *net);

/* Zeroes what the example left behind. */
void clear_activations(model *net);

/* threat_layers.c: steps of those passes */

void forward_threats(model *net);
void add_threat_logits(model *net);
void backward_threat_logits(model *net);
void backward_threats(model *net);

/* quantise.c */

void quantise(model *net, gomoku_weights_v2 *weights);

/* Replaces the model's weights with those of a file. */
void dequantise(model *net, const gomoku_weights_v2 *weights);

/* The same from any bytes. Returns false unless they are whole weights of version 2. */
bool load_weights(model *net, const void *data, size_t size);

#endif
