/* Arithmetic on runs of floats whose length is a multiple of 16. */
#ifndef BENCH_TRAIN_FLOATS_H
#define BENCH_TRAIN_FLOATS_H

/* GCC keeps a vector that is wider than a register in memory, which is four times slower. */
#if defined(__AVX512F__)
enum { FLOAT_LANES = 16 };
#else
enum { FLOAT_LANES = 8 };
#endif

/* Compilers do not keep plain arrays in registers. */
typedef float floats
    __attribute__((vector_size(FLOAT_LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

static inline void add_scaled(float *to, const float *from, float scale, int count) {
    for (int part = 0; part < count / FLOAT_LANES; part++)
        ((floats *)to)[part] += scale * ((const floats *)from)[part];
}

static inline void add_gated(float *to, const float *from, const float *gates, int count) {
    for (int part = 0; part < count / FLOAT_LANES; part++)
        ((floats *)to)[part] += ((const floats *)gates)[part] * ((const floats *)from)[part];
}

static inline void clip(float *restrict numbers, int count, float most) {
#pragma GCC unroll 1
    for (int index = 0; index < count; index++) {
        float positive = numbers[index] > 0 ? numbers[index] : 0;
        numbers[index] = positive < most ? positive : most;
    }
}

static inline void raise_to(float *restrict numbers, const float *restrict others, int count) {
#pragma GCC unroll 1
    for (int index = 0; index < count; index++)
        numbers[index] = others[index] > numbers[index] ? others[index] : numbers[index];
}

/* Zeroes the gradients of the numbers that were clipped. */
static inline void unclip(float *restrict gradients, const float *restrict numbers, int count,
                          float most) {
#pragma GCC unroll 1
    for (int index = 0; index < count; index++)
        gradients[index] *= (float)((numbers[index] > 0) & (numbers[index] < most));
}

static inline float dot(const float *restrict a, const float *restrict b, int count) {
    float sum = 0;
#pragma GCC unroll 1
    for (int index = 0; index < count; index++)
        sum += a[index] * b[index];
    return sum;
}

/* Adds to at most 64 outputs the product of the inputs with a matrix that has a row for each. */
static inline void add_product(float *outputs, int output_count, const float *inputs,
                               int input_count, const void *matrix) {
    floats sums[2][64 / FLOAT_LANES] = {{{0}}};
    int parts = output_count / FLOAT_LANES;
    for (int input = 0; input < input_count; input += 2)
        for (int odd = 0; odd < 2; odd++)
            for (int part = 0; part < parts; part++)
                sums[odd][part] +=
                    inputs[input + odd] * ((const floats *)matrix)[(input + odd) * parts + part];
    for (int part = 0; part < parts; part++)
        ((floats *)outputs)[part] += sums[0][part] + sums[1][part];
}

#endif
