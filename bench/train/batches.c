/* Runs a batch of examples through the model, on all its threads. */
#include "floats.h"
#include "model.h"

#include <stdatomic.h>
#include <string.h>

/* The parameters from here on are used as they are. Those before it are baked into rows. */
enum {
    FIRST_DIRECT = offsetof(parameters, cell_bias) / sizeof(float),
    DIRECT_COUNT = PARAMETER_COUNT - FIRST_DIRECT,
};

static void transpose(void *to, const void *from, int rows, int columns) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            ((float *)to)[column * rows + row] = ((const float *)from)[row * columns + column];
}

static void transpose_threats(threat_transposes *to, const threat_parameters *from, int role) {
    enum { UNITS = GOMOKU_NODE_UNITS };
    transpose(to->node[role], from->node[role], GOMOKU_NODE_INPUTS, UNITS);
    for (int round = 0; round < GOMOKU_ROUNDS; round++) {
        transpose(to->message[round][role], from->rounds[round].message[role], UNITS, UNITS);
        transpose(to->summary[round][role], from->rounds[round].summary[role], GOMOKU_SUMMARY,
                  UNITS);
    }
}

static void transpose_matrices(model *net) {
    const parameters *weights = &net->weights.named;
    for (int half = 0; half < 2; half++) {
        transpose(net->window_transposed[half], weights->window[half], GOMOKU_VIEW,
                  GOMOKU_VIEW_UNITS);
        for (int stance = 0; stance < GOMOKU_STANCES; stance++)
            transpose_threats(&net->threats_transposed[stance], &weights->stances[stance].threats,
                              half);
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

static void copy_weights(model *worker, const model *net) {
    memcpy(worker->rows, net->rows, sizeof net->rows);
    memcpy(worker->weights.all + FIRST_DIRECT, net->weights.all + FIRST_DIRECT,
           DIRECT_COUNT * sizeof(float));
    worker->policy_weight = net->policy_weight;
}

/* Moves one thread's part of the sums from a worker to the model. */
static void move_part(float *restrict to, float *restrict from, int count, int part, int parts) {
    int end = count * (part + 1) / parts;
    for (int index = count * part / parts; index < end; index++) {
        to[index] += from[index];
        from[index] = 0;
    }
}

static void collect_gradients(model *net) {
#pragma omp parallel for num_threads(net->threads)
    for (int part = 0; part < net->threads; part++)
        for (int index = 1; index < net->threads; index++) {
            model *worker = net->workers[index];
            move_part((float *)net->row_gradients, (float *)worker->row_gradients,
                      GOMOKU_FEATURES * ROW, part, net->threads);
            move_part(net->gradient.all + FIRST_DIRECT, worker->gradient.all + FIRST_DIRECT,
                      DIRECT_COUNT, part, net->threads);
        }
    share_row_gradients(net);
}

static void add_losses(losses *total, const losses *part) {
    total->value += part->value;
    total->swing += part->swing;
    total->policy += part->policy;
    total->values_seen += part->values_seen;
    total->policies_seen += part->policies_seen;
    total->best_first += part->best_first;
}

void run_examples(model *net, example_source *describe, void *source, size_t count, bool learn,
                  losses *total) {
    bake_rows(net);
    memset(&net->gradient, 0, sizeof net->gradient);
    atomic_size_t next = 0;
#pragma omp parallel for num_threads(net->threads)
    for (int thread = 0; thread < net->threads; thread++) {
        model *worker = net->workers[thread];
        if (worker != net)
            copy_weights(worker, net);
        transpose_matrices(worker);
        losses part = {0};
        for (size_t index = next++; index < count; index = next++) {
            if (!describe(source, index, &worker->current))
                continue;
            run_forward(worker);
            score_example(worker, &part);
            if (learn)
                run_backward(worker);
            clear_activations(worker);
        }
#pragma omp critical
        add_losses(total, &part);
    }
    collect_gradients(net);
}

typedef struct sample_batch {
    const sample_set *set;
    const sample *items;
    size_t count;
} sample_batch;

static bool describe_item(void *source, size_t index, example *described) {
    const sample_batch *batch = source;
    if (index + 1 < batch->count)
        GOMOKU_PREFETCH(&batch->set->games[batch->items[index + 1].game]);
    describe_sample(batch->set, batch->items[index], described);
    return true;
}

void run_batch(model *net, const sample_set *set, const sample *batch, size_t count, bool learn,
               losses *total) {
    run_examples(net, describe_item, &(sample_batch){set, batch, count}, count, learn, total);
}
