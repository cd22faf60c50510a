#include "eval/kernels.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

#define KERNEL

enum { LANES = 8 };
typedef v128_t vector;
typedef v128_t wide;

static inline vector load(const void *from, int part) {
    return wasm_v128_load((const int16_t *)from + part * LANES);
}

static inline void store(void *to, int part, vector value) {
    wasm_v128_store((int16_t *)to + part * LANES, value);
}

static inline vector load_halves(const int16_t *first, const int16_t *second, int part) {
    return wasm_v128_load(part ? second : first);
}

static inline vector splat(int number) {
    return wasm_i16x8_splat((int16_t)number);
}

static inline vector splat_pair(const int16_t *pair) {
    return wasm_v128_load32_splat(pair);
}

static inline vector add(vector a, vector b) {
    return wasm_i16x8_add(a, b);
}

static inline vector subtract(vector a, vector b) {
    return wasm_i16x8_sub(a, b);
}

static inline vector lesser(vector a, vector b) {
    return wasm_i16x8_min(a, b);
}

static inline vector greater(vector a, vector b) {
    return wasm_i16x8_max(a, b);
}

static inline vector scale(vector numbers, vector fractions) {
    return wasm_i16x8_q15mulr_sat(numbers, fractions);
}

static inline wide wide_load(const int32_t *from, int part) {
    return load(from, part);
}

static inline wide wide_splat(int32_t number) {
    return wasm_i32x4_splat(number);
}

static inline wide wide_add(wide a, wide b) {
    return wasm_i32x4_add(a, b);
}

static inline wide wide_subtract(wide a, wide b) {
    return wasm_i32x4_sub(a, b);
}

static inline int32_t wide_total(wide sums) {
    wide two = wide_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wide_add(two, wasm_i32x4_shuffle(two, two, 1, 0, 3, 2)), 0);
}

static inline wide add_products(wide sums, vector a, vector b) {
    return wide_add(sums, wasm_i32x4_dot_i16x8(a, b));
}

static inline vector narrow(wide low, wide high, int shift) {
    return wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, shift), wasm_i32x4_shr(high, shift));
}

#include "eval/kernel_values.h"

#include "eval/kernel_priors.h"

bool gomoku_kernels_wasm(gomoku_kernels *kernels) {
    adopt_kernels(kernels);
    return true;
}
#else
bool gomoku_kernels_wasm(gomoku_kernels *kernels) {
    (void)kernels;
    return false;
}
#endif
