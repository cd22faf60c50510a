/* The evaluators that one search thread can be given. */
#ifndef GOMOKU_ENGINE_EVALUATORS_H
#define GOMOKU_ENGINE_EVALUATORS_H

#include "eval/cache.h"
#include "eval/caller.h"
#include "eval/misjudge.h"
#include "eval/network.h"

typedef struct gomoku_evaluators {
    gomoku_network_memory network_memory;
    gomoku_cache cache;
    gomoku_evaluator *network; /* lasts from search to search, as it keeps tables for the rule */
    gomoku_evaluator patterns;
    gomoku_caller_evaluator caller;
    gomoku_misjudge misjudge;
} gomoku_evaluators;

/* Has a one-thread engine play by patterns, to train a first network, until its memory changes. */
void gomoku_engine_use_patterns(gomoku_engine *engine);

#endif
