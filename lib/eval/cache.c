#include "eval/cache.h"

#include "platform/random.h"

#include <string.h>

/* It starts on a line, so whatever overwrites part of it overwrites its key first. */
typedef struct cached_priors {
    uint64_t key;
    uint16_t count;
    int16_t numbers[]; /* the cells, then their priors */
} cached_priors;

_Static_assert(sizeof(gomoku_cell) == sizeof(int16_t), "cells are kept among the numbers");

void gomoku_cache_init(gomoku_cache *cache, void *memory, size_t size) {
    *cache = (gomoku_cache){
        .values = memory,
        .value_count = (uint32_t)(size / 2 / sizeof *cache->values),
        .lines = (char *)memory + size / 2,
        .line_count = (uint32_t)(size / 2 / GOMOKU_CACHE_LINE_BYTES),
    };
    gomoku_cache_clear(cache);
}

void gomoku_cache_clear(gomoku_cache *cache) {
    cache->salt += GOMOKU_GOLDEN_RATIO;
}

static void load_source(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_evaluator *source = ((gomoku_cache *)self)->source;
    source->load(source, position);
}

static gomoku_cached_value *place_of(const gomoku_cache *cache, uint64_t hash) {
    return &cache->values[(hash & UINT32_MAX) * cache->value_count >> 32];
}

static void prefetch_value(gomoku_evaluator *self, uint64_t hash) {
    GOMOKU_PREFETCH(place_of((gomoku_cache *)self, hash));
}

static gomoku_cached_value *provide_value(gomoku_cache *cache, const gomoku_position *position) {
    gomoku_cached_value *cached = place_of(cache, position->hash);
    uint64_t key = position->hash + cache->salt;
    if (cached->key != key) {
        int value = cache->source->value(cache->source, position);
        gomoku_swing swing = cache->source->swing(cache->source, position);
        *cached =
            (gomoku_cached_value){key, (int16_t)value, (int16_t)swing.rise, (int16_t)swing.fall, 0};
    }
    return cached;
}

static int recall_value(gomoku_evaluator *self, const gomoku_position *position) {
    return provide_value((gomoku_cache *)self, position)->value;
}

static gomoku_swing recall_swing(gomoku_evaluator *self, const gomoku_position *position) {
    const gomoku_cached_value *cached = provide_value((gomoku_cache *)self, position);
    return (gomoku_swing){cached->rise, cached->fall};
}

static cached_priors *priors_at(const gomoku_cache *cache, uint32_t line) {
    return (cached_priors *)(cache->lines + (size_t)line * GOMOKU_CACHE_LINE_BYTES);
}

static void keep_priors(gomoku_cache *cache, gomoku_cached_value *owner, const gomoku_cell *cells,
                        int count, const int32_t *priors) {
    size_t bytes = offsetof(cached_priors, numbers) + 2 * (size_t)count * sizeof(int16_t);
    uint32_t lines = (uint32_t)((bytes + GOMOKU_CACHE_LINE_BYTES - 1) / GOMOKU_CACHE_LINE_BYTES);
    if (lines > cache->line_count)
        return;
    if (cache->next_line + lines > cache->line_count)
        cache->next_line = 0;
    owner->line = (uint16_t)cache->next_line;
    cache->next_line += lines;
    priors_at(cache, cache->next_line - 1)->key = 0; /* the last line may be barely used */
    cached_priors *kept = priors_at(cache, owner->line);
    kept->key = owner->key;
    kept->count = (uint16_t)count;
    memcpy(kept->numbers, cells, (size_t)count * sizeof *cells);
    for (int index = 0; index < count; index++)
        kept->numbers[count + index] = (int16_t)priors[index];
}

static void recall_priors(gomoku_evaluator *self, const gomoku_position *position,
                          const gomoku_cell *cells, int count, int32_t *priors) {
    gomoku_cache *cache = (gomoku_cache *)self;
    gomoku_cached_value *owner = provide_value(cache, position);
    const cached_priors *kept = priors_at(cache, owner->line);
    if (kept->key == owner->key && kept->count == count &&
        memcmp(kept->numbers, cells, (size_t)count * sizeof *cells) == 0) {
        for (int index = 0; index < count; index++)
            priors[index] = kept->numbers[count + index];
        return;
    }
    cache->source->priors(cache->source, position, cells, count, priors);
    keep_priors(cache, owner, cells, count, priors);
}

gomoku_evaluator *gomoku_cache_wrap(gomoku_cache *cache, gomoku_evaluator *source) {
    cache->source = source;
    cache->evaluator = (gomoku_evaluator){.load = load_source,
                                          .value = recall_value,
                                          .priors = recall_priors,
                                          .swing = recall_swing,
                                          .prefetch = prefetch_value};
    return cache->line_count > 0 ? &cache->evaluator : source;
}
