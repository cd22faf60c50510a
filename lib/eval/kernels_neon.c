#include "eval/kernels.h"

#if defined(__aarch64__) || defined(_M_ARM64)
#include <arm_neon.h>
#include <string.h>

#define KERNEL

enum { LANES = 8 };
typedef int16x8_t vector;
typedef int32x4_t wide;

static inline vector load(const void *from, int part) {
    return vld1q_s16((const int16_t *)from + part * LANES);
}

static inline void store(void *to, int part, vector value) {
    vst1q_s16((int16_t *)to + part * LANES, value);
}

static inline vector load_halves(const int16_t *first, const int16_t *second, int part) {
    return vld1q_s16(part ? second : first);
}

static inline vector splat(int number) {
    return vdupq_n_s16((int16_t)number);
}

static inline vector splat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return vreinterpretq_s16_s32(vdupq_n_s32(both));
}

static inline vector add(vector a, vector b) {
    return vaddq_s16(a, b);
}

static inline vector subtract(vector a, vector b) {
    return vsubq_s16(a, b);
}

static inline vector lesser(vector a, vector b) {
    return vminq_s16(a, b);
}

static inline vector greater(vector a, vector b) {
    return vmaxq_s16(a, b);
}

static inline vector scale(vector numbers, vector fractions) {
    return vqrdmulhq_s16(numbers, fractions);
}

static inline wide wide_load(const int32_t *from, int part) {
    return vld1q_s32(from + part * LANES / 2);
}

static inline wide wide_splat(int32_t number) {
    return vdupq_n_s32(number);
}

static inline wide wide_add(wide a, wide b) {
    return vaddq_s32(a, b);
}

static inline wide wide_subtract(wide a, wide b) {
    return vsubq_s32(a, b);
}

static inline int32_t wide_total(wide sums) {
    return vaddvq_s32(sums);
}

static inline wide add_products(wide sums, vector a, vector b) {
    return vaddq_s32(sums,
                     vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

static inline vector narrow(wide low, wide high, int shift) {
    wide down = vdupq_n_s32(-shift);
    return vcombine_s16(vqmovn_s32(vshlq_s32(low, down)), vqmovn_s32(vshlq_s32(high, down)));
}

#include "eval/kernel_values.h"

#include "eval/kernel_priors.h"

bool gomoku_kernels_neon(gomoku_kernels *kernels) {
    adopt_kernels(kernels);
    return true;
}
#else
bool gomoku_kernels_neon(gomoku_kernels *kernels) {
    (void)kernels;
    return false;
}
#endif
