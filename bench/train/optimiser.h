/* Steps down the gradient: Muon for the matrices between hidden layers, and Adam for the rest. */
#ifndef BENCH_TRAIN_OPTIMISER_H
#define BENCH_TRAIN_OPTIMISER_H

#include "model.h"

/* It starts zeroed. */
typedef struct optimiser {
    float mean[PARAMETER_COUNT], square[PARAMETER_COUNT]; /* of each gradient, for Adam */
    float momentum[PARAMETER_COUNT];                      /* for Muon */
    int steps;
} optimiser;

/* Uses up the model's gradient, which is a sum over `batch` examples. */
void take_step(optimiser *self, model *net, float rate, int batch);

#endif
