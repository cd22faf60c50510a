/* The network that a file of weights describes, whatever its version. It judges five in a row. */
#ifndef GOMOKU_EVAL_NETWORK_H
#define GOMOKU_EVAL_NETWORK_H

#include "eval/evaluator.h"
#include "eval/kernels.h"

/* What the largest version needs. It is a fixed figure, so that it is the same on every platform.
 */
enum { GOMOKU_NETWORK_BYTES = 480 << 10 };

typedef struct gomoku_network_memory {
    _Alignas(64) unsigned char bytes[GOMOKU_NETWORK_BYTES];
} gomoku_network_memory;

/* The weights must be valid, and must outlive the evaluator. */
gomoku_evaluator *gomoku_network_init(gomoku_network_memory *memory, const void *weights,
                                      const gomoku_kernels *kernels);

#endif
