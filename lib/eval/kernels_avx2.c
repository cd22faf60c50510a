#include "eval/kernels.h"
#include "platform/cpu.h"

#if GOMOKU_X86
#include <immintrin.h>
#include <string.h>

/* Older versions of clang-cl leave out what the whole file is not compiled for. Keep the order. */
#if defined(_MSC_VER) && defined(__clang__)
#include <smmintrin.h>

#include <avxintrin.h>

#include <avx2intrin.h>
#endif

#if defined(__GNUC__) || defined(__clang__)
#define KERNEL __attribute__((target("avx2")))
#else
#define KERNEL
#endif

enum { LANES = 16 };
typedef __m256i vector;
typedef __m256i wide;

static inline KERNEL vector load(const void *from, int part) {
    return _mm256_loadu_si256((const __m256i *)from + part);
}

static inline KERNEL void store(void *to, int part, vector value) {
    _mm256_storeu_si256((__m256i *)to + part, value);
}

static inline KERNEL vector load_halves(const int16_t *first, const int16_t *second, int part) {
    (void)part;
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)first)),
                                   _mm_loadu_si128((const __m128i *)second), 1);
}

static inline KERNEL vector splat(int number) {
    return _mm256_set1_epi16((short)number);
}

static inline KERNEL vector splat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}

static inline KERNEL vector add(vector a, vector b) {
    return _mm256_add_epi16(a, b);
}

static inline KERNEL vector subtract(vector a, vector b) {
    return _mm256_sub_epi16(a, b);
}

static inline KERNEL vector lesser(vector a, vector b) {
    return _mm256_min_epi16(a, b);
}

static inline KERNEL vector greater(vector a, vector b) {
    return _mm256_max_epi16(a, b);
}

static inline KERNEL vector scale(vector numbers, vector fractions) {
    return _mm256_mulhrs_epi16(numbers, fractions);
}

static inline KERNEL wide wide_load(const int32_t *from, int part) {
    return load(from, part);
}

static inline KERNEL wide wide_splat(int32_t number) {
    return _mm256_set1_epi32(number);
}

static inline KERNEL wide wide_add(wide a, wide b) {
    return _mm256_add_epi32(a, b);
}

static inline KERNEL wide wide_subtract(wide a, wide b) {
    return _mm256_sub_epi32(a, b);
}

static inline KERNEL int32_t wide_total(wide sums) {
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

static inline KERNEL wide add_products(wide sums, vector a, vector b) {
    return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
}

static inline KERNEL vector narrow(wide low, wide high, int shift) {
    vector interleaved =
        _mm256_packs_epi32(_mm256_srai_epi32(low, shift), _mm256_srai_epi32(high, shift));
    return _mm256_permute4x64_epi64(interleaved, _MM_SHUFFLE(3, 1, 2, 0));
}

#include "eval/kernel_values.h"

#include "eval/kernel_priors.h"

bool gomoku_kernels_avx2(gomoku_kernels *kernels) {
    if (!gomoku_cpu_has_avx2())
        return false;
    adopt_kernels(kernels);
    return true;
}
#else
bool gomoku_kernels_avx2(gomoku_kernels *kernels) {
    (void)kernels;
    return false;
}
#endif
