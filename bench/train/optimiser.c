#include "optimiser.h"

#include "floats.h"

#include <math.h>
#include <string.h>

enum { COLUMNS = GOMOKU_HIDDEN, MOST_ROWS = GOMOKU_HEAD_INPUTS };

_Static_assert((int)GOMOKU_NODE_UNITS == (int)COLUMNS, "Muon's matrices are equally wide");

/* Brings all the singular values near to one, by Newton-Schulz iteration. */
static void orthogonalise(float (*matrix)[COLUMNS], int rows) {
    enum { ITERATIONS = 8 };
    /* A value x becomes 3x - 3.2x^3 + 1.2x^5, which triples a small one and keeps 1 as it is. */
    const float linear = 3, cubic = -3.2F, quintic = 1.2F, least = 1e-12F;
    float norm = sqrtf(dot(*matrix, *matrix, rows * COLUMNS)) + least;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < COLUMNS; column++)
            matrix[row][column] /= norm;
    for (int iteration = 0; iteration < ITERATIONS; iteration++) {
        float gram[COLUMNS][COLUMNS] = {{0}}, factor[COLUMNS][COLUMNS] = {{0}};
        for (int row = 0; row < rows; row++)
            for (int column = 0; column < COLUMNS; column++)
                add_scaled(gram[column], matrix[row], matrix[row][column], COLUMNS);
        for (int column = 0; column < COLUMNS; column++) {
            float squared[COLUMNS] = {0};
            add_product(squared, COLUMNS, gram[column], COLUMNS, gram);
            add_scaled(factor[column], squared, quintic, COLUMNS);
            add_scaled(factor[column], gram[column], cubic, COLUMNS);
            factor[column][column] += linear;
        }
        for (int row = 0; row < rows; row++) {
            float product[COLUMNS] = {0};
            add_product(product, COLUMNS, matrix[row], COLUMNS, factor);
            memcpy(matrix[row], product, sizeof product);
        }
    }
}

/* Zeroes the matrix's gradient, so that Adam adds only its weight decay. */
static void step_by_muon(optimiser *self, model *net, void *matrix, int rows, float rate) {
    const float decay = 0.95F, usual_adam_step = 0.2F;
    ptrdiff_t first = (float *)matrix - net->weights.all;
    float *gradients = net->gradient.all + first, *momentum = self->momentum + first;
    float direction[MOST_ROWS][COLUMNS];
    for (int index = 0; index < rows * COLUMNS; index++) {
        momentum[index] = decay * momentum[index] + gradients[index];
        direction[index / COLUMNS][index % COLUMNS] = gradients[index] + decay * momentum[index];
        gradients[index] = 0;
    }
    orthogonalise(direction, rows);
    add_scaled(matrix, *direction, -rate * usual_adam_step * sqrtf((float)rows), rows * COLUMNS);
}

static void step_by_adam(optimiser *self, model *net, float rate, int batch) {
    const float mean_decay = 0.9F, square_decay = 0.995F, weight_decay = 0.01F, least = 1e-6F;
    float mean_scale = 1 / (1 - powf(mean_decay, (float)self->steps));
    float square_scale = 1 / (1 - powf(square_decay, (float)self->steps));
    float share = 1 / (float)batch;
    float *restrict weights = net->weights.all, *restrict mean = self->mean;
    float *restrict square = self->square, *restrict gradients = net->gradient.all;
#pragma omp parallel for simd num_threads(net->threads)
    for (int index = 0; index < PARAMETER_COUNT; index++) {
        /* The trace of a gradient keeps the moments of unused rows from going subnormal. */
        float gradient = gradients[index] * share + least * least;
        mean[index] += (1 - mean_decay) * (gradient - mean[index]);
        square[index] += (1 - square_decay) * (gradient * gradient - square[index]);
        float direction = mean[index] * mean_scale / (sqrtf(square[index] * square_scale) + least);
        weights[index] -= rate * (direction + weight_decay * weights[index]);
    }
}

typedef struct layer {
    void *matrix;
    int rows;
} layer;

static layer *list_layers(stance_parameters *weights, layer *next) {
    *next++ = (layer){weights->hidden, GOMOKU_HEAD_INPUTS};
    *next++ = (layer){weights->deep, GOMOKU_HIDDEN};
    for (int role = 0; role < 2; role++) {
        *next++ = (layer){weights->threats.node[role], GOMOKU_NODE_INPUTS};
        for (int index = 0; index < GOMOKU_ROUNDS; index++) {
            round_parameters *round = &weights->threats.rounds[index];
            *next++ = (layer){round->message[role], GOMOKU_NODE_UNITS};
            *next++ = (layer){round->summary[role], GOMOKU_SUMMARY};
        }
    }
    return next;
}

void take_step(optimiser *self, model *net, float rate, int batch) {
    enum { MATRICES = GOMOKU_STANCES * (2 + 2 * (1 + 2 * GOMOKU_ROUNDS)) };
    layer layers[MATRICES], *next = layers;
    for (int stance = 0; stance < GOMOKU_STANCES; stance++)
        next = list_layers(&net->weights.named.stances[stance], next);
    self->steps++;
#pragma omp parallel for num_threads(net->threads)
    for (int index = 0; index < MATRICES; index++)
        step_by_muon(self, net, layers[index].matrix, layers[index].rows, rate);
    step_by_adam(self, net, rate, batch);
    bound_gates(net);
}
