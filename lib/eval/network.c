#include "eval/network.h"

#include "eval/network_v1.h"
#include "eval/network_v2.h"

_Static_assert(sizeof(gomoku_network_v1) <= GOMOKU_NETWORK_BYTES &&
                   sizeof(gomoku_network_v2) <= GOMOKU_NETWORK_BYTES,
               "raise GOMOKU_NETWORK_BYTES");

gomoku_evaluator *gomoku_network_init(gomoku_network_memory *memory, const void *weights,
                                      const gomoku_kernels *kernels) {
    if (((const gomoku_weights_header *)weights)->version == 1)
        return gomoku_network_v1_init((gomoku_network_v1 *)memory, weights, kernels);
    return gomoku_network_v2_init((gomoku_network_v2 *)memory, weights, kernels);
}
