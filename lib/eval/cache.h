/*
 * An evaluation cache. Iterative deepening asks about most positions more than once, and the table
 * cannot answer when it asks for more depth. The answers are exact, so the size of the cache
 * changes only the speed of a search.
 */
#ifndef GOMOKU_EVAL_CACHE_H
#define GOMOKU_EVAL_CACHE_H

#include "eval/evaluator.h"

enum {
    GOMOKU_CACHE_LINE_BYTES = 64,
    /* Half of a cache holds values, and half priors, whose lines are numbered in 16 bits. */
    GOMOKU_CACHE_MOST_BYTES = 2 * GOMOKU_CACHE_LINE_BYTES << 16,
};

typedef struct gomoku_cached_value {
    uint64_t key;
    int16_t value, rise, fall;
    uint16_t line; /* where its priors were last written, if they were */
} gomoku_cached_value;

typedef struct gomoku_cache {
    gomoku_evaluator evaluator;
    gomoku_evaluator *source;
    gomoku_cached_value *values;
    char *lines; /* a ring, in which the newest priors overwrite the oldest */
    uint32_t value_count, line_count, next_line;
    uint64_t salt; /* of the keys */
} gomoku_cache;

/* The memory must be zeroed and aligned to a line, and its size a multiple of two lines. */
void gomoku_cache_init(gomoku_cache *cache, void *memory, size_t size);

/*
 * An evaluator with the answers of `source`, which must depend on the position alone and give
 * priors that fit 16 bits. Clear the cache if it had another source.
 */
gomoku_evaluator *gomoku_cache_wrap(gomoku_cache *cache, gomoku_evaluator *source);

/* Takes no time. */
void gomoku_cache_clear(gomoku_cache *cache);

#endif
