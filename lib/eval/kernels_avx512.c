/* A key fills only half a vector here, so priors stay with the kernels for AVX2. */
#include "eval/kernels.h"
#include "platform/cpu.h"

/* Compilers for Windows differ too much in how they align the stack and offer these instructions.
 */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__)
#include <immintrin.h>
#include <string.h>

#define KERNEL __attribute__((target("avx512bw,avx512vnni")))

enum { LANES = 32 };
typedef __m512i vector;
/* As __m512i, GCC copies every sum to and fro in each turn of a loop. */
typedef uint32_t wide __attribute__((vector_size(64)));

static inline KERNEL vector load(const void *from, int part) {
    return _mm512_loadu_si512((const __m512i *)from + part);
}

static inline KERNEL void store(void *to, int part, vector value) {
    _mm512_storeu_si512((__m512i *)to + part, value);
}

static inline KERNEL vector splat(int number) {
    return _mm512_set1_epi16((short)number);
}

static inline KERNEL vector splat_pair(const int16_t *pair) {
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return _mm512_set1_epi32(both);
}

static inline KERNEL vector add(vector a, vector b) {
    return _mm512_add_epi16(a, b);
}

static inline KERNEL vector subtract(vector a, vector b) {
    return _mm512_sub_epi16(a, b);
}

static inline KERNEL vector lesser(vector a, vector b) {
    return _mm512_min_epi16(a, b);
}

static inline KERNEL vector greater(vector a, vector b) {
    return _mm512_max_epi16(a, b);
}

static inline KERNEL vector scale(vector numbers, vector fractions) {
    return _mm512_mulhrs_epi16(numbers, fractions);
}

static inline KERNEL wide wide_load(const int32_t *from, int part) {
    return (wide)load(from, part);
}

static inline KERNEL wide wide_splat(int32_t number) {
    return (wide)_mm512_set1_epi32(number);
}

static inline KERNEL wide wide_add(wide a, wide b) {
    return a + b;
}

static inline KERNEL wide wide_subtract(wide a, wide b) {
    return a - b;
}

static inline KERNEL int32_t wide_total(wide sums) {
    __m256i eight = _mm256_add_epi32(_mm512_castsi512_si256((vector)sums),
                                     _mm512_extracti64x4_epi64((vector)sums, 1));
    __m128i four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256(eight, 1));
    __m128i two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    return _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64(two, 32)));
}

static inline KERNEL wide add_products(wide sums, vector a, vector b) {
    return (wide)_mm512_dpwssd_epi32((vector)sums, a, b);
}

static inline KERNEL vector narrow(wide low, wide high, int shift) {
    vector interleaved = _mm512_packs_epi32(_mm512_srai_epi32((vector)low, shift),
                                            _mm512_srai_epi32((vector)high, shift));
    return _mm512_permutexvar_epi64(_mm512_set_epi64(7, 5, 3, 1, 6, 4, 2, 0), interleaved);
}

#include "eval/kernel_values.h"

bool gomoku_kernels_avx512(gomoku_kernels *kernels) {
    if (!gomoku_cpu_has_avx512() || !gomoku_kernels_avx2(kernels))
        return false;
    adopt_value_kernels(kernels);
    return true;
}
#else
bool gomoku_kernels_avx512(gomoku_kernels *kernels) {
    (void)kernels;
    return false;
}
#endif
