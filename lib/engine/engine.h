/* The inside of an engine. */
#ifndef GOMOKU_ENGINE_ENGINE_H
#define GOMOKU_ENGINE_ENGINE_H

#include "engine/evaluators.h"
#include "engine/loan.h"
#include "engine/task.h"
#include "platform/exchange.h"
#include "search/worker.h"

#define GOMOKU_LEAST_RESULT GOMOKU_SIZE_THROUGH(gomoku_search_result, best_count)

enum { GOMOKU_SETTINGS = GOMOKU_SETTING_FINE_LEVEL + 1 };

struct gomoku_engine {
    gomoku_allocator allocator;
    int64_t settings[GOMOKU_SETTINGS];
    const void *weights;
    gomoku_kernels kernels;
    void *block; /* the hash table, and each thread's worker and evaluators */
    size_t block_size;
    gomoku_evaluators *evaluators;
    bool table_is_private; /* to the last search, which judged positions in its own way */
    gomoku_loan loan;
    gomoku_task task;
    gomoku_search search;
};

/* Fails with GOMOKU_ERROR_NULL or GOMOKU_ERROR_BUSY. */
gomoku_status gomoku_engine_check_idle(const gomoku_engine *engine);

#endif
