/* Making an engine, and its settings. */
#include "engine/engine.h"

#include "eval/pattern_value.h"
#include "platform/memory.h"

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_engine_options, memory)

enum {
    MOST_THREADS = GOMOKU_THREADS ? 256 : 1,
    DEFAULT_MEMORY = 32 << 20,
    LEAST_TABLE_BYTES = 16 << 10,
    CACHE_SHARE = 8, /* the evaluation cache gets one part in so many of the spare memory */
    /* Fixed shares of the cap, not sizeof, so that the table is the same on every platform. */
    ENGINE_BYTES = 36 << 10,
    THREAD_BYTES = 832 << 10,
};

_Static_assert(sizeof(gomoku_engine) + sizeof(gomoku_bucket) <= ENGINE_BYTES, "raise ENGINE_BYTES");
_Static_assert(sizeof(gomoku_worker) + sizeof(gomoku_evaluators) <= THREAD_BYTES,
               "raise THREAD_BYTES");

static const gomoku_engine_options default_options = {sizeof default_options, NULL, DEFAULT_MEMORY};

gomoku_status gomoku_engine_options_init(gomoku_engine_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

int64_t gomoku_engine_least_memory(int32_t threads) {
    if (threads < 1 || threads > MOST_THREADS)
        return -1;
    return ENGINE_BYTES + (int64_t)threads * THREAD_BYTES + LEAST_TABLE_BYTES;
}

int64_t gomoku_engine_default_memory(int32_t threads) {
    int64_t least = gomoku_engine_least_memory(threads);
    return least < 0 ? least : least + DEFAULT_MEMORY - gomoku_engine_least_memory(1);
}

gomoku_status gomoku_setting_bounds(int32_t setting, int64_t *least, int64_t *most,
                                    int64_t *initial) {
    const int64_t bounds[GOMOKU_SETTINGS][3] = {
        [GOMOKU_SETTING_MEMORY] = {gomoku_engine_least_memory(1),
                                   sizeof(size_t) > 4 ? INT64_C(1) << 37 : 1 << 30, DEFAULT_MEMORY},
        [GOMOKU_SETTING_THREADS] = {1, MOST_THREADS, 1},
        [GOMOKU_SETTING_SEED] = {INT64_MIN, INT64_MAX, 0},
        [GOMOKU_SETTING_LEVEL] = {1, GOMOKU_LEVELS, GOMOKU_LEVELS},
        [GOMOKU_SETTING_FINE_LEVEL] = {GOMOKU_LEVEL_STEP, GOMOKU_FULL_STRENGTH,
                                       GOMOKU_FULL_STRENGTH},
    };
    if (setting < 0 || setting >= GOMOKU_SETTINGS)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    int64_t *answers[3] = {least, most, initial};
    for (int index = 0; index < 3; index++)
        if (answers[index])
            *answers[index] = bounds[setting][index];
    return GOMOKU_OK;
}

static gomoku_status check_setting(int32_t setting, int64_t value) {
    int64_t least, most;
    gomoku_status status = gomoku_setting_bounds(setting, &least, &most, NULL);
    if (status != GOMOKU_OK || (value >= least && value <= most))
        return status;
    return setting == GOMOKU_SETTING_MEMORY && value < least ? GOMOKU_ERROR_MEMORY_CAP
                                                             : GOMOKU_ERROR_OUT_OF_RANGE;
}

/* Without weights, the patterns judge in the network's place. */
static void open_networks(gomoku_engine *engine, int threads) {
    for (gomoku_evaluators *each = engine->evaluators; each < engine->evaluators + threads; each++)
        if (engine->weights)
            each->network = gomoku_cache_wrap(
                &each->cache,
                gomoku_network_init(&each->network_memory, engine->weights, &engine->kernels));
        else
            each->network = gomoku_pattern_evaluator_init(&each->patterns);
}

static size_t cache_bytes(int64_t spare, int threads) {
    int64_t bytes =
        gomoku_min64(spare / CACHE_SHARE, (int64_t)threads * GOMOKU_CACHE_MOST_BYTES_PER_THREAD);
    return (size_t)(bytes - bytes % (2 * (int64_t)GOMOKU_CACHE_LINE_BYTES));
}

/* Replaces the table and the workers, or leaves them as they were. */
static gomoku_status provide_memory(gomoku_engine *engine, int64_t memory, int threads) {
    int64_t spare = memory - gomoku_engine_least_memory(threads);
    if (spare < 0)
        return GOMOKU_ERROR_MEMORY_CAP;
    size_t cache = cache_bytes(spare, threads);
    size_t buckets = ((size_t)spare + LEAST_TABLE_BYTES - cache) / sizeof(gomoku_bucket);
    size_t size = (buckets + 1) * sizeof(gomoku_bucket) +
                  (size_t)threads * (sizeof(gomoku_worker) + sizeof(gomoku_evaluators)) + cache;
    char *block = gomoku_allocate_zeroed(&engine->allocator, size);
    if (!block)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    gomoku_notes_close(engine);
    gomoku_release(&engine->allocator, engine->block, engine->block_size);
    engine->block = block;
    engine->block_size = size;

    /* A bucket is a cache line. */
    gomoku_bucket *table = (void *)(block + (0 - (uintptr_t)block) % sizeof(gomoku_bucket));
    gomoku_table_init(&engine->search.table, table, (uint32_t)buckets);
    engine->search.workers = (void *)(table + buckets);
    engine->evaluators = (void *)(engine->search.workers + threads);
    for (int index = 0; index < threads; index++) {
        gomoku_worker_init(&engine->search.workers[index], &engine->search);
        gomoku_cache_init(&engine->evaluators[index].cache, engine->evaluators + threads, cache,
                          index, threads);
    }
    open_networks(engine, threads);
    return GOMOKU_OK;
}

gomoku_status gomoku_engine_create(const gomoku_engine_options *options, gomoku_engine **engine) {
    gomoku_engine_options chosen = default_options;
    gomoku_allocator allocator;
    gomoku_status status =
        engine ? gomoku_struct_read(&chosen, options, LEAST_OPTIONS) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_allocator_choose(chosen.allocator, &allocator);
    if (status != GOMOKU_OK)
        return status;
    gomoku_engine *made = gomoku_allocate_zeroed(&allocator, sizeof *made);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    made->allocator = allocator;
    made->weights = gomoku_weights_built_in();
    gomoku_kernels_fastest(&made->kernels);
    for (int setting = 0; setting < GOMOKU_SETTINGS; setting++)
        gomoku_setting_bounds(setting, NULL, NULL, &made->settings[setting]);
    status = gomoku_engine_set(made, GOMOKU_SETTING_MEMORY, chosen.memory);
    if (status == GOMOKU_OK)
        *engine = made;
    else
        gomoku_engine_destroy(made);
    return status;
}

void gomoku_engine_destroy(gomoku_engine *engine) {
    if (!engine)
        return;
    gomoku_engine_stop(engine);
    gomoku_thread_join(&engine->task.thread);
    gomoku_release(&engine->allocator, engine->block, engine->block_size);
    gomoku_release(&engine->allocator, engine, sizeof *engine);
}

gomoku_status gomoku_engine_check_idle(const gomoku_engine *engine) {
    if (!engine)
        return GOMOKU_ERROR_NULL;
    return gomoku_engine_is_searching(engine) ? GOMOKU_ERROR_BUSY : GOMOKU_OK;
}

gomoku_status gomoku_engine_set(gomoku_engine *engine, int32_t setting, int64_t value) {
    gomoku_status status = gomoku_engine_check_idle(engine);
    if (status == GOMOKU_OK)
        status = check_setting(setting, value);
    if (status == GOMOKU_OK && setting == GOMOKU_SETTING_LEVEL)
        engine->settings[GOMOKU_SETTING_FINE_LEVEL] = value * GOMOKU_LEVEL_STEP;
    if (status == GOMOKU_OK && setting == GOMOKU_SETTING_FINE_LEVEL)
        engine->settings[GOMOKU_SETTING_LEVEL] = value / GOMOKU_LEVEL_STEP;
    if (status != GOMOKU_OK || (engine->block && engine->settings[setting] == value))
        return status;
    if (setting == GOMOKU_SETTING_MEMORY)
        status = provide_memory(engine, value, (int)engine->settings[GOMOKU_SETTING_THREADS]);
    if (setting == GOMOKU_SETTING_THREADS)
        status = provide_memory(engine, engine->settings[GOMOKU_SETTING_MEMORY], (int)value);
    if (status == GOMOKU_OK)
        engine->settings[setting] = value;
    return status;
}

gomoku_status gomoku_engine_set_weights(gomoku_engine *engine, const void *weights, size_t size) {
    gomoku_status status =
        !weights && size > 0 ? GOMOKU_ERROR_NULL : gomoku_engine_check_idle(engine);
    if (status != GOMOKU_OK)
        return status;
    if (weights && !gomoku_weights_are_valid(weights, size))
        return GOMOKU_ERROR_WEIGHTS;
    engine->weights = weights ? weights : gomoku_weights_built_in();
    open_networks(engine, (int)engine->settings[GOMOKU_SETTING_THREADS]);
    return gomoku_engine_clear(engine);
}

void gomoku_engine_use_patterns(gomoku_engine *engine) {
    engine->evaluators->network = gomoku_pattern_evaluator_init(&engine->evaluators->patterns);
}

gomoku_status gomoku_engine_get(const gomoku_engine *engine, int32_t setting, int64_t *value) {
    if (!engine || !value)
        return GOMOKU_ERROR_NULL;
    gomoku_status status = gomoku_setting_bounds(setting, NULL, NULL, NULL);
    if (status == GOMOKU_OK)
        *value = engine->settings[setting];
    return status;
}

gomoku_status gomoku_engine_clear(gomoku_engine *engine) {
    gomoku_status status = gomoku_engine_check_idle(engine);
    if (status != GOMOKU_OK)
        return status;
    gomoku_table_clear(&engine->search.table);
    for (int index = 0; index < engine->settings[GOMOKU_SETTING_THREADS]; index++)
        gomoku_cache_clear(&engine->evaluators[index].cache);
    return GOMOKU_OK;
}
