/* Small integer helpers, and what compilers spell differently. */
#ifndef GOMOKU_PLATFORM_BITS_H
#define GOMOKU_PLATFORM_BITS_H

#include <stdint.h>

#ifdef _MSC_VER
#include <intrin.h>
#define GOMOKU_ALWAYS_INLINE __forceinline
#define GOMOKU_NEVER_INLINE __declspec(noinline)
#define GOMOKU_PREFETCH(address) ((void)(address))
#define GOMOKU_KEEP_LOOP
#else
#define GOMOKU_ALWAYS_INLINE inline __attribute__((always_inline))
#define GOMOKU_NEVER_INLINE __attribute__((noinline))
#define GOMOKU_PREFETCH(address) __builtin_prefetch(address)
/* For a loop that unrolling would spill from the registers, or hide from the vectoriser. */
#define GOMOKU_KEEP_LOOP _Pragma("GCC unroll 1")
#endif

/* The index of the lowest set bit, of which there must be one. */
static inline int gomoku_lowest_bit(uint32_t bits) {
#ifdef _MSC_VER
    unsigned long index;
    _BitScanForward(&index, bits);
    return (int)index;
#else
    return __builtin_ctz(bits);
#endif
}

static inline int gomoku_lowest_bit64(uint64_t bits) {
#ifdef _MSC_VER
    uint32_t low = (uint32_t)bits;
    return low ? gomoku_lowest_bit(low) : 32 + gomoku_lowest_bit((uint32_t)(bits >> 32));
#else
    return __builtin_ctzll(bits);
#endif
}

static inline int gomoku_min(int a, int b) {
    return a < b ? a : b;
}

static inline int64_t gomoku_min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int gomoku_max(int a, int b) {
    return a > b ? a : b;
}

static inline int gomoku_clamp(int value, int least, int most) {
    return gomoku_min(gomoku_max(value, least), most);
}

#endif
