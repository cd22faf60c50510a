#ifndef GOMOKU_PLATFORM_CPU_H
#define GOMOKU_PLATFORM_CPU_H

#include <stdbool.h>

#if defined(__x86_64__) || defined(__i386__) || defined(_M_X64) || defined(_M_IX86)
#define GOMOKU_X86 1
#else
#define GOMOKU_X86 0
#endif

/* Whether the processor has AVX2 and the system saves its registers. Slow in a virtual machine. */
bool gomoku_cpu_has_avx2(void);

/* Likewise for AVX-512 with BW, VNNI and VBMI2. Older processors, without VBMI2, slow down. */
bool gomoku_cpu_has_avx512(void);

#endif
