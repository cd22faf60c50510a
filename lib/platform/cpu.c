#include "platform/cpu.h"

#if GOMOKU_X86
#include <stdint.h>

enum { EAX, EBX, ECX, EDX };

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static uint32_t identify(int leaf, int wanted) {
    int registers[4];
    __cpuidex(registers, leaf, 0);
    return (uint32_t)registers[wanted];
}

static uint32_t saved_state(void) {
    return (uint32_t)_xgetbv(0);
}
#else
#include <cpuid.h>

static uint32_t identify(int leaf, int wanted) {
    uint32_t registers[4];
    __cpuid_count(leaf, 0, registers[EAX], registers[EBX], registers[ECX], registers[EDX]);
    return registers[wanted];
}

static uint32_t saved_state(void) {
    uint32_t low, high;
    __asm__("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#endif

/* The compilers' own test keeps its answer in a writable global. */
bool gomoku_cpu_has_avx2(void) {
    const uint32_t avx_and_xsave = 3U << 27, vector_state = 6, avx2 = 1U << 5;
    return identify(0, EAX) >= 7 && (identify(1, ECX) & avx_and_xsave) == avx_and_xsave &&
           (saved_state() & vector_state) == vector_state && (identify(7, EBX) & avx2);
}

bool gomoku_cpu_has_avx512(void) {
    const uint32_t wide_state = 7U << 5, foundation_and_bw = 1U << 16 | 1U << 30;
    const uint32_t vbmi2_and_vnni = 1U << 6 | 1U << 11;
    return gomoku_cpu_has_avx2() && (saved_state() & wide_state) == wide_state &&
           (identify(7, EBX) & foundation_and_bw) == foundation_and_bw &&
           (identify(7, ECX) & vbmi2_and_vnni) == vbmi2_and_vnni;
}
#else
bool gomoku_cpu_has_avx2(void) {
    return false;
}

bool gomoku_cpu_has_avx512(void) {
    return false;
}
#endif
