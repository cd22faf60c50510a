#include "eval/network.h"

#include "eval/network_v1.h"

_Static_assert(sizeof(gomoku_network_v1) <= GOMOKU_NETWORK_BYTES, "raise GOMOKU_NETWORK_BYTES");

gomoku_evaluator *gomoku_network_init(gomoku_network_memory *memory, const void *weights,
                                      const gomoku_kernels *kernels) {
    return gomoku_network_v1_init((gomoku_network_v1 *)memory, weights, kernels);
}
