/* The few atomic operations that the library needs. MSVC's C has no usable <stdatomic.h>. */
#ifndef GOMOKU_PLATFORM_ATOMIC_H
#define GOMOKU_PLATFORM_ATOMIC_H

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

typedef volatile long gomoku_atomic;
typedef volatile __int64 gomoku_shared_word;

static inline int gomoku_atomic_load(const gomoku_atomic *atomic) {
    return _InterlockedOr((gomoku_atomic *)atomic, 0);
}

static inline int gomoku_atomic_exchange(gomoku_atomic *atomic, int value) {
    return _InterlockedExchange(atomic, value);
}

static inline uint64_t gomoku_shared_load(const gomoku_shared_word *word) {
    return (uint64_t)__iso_volatile_load64(word);
}

static inline void gomoku_shared_store(gomoku_shared_word *word, uint64_t value) {
    __iso_volatile_store64(word, (__int64)value);
}
#else
/* Orders the memory around it. */
typedef int gomoku_atomic;
/* Never torn, but orders nothing. */
typedef uint64_t gomoku_shared_word __attribute__((aligned(8)));

static inline int gomoku_atomic_load(const gomoku_atomic *atomic) {
    return __atomic_load_n(atomic, __ATOMIC_SEQ_CST);
}

static inline int gomoku_atomic_exchange(gomoku_atomic *atomic, int value) {
    return __atomic_exchange_n(atomic, value, __ATOMIC_SEQ_CST);
}

static inline uint64_t gomoku_shared_load(const gomoku_shared_word *word) {
    return __atomic_load_n(word, __ATOMIC_RELAXED);
}

static inline void gomoku_shared_store(gomoku_shared_word *word, uint64_t value) {
    __atomic_store_n(word, value, __ATOMIC_RELAXED);
}
#endif

static inline void gomoku_atomic_store(gomoku_atomic *atomic, int value) {
    (void)gomoku_atomic_exchange(atomic, value);
}

#endif
