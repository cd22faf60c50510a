/* The model's first weights, its losses, and a batch of examples. */
#include "model.h"

#include "eval/evaluator.h"
#include "floats.h"
#include "platform/random.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The weight of the swings' loss against the value's. */
#define SWING_WEIGHT 0.05F

static void randomise(void *values, size_t bytes, float spread, uint64_t *random) {
    enum { STEPS = 1000 };
    for (size_t index = 0; index < bytes / sizeof(float); index++)
        ((float *)values)[index] =
            spread * ((float)gomoku_random_below(random, 2 * STEPS + 1) / STEPS - 1);
}

/* Gates start alike for all the rays of a shape, and for all links, so that rare ones make sense.
 */
static void randomise_threats(threat_parameters *weights, uint64_t *random) {
    randomise(weights->node, sizeof weights->node, 0.2F, random);
    for (int kind = 0; kind < GOMOKU_RAY_KINDS; kind++) {
        uint64_t seed = *random + (uint64_t)(kind / GOMOKU_NEAR_HALVES);
        float gates[GOMOKU_VIEW];
        randomise(gates, sizeof gates, 0.15F, &seed);
        gomoku_half half = gomoku_half_of(kind % GOMOKU_NEAR_HALVES);
        for (int point = 0; point < half.room; point++)
            if (!(half.own >> point & 1))
                memcpy(weights->ray_gates[kind][point], gates, sizeof gates);
    }
    for (round_parameters *round = weights->rounds; round < weights->rounds + GOMOKU_ROUNDS;
         round++) {
        randomise(round->message, sizeof round->message, 0.1F, random);
        for (int kind = 0; kind < GOMOKU_LINK_KINDS; kind++)
            for (int unit = 0; unit < GOMOKU_NODE_UNITS; unit++)
                round->link_gates[kind][unit] = 0.25F;
    }
}

model *create_model(uint64_t seed) {
    model *net = aligned_alloc(_Alignof(model), sizeof *net);
    if (!net)
        return NULL;
    memset(net, 0, sizeof *net);
    parameters *weights = &net->weights.named;
    randomise(weights->near_lines, sizeof weights->near_lines, 0.01F, &seed);
    randomise(weights->window, sizeof weights->window, 0.2F, &seed);
    randomise(weights->hidden, sizeof weights->hidden, 0.06F, &seed);
    randomise(weights->deep, sizeof weights->deep, 0.15F, &seed);
    randomise(weights->query, sizeof weights->query, 0.03F, &seed);
    randomise(weights->query_bias, sizeof weights->query_bias, 0.2F, &seed);
    randomise(weights->value, sizeof weights->value, 0.15F, &seed);
    /* Stronger shapes are rarer, and start louder. */
    for (int shape = 0; shape < GOMOKU_SHAPES; shape++)
        randomise(weights->shapes[shape], GOMOKU_CHANNELS * sizeof(float),
                  shape <= GOMOKU_SHAPE_OPEN_ONE ? 0.02F : 0.05F * (float)shape, &seed);
    randomise_threats(&weights->threats, &seed);
    describe_features(net->parts);
    gomoku_threat_graph_init(&net->graph);
    net->policy_weight = 1;
    return net;
}

void bake_rows(model *net) {
    const parameters *weights = &net->weights.named;
    for (int feature = 0; feature < GOMOKU_FEATURES; feature++) {
        gomoku_feature_parts of = net->parts[feature];
        for (int index = 0; index < ROW; index++)
            net->rows[feature][index] = weights->near_lines[of.near_line][index] +
                                        weights->shapes[of.shape][index] +
                                        weights->ruled_shapes[of.ruling][of.shape][index] +
                                        OWN_ROW_SHARE * weights->own_rows[feature][index];
    }
}

static void bound(void *gates, size_t bytes) {
    for (float *gate = gates; bytes > 0; bytes -= sizeof *gate, gate++)
        *gate = *gate < -1 ? -1 : *gate > 1 ? 1 : *gate;
}

void bound_gates(model *net) {
    threat_parameters *weights = &net->weights.named.threats;
    bound(weights->ray_gates, sizeof weights->ray_gates);
    for (int round = 0; round < GOMOKU_ROUNDS; round++)
        bound(weights->rounds[round].link_gates, sizeof weights->rounds->link_gates);
}

static void transpose(void *to, const void *from, int rows, int columns) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            ((float *)to)[column * rows + row] = ((const float *)from)[row * columns + column];
}

static void transpose_matrices(model *net) {
    enum { UNITS = GOMOKU_NODE_UNITS };
    const parameters *weights = &net->weights.named;
    for (int half = 0; half < 2; half++) {
        transpose(net->window_transposed[half], weights->window[half], GOMOKU_VIEW,
                  GOMOKU_VIEW_UNITS);
        transpose(net->node_transposed[half], weights->threats.node[half], GOMOKU_NODE_INPUTS,
                  UNITS);
        for (int index = 0; index < GOMOKU_ROUNDS; index++) {
            const round_parameters *round = &weights->threats.rounds[index];
            transpose(net->message_transposed[index][half], round->message[half], UNITS, UNITS);
            transpose(net->summary_transposed[index][half], round->summary[half], GOMOKU_SUMMARY,
                      UNITS);
        }
    }
}

static void share_row_gradients(model *net) {
    parameters *gradient = &net->gradient.named;
    for (int feature = 0; feature < GOMOKU_FEATURES; feature++) {
        gomoku_feature_parts of = net->parts[feature];
        float *row = net->row_gradients[feature];
        add_scaled(gradient->near_lines[of.near_line], row, 1, ROW);
        add_scaled(gradient->shapes[of.shape], row, 1, ROW);
        add_scaled(gradient->ruled_shapes[of.ruling][of.shape], row, 1, ROW);
        add_scaled(gradient->own_rows[feature], row, OWN_ROW_SHARE, ROW);
        memset(row, 0, sizeof net->row_gradients[feature]);
    }
}

/*
 * Leaves the gradient of the cross-entropy at the logits. Most moves are too unlikely to teach
 * anything, and get none. The rest must still add up to zero, or all logits grow without bound.
 */
static void score_policy(model *net, losses *total) {
    const float least_share = 2e-4F;
    const example *now = &net->current;
    const float *logits = net->forward.logits;
    float *gradients = net->backward.logits;
    memset(gradients, 0, (size_t)now->candidate_count * sizeof *gradients);
    if (now->best < 0 || now->candidate_count < 2)
        return;
    int first = 0;
    for (int index = 0; index < now->candidate_count; index++)
        first = logits[index] > logits[first] ? index : first;
    float sum = 0;
    for (int index = 0; index < now->candidate_count; index++)
        sum += gradients[index] = expf(logits[index] - logits[first]);
    float kept = 0;
    for (int index = 0; index < now->candidate_count; index++)
        kept += gradients[index] *= (float)(gradients[index] >= least_share * sum);
    for (int index = 0; index < now->candidate_count; index++)
        gradients[index] =
            net->policy_weight * (gradients[index] / kept - (float)(index == now->best));
    total->policy += logf(sum) + logits[first] - logits[now->best];
    total->best_first += first == now->best;
    total->policies_seen++;
}

static float entropy_term(float chance) {
    return chance > 0 ? -chance * logf(chance) : 0;
}

static void score_value(model *net, losses *total) {
    float logit = net->forward.value, chance = net->current.chance;
    total->value += fmaxf(logit, 0) - logit * chance + log1pf(expf(-fabsf(logit))) -
                    entropy_term(chance) - entropy_term(1 - chance);
    total->values_seen++;
    net->backward.value = (1 + tanhf(logit / 2)) / 2 - chance;
}

/* Quantile regression: a swing grows when the search's score lies beyond it, and else shrinks. */
static void score_swings(model *net, losses *total) {
    enum { MOST_SCORE = 10 * GOMOKU_SCORE_PER_LOGIT };
    const float share_beyond = 1.0F / 7;
    float logit =
        (float)gomoku_clamp(net->current.score, -MOST_SCORE, MOST_SCORE) / GOMOKU_SCORE_PER_LOGIT;
    for (int way = 0; way < 2; way++) {
        float sign = way == 0 ? 1 : -1;
        float excess = sign * (logit - net->forward.value) - net->forward.swing[way];
        float slope = SWING_WEIGHT * (share_beyond - (float)(excess > 0));
        total->swing -= slope * excess;
        net->backward.swing[way] = slope;
        net->backward.value += sign * slope;
    }
}

void run_batch(model *net, sample_set *set, const sample *batch, size_t count, bool learn,
               losses *total) {
    bake_rows(net);
    transpose_matrices(net);
    memset(&net->gradient, 0, sizeof net->gradient);
    for (size_t index = 0; index < count; index++) {
        if (index + 1 < count)
            GOMOKU_PREFETCH(&set->games[batch[index + 1].game]);
        describe_sample(set, batch[index], &net->current);
        run_forward(net);
        score_value(net, total);
        score_swings(net, total);
        score_policy(net, total);
        if (learn)
            run_backward(net);
        clear_activations(net);
    }
    share_row_gradients(net);
}
