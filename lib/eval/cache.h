/*
 * An evaluation cache. Iterative deepening asks about most positions more than once, and the table
 * cannot answer when it asks for more depth. The answers are exact, so the size of the cache
 * changes only the speed of a search.
 *
 * All threads share its memory without locks, so that one which follows another's path through the
 * tree soon catches up. Each answer carries a check of its key and its contents, which a torn or
 * overwritten one fails.
 */
#ifndef GOMOKU_EVAL_CACHE_H
#define GOMOKU_EVAL_CACHE_H

#include "eval/evaluator.h"
#include "platform/atomic.h"

enum { GOMOKU_CACHE_LINE_BYTES = 64, GOMOKU_CACHE_MOST_BYTES_PER_THREAD = 8 << 20 };

typedef struct gomoku_cached_value {
    gomoku_shared_word check, data;
} gomoku_cached_value;

/* One thread's view of the memory, of which half holds values and half priors. */
typedef struct gomoku_cache {
    gomoku_evaluator evaluator;
    gomoku_evaluator *source;
    gomoku_cached_value *values;
    gomoku_shared_word *ring; /* in which the newest priors overwrite the oldest */
    uint32_t value_count, word_count, next_word;
    uint64_t salt; /* of the keys */
} gomoku_cache;

/*
 * Opens the view of thread number `thread`, of `threads`. The memory must be zeroed and aligned to
 * a line, and its size a multiple of two lines.
 */
void gomoku_cache_init(gomoku_cache *cache, void *memory, size_t size, int thread, int threads);

/*
 * An evaluator with the answers of `source`, which must depend on the position alone and give
 * priors that fit 16 bits. Clear the cache if it had another source.
 */
gomoku_evaluator *gomoku_cache_wrap(gomoku_cache *cache, gomoku_evaluator *source);

/* Takes no time. Views share answers only if they have been cleared equally often. */
void gomoku_cache_clear(gomoku_cache *cache);

#endif
