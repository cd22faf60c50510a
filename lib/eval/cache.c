#include "eval/cache.h"

#include "platform/random.h"

#include <string.h>

/* The fields of a value's data, from the low end. The last is the place of its priors. */
enum { RISE_SHIFT = 14, FALL_SHIFT = 24, PLACE_SHIFT = 34 };
enum { VALUE_MASK = (1 << RISE_SHIFT) - 1, SWING_MASK = (1 << (FALL_SHIFT - RISE_SHIFT)) - 1 };

_Static_assert(2 * GOMOKU_MAX_STATIC_VALUE <= VALUE_MASK && +GOMOKU_MOST_SWING <= +SWING_MASK,
               "a value and its swings must fit their fields");

/* In the ring, a list of priors is a word that checks it, and then these. */
enum { PER_WORD = sizeof(uint64_t) / sizeof(int16_t) };

typedef union short_list {
    int16_t numbers[GOMOKU_MAX_POINTS];
    uint64_t words[GOMOKU_MAX_POINTS / PER_WORD];
} short_list;

void gomoku_cache_init(gomoku_cache *cache, void *memory, size_t size, int thread, int threads) {
    uint32_t word_count = (uint32_t)(size / 2 / sizeof *cache->ring);
    *cache = (gomoku_cache){
        .values = memory,
        .value_count = (uint32_t)(size / 2 / sizeof *cache->values),
        .ring = (gomoku_shared_word *)memory + word_count,
        .word_count = word_count,
        .next_word = word_count / (uint32_t)threads * (uint32_t)thread,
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

static gomoku_cached_value *slot_of(const gomoku_cache *cache, uint64_t hash) {
    return &cache->values[(hash & UINT32_MAX) * cache->value_count >> 32];
}

static void prefetch_value(gomoku_evaluator *self, uint64_t hash) {
    GOMOKU_PREFETCH(slot_of((gomoku_cache *)self, hash));
}

static void keep_data(gomoku_cache *cache, uint64_t hash, uint64_t data) {
    gomoku_cached_value *slot = slot_of(cache, hash);
    gomoku_shared_store(&slot->check, (hash + cache->salt) ^ data);
    gomoku_shared_store(&slot->data, data);
}

static uint64_t provide_data(gomoku_cache *cache, const gomoku_position *position) {
    const gomoku_cached_value *slot = slot_of(cache, position->hash);
    uint64_t data = gomoku_shared_load(&slot->data);
    if ((gomoku_shared_load(&slot->check) ^ data) == position->hash + cache->salt)
        return data;
    int value = cache->source->value(cache->source, position) + GOMOKU_MAX_STATIC_VALUE;
    gomoku_swing swing = cache->source->swing(cache->source, position);
    data =
        (uint64_t)value | (uint64_t)swing.rise << RISE_SHIFT | (uint64_t)swing.fall << FALL_SHIFT;
    keep_data(cache, position->hash, data);
    return data;
}

static int recall_value(gomoku_evaluator *self, const gomoku_position *position) {
    return (int)(provide_data((gomoku_cache *)self, position) & VALUE_MASK) -
           GOMOKU_MAX_STATIC_VALUE;
}

static gomoku_swing recall_swing(gomoku_evaluator *self, const gomoku_position *position) {
    uint64_t data = provide_data((gomoku_cache *)self, position);
    return (gomoku_swing){(int)(data >> RISE_SHIFT & SWING_MASK),
                          (int)(data >> FALL_SHIFT & SWING_MASK)};
}

static uint32_t words_for(int count) {
    return (uint32_t)(count + PER_WORD - 1) / PER_WORD;
}

static uint64_t digest(uint64_t sum, const short_list *list, int count) {
    for (uint32_t word = 0; word < words_for(count); word++)
        sum = ((sum ^ sum >> 32) + list->words[word]) * GOMOKU_GOLDEN_RATIO;
    return sum;
}

/* Returns false if the place holds no whole answer to the question. */
static bool read_priors(const gomoku_cache *cache, uint32_t place, uint64_t question, int count,
                        short_list *list) {
    if (place + words_for(count) >= cache->word_count)
        return false;
    for (uint32_t word = 0; word < words_for(count); word++)
        list->words[word] = gomoku_shared_load(&cache->ring[place + 1 + word]);
    return gomoku_shared_load(&cache->ring[place]) == digest(question, list, count);
}

/* Returns their place. */
static uint32_t write_priors(gomoku_cache *cache, uint64_t question, int count,
                             const short_list *list) {
    uint32_t place = cache->next_word + words_for(count) < cache->word_count ? cache->next_word : 0;
    cache->next_word = place + 1 + words_for(count);
    gomoku_shared_store(&cache->ring[place], digest(question, list, count));
    for (uint32_t word = 0; word < words_for(count); word++)
        gomoku_shared_store(&cache->ring[place + 1 + word], list->words[word]);
    return place;
}

static void recall_priors(gomoku_evaluator *self, const gomoku_position *position,
                          const gomoku_cell *cells, int count, int32_t *priors) {
    gomoku_cache *cache = (gomoku_cache *)self;
    if (count == 0)
        return;
    uint64_t data = provide_data(cache, position);
    short_list list;
    list.words[words_for(count) - 1] = 0;
    memcpy(list.numbers, cells, (size_t)count * sizeof *cells);
    uint64_t question = digest(position->hash + cache->salt + (uint64_t)count, &list, count);
    if (read_priors(cache, (uint32_t)(data >> PLACE_SHIFT), question, count, &list)) {
        for (int index = 0; index < count; index++)
            priors[index] = list.numbers[index];
        return;
    }
    cache->source->priors(cache->source, position, cells, count, priors);
    if (words_for(count) >= cache->word_count)
        return;
    for (int index = 0; index < count; index++)
        list.numbers[index] = (int16_t)priors[index];
    uint64_t place = write_priors(cache, question, count, &list);
    keep_data(cache, position->hash, data % (UINT64_C(1) << PLACE_SHIFT) | place << PLACE_SHIFT);
}

gomoku_evaluator *gomoku_cache_wrap(gomoku_cache *cache, gomoku_evaluator *source) {
    cache->source = source;
    cache->evaluator = (gomoku_evaluator){.load = load_source,
                                          .value = recall_value,
                                          .priors = recall_priors,
                                          .swing = recall_swing,
                                          .prefetch = prefetch_value};
    return cache->value_count > 0 ? &cache->evaluator : source;
}
