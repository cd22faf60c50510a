/* The kernels in plain C, and the choice of the fastest. */
#include "eval/kernels.h"

#include <string.h>

#define KERNEL

enum { LANES = 8 };

typedef struct vector {
    int16_t lanes[LANES];
} vector;

/* Each of its numbers is the sum of two lanes, so that products need no shuffling. They may wrap.
 */
typedef struct wide {
    uint32_t lanes[LANES];
} wide;

static inline vector load(const void *from, int part) {
    vector loaded;
    memcpy(&loaded, (const int16_t *)from + part * LANES, sizeof loaded);
    return loaded;
}

static inline void store(void *to, int part, vector value) {
    memcpy((int16_t *)to + part * LANES, &value, sizeof value);
}

static inline vector load_halves(const int16_t *first, const int16_t *second, int part) {
    return load(part ? second : first, 0);
}

static inline vector splat(int number) {
    vector a;
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)(number);
    return a;
}

static inline vector splat_pair(const int16_t *pair) {
    uint32_t both, pairs[LANES / 2];
    memcpy(&both, pair, sizeof both);
    for (int index = 0; index < LANES / 2; index++)
        pairs[index] = both;
    return load(pairs, 0);
}

static inline vector add(vector a, vector b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)(a.lanes[lane] + b.lanes[lane]);
    return a;
}

static inline vector subtract(vector a, vector b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)(a.lanes[lane] - b.lanes[lane]);
    return a;
}

static inline vector lesser(vector a, vector b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)(a.lanes[lane] < b.lanes[lane] ? a.lanes[lane] : b.lanes[lane]);
    return a;
}

static inline vector greater(vector a, vector b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)(a.lanes[lane] > b.lanes[lane] ? a.lanes[lane] : b.lanes[lane]);
    return a;
}

static inline vector scale(vector numbers, vector fractions) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        numbers.lanes[lane] =
            (int16_t)(((numbers.lanes[lane] * fractions.lanes[lane] >> 14) + 1) >> 1);
    return numbers;
}

static inline wide wide_load(const int32_t *from, int part) {
    wide a = {{0}};
    for (int number = 0; number < LANES / 2; number++)
        a.lanes[2 * number] = (uint32_t)from[part * LANES / 2 + number];
    return a;
}

static inline wide wide_splat(int32_t number) {
    wide a = {{0}};
    for (int lane = 0; lane < LANES; lane += 2)
        a.lanes[lane] = (uint32_t)number;
    return a;
}

static inline wide wide_add(wide a, wide b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] += b.lanes[lane];
    return a;
}

static inline wide wide_subtract(wide a, wide b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] -= b.lanes[lane];
    return a;
}

static inline int32_t wide_total(wide sums) {
    uint32_t total = 0;
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        total += sums.lanes[lane];
    return (int32_t)total;
}

static inline wide add_products(wide sums, vector a, vector b) {
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        sums.lanes[lane] += (uint32_t)(a.lanes[lane] * b.lanes[lane]);
    return sums;
}

static inline vector narrow(wide low, wide high, int shift) {
    const wide both[2] = {low, high};
    uint32_t halves[2 * LANES];
    memcpy(halves, both, sizeof halves);
    vector a;
    GOMOKU_KEEP_LOOP
    for (int lane = 0; lane < LANES; lane++)
        a.lanes[lane] = (int16_t)gomoku_clamp(
            (int32_t)(halves[2 * lane] + halves[2 * lane + 1]) >> shift, INT16_MIN, INT16_MAX);
    return a;
}

#include "eval/kernel_values.h"

#include "eval/kernel_priors.h"

void gomoku_kernels_portable(gomoku_kernels *kernels) {
    adopt_kernels(kernels);
}

void gomoku_kernels_fastest(gomoku_kernels *kernels) {
    if (!gomoku_kernels_avx512(kernels) && !gomoku_kernels_avx2(kernels) &&
        !gomoku_kernels_neon(kernels) && !gomoku_kernels_wasm(kernels))
        gomoku_kernels_portable(kernels);
}
