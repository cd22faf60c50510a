/* The model's first weights, and the rows that its parts add up to. */
#include "model.h"

#include "platform/random.h"

#include <stdlib.h>
#include <string.h>

static void randomise(void *values, size_t bytes, float spread, uint64_t *random) {
    enum { STEPS = 1000 };
    for (size_t index = 0; index < bytes / sizeof(float); index++)
        ((float *)values)[index] =
            spread * ((float)gomoku_random_below(random, 2 * STEPS + 1) / STEPS - 1);
}

/* Gates start alike for a shape's rays, and for all links, so that rare ones make sense. */
static void randomise_gates(parameters *weights, uint64_t *random) {
    for (int kind = 0; kind < GOMOKU_RAY_KINDS; kind++) {
        uint64_t seed = *random + (uint64_t)(kind / GOMOKU_NEAR_HALVES);
        float gates[GOMOKU_VIEW];
        randomise(gates, sizeof gates, 0.15F, &seed);
        gomoku_half half = gomoku_half_of(kind % GOMOKU_NEAR_HALVES);
        for (int point = 0; point < half.room; point++)
            if (!(half.own >> point & 1))
                memcpy(weights->ray_gates[kind][point], gates, sizeof gates);
    }
    for (int round = 0; round < GOMOKU_ROUNDS; round++)
        for (int kind = 0; kind < GOMOKU_LINK_KINDS; kind++)
            for (int unit = 0; unit < GOMOKU_NODE_UNITS; unit++)
                weights->link_gates[round][kind][unit] = 0.25F;
}

/* The stances share the layers below them, so they start alike too. */
static void randomise_stance(stance_parameters *weights, uint64_t seed) {
    threat_parameters *threats = &weights->threats;
    randomise(threats->node, sizeof threats->node, 0.2F, &seed);
    for (int round = 0; round < GOMOKU_ROUNDS; round++)
        randomise(threats->rounds[round].message, sizeof threats->rounds->message, 0.1F, &seed);
    randomise(weights->hidden, sizeof weights->hidden, 0.06F, &seed);
    randomise(weights->deep, sizeof weights->deep, 0.15F, &seed);
    randomise(weights->query, sizeof weights->query, 0.03F, &seed);
    randomise(weights->query_bias, sizeof weights->query_bias, 0.2F, &seed);
    randomise(weights->value, sizeof weights->value, 0.15F, &seed);
}

model *create_model(uint64_t seed) {
    model *net = aligned_alloc(_Alignof(model), sizeof *net);
    if (!net)
        return NULL;
    memset(net, 0, sizeof *net);
    parameters *weights = &net->weights.named;
    randomise(weights->near_lines, sizeof weights->near_lines, 0.01F, &seed);
    randomise(weights->window, sizeof weights->window, 0.2F, &seed);
    /* Stronger shapes are rarer, and start louder. */
    for (int shape = 0; shape < GOMOKU_SHAPES; shape++)
        randomise(weights->shapes[shape], GOMOKU_CHANNELS * sizeof(float),
                  shape <= GOMOKU_SHAPE_OPEN_ONE ? 0.02F : 0.05F * (float)shape, &seed);
    randomise_gates(weights, &seed);
    for (int stance = 0; stance < GOMOKU_STANCES; stance++)
        randomise_stance(&weights->stances[stance], gomoku_mix(seed));
    describe_features(net->parts);
    gomoku_threat_graph_init(&net->graph);
    net->policy_weight = 1;
    net->threads = 1;
    net->workers[0] = net;
    return net;
}

bool use_threads(model *net, int threads) {
    for (int index = 1; index < threads; index++)
        if (!net->workers[index] && !(net->workers[index] = create_model(0)))
            return false;
    net->threads = threads;
    return true;
}

static void free_worker(model *worker) {
    free_leagues(&worker->current.leagues);
    free(worker);
}

void destroy_model(model *net) {
    for (int index = 1; index < MOST_THREADS && net->workers[index]; index++)
        free_worker(net->workers[index]);
    free_worker(net);
}

void bake_rows(model *net) {
    const parameters *weights = &net->weights.named;
#pragma omp parallel for num_threads(net->threads)
    for (int feature = 0; feature < GOMOKU_FEATURES; feature++) {
        gomoku_feature_parts of = net->parts[feature];
        for (int index = 0; index < ROW; index++)
            net->rows[feature][index] = weights->near_lines[of.near_line][index] +
                                        weights->shapes[of.shape][index] +
                                        weights->ruled_shapes[of.ruling][of.shape][index] +
                                        OWN_ROW_SHARE * weights->own_rows[feature][index];
    }
}

static void bound(float *gates, size_t count, int threads) {
    (void)threads;
#pragma omp parallel for simd num_threads(threads)
    for (size_t index = 0; index < count; index++)
        gates[index] = gates[index] < -1 ? -1 : gates[index] > 1 ? 1 : gates[index];
}

void bound_gates(model *net) {
    parameters *weights = &net->weights.named;
    bound((float *)weights->ray_gates, sizeof weights->ray_gates / sizeof(float), net->threads);
    bound((float *)weights->link_gates, sizeof weights->link_gates / sizeof(float), net->threads);
}
