#include "engine_memory.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#define MIB (INT64_C(1) << 20)

/* The program, the C library and the main stack. */
#define PROCESS_BYTES (4 * MIB)
#define STACK_BYTES (MIB / 4)

/*
 * The first touch of each page of the hash table costs a fault, so a search that could not fill a
 * large table is faster with a small one. INFO hash_size overrides these sizes.
 */
#define SHORT_SEARCH_BYTES (32 * MIB)
#define LONG_SEARCH_BYTES (256 * MIB)
#define LARGEST_UNASKED_BYTES (1024 * MIB)
enum { SHORT_SEARCH_MS = 1000, SHORT_SEARCH_NODES = 2000000 };

static int64_t smaller(int64_t first, int64_t second) {
    return first < second ? first : second;
}

static int64_t most_of(int32_t setting) {
    int64_t most = 1;
    gomoku_setting_bounds(setting, NULL, &most, NULL);
    return most;
}

int64_t engine_most_memory(void) {
    return most_of(GOMOKU_SETTING_MEMORY);
}

int32_t engine_most_threads(void) {
    return (int32_t)most_of(GOMOKU_SETTING_THREADS);
}

static int64_t wanted_table(const brain_settings *settings, int32_t threads) {
    if (settings->hash_size != GOMOKU_NO_LIMIT)
        return settings->hash_size;
    /* A turn of 0 ms is how a manager says "move now", which must not cost the table. */
    if ((settings->turn_ms > 0 && settings->turn_ms <= SHORT_SEARCH_MS / threads) ||
        (settings->nodes > 0 && settings->nodes <= SHORT_SEARCH_NODES / threads))
        return SHORT_SEARCH_BYTES;
    return settings->memory == GOMOKU_NO_LIMIT ? LONG_SEARCH_BYTES : LARGEST_UNASKED_BYTES;
}

static int64_t room(const brain_settings *settings, int32_t threads) {
    if (settings->memory == GOMOKU_NO_LIMIT)
        return engine_most_memory();
    return smaller(engine_most_memory(), settings->memory - PROCESS_BYTES - threads * STACK_BYTES);
}

engine_size engine_choose_size(const brain_settings *settings, int32_t most_threads) {
    int32_t threads = (int32_t)smaller(settings->threads, most_threads);
    while (threads > 1 && room(settings, threads) < gomoku_engine_least_memory(threads))
        threads--;
    int64_t least = gomoku_engine_least_memory(threads);
    int64_t memory = smaller(least + wanted_table(settings, threads), room(settings, threads));
    return (engine_size){memory < least ? least : memory, threads, memory < least};
}

/* An engine holds its old and new memory for a moment, so it takes its full size last. */
gomoku_status engine_replace(gomoku_engine **engine, engine_size size) {
#ifdef __GLIBC__
    /* Large blocks must leave the process when freed. Left alone, this threshold rises to 32 MiB.
     */
    mallopt(M_MMAP_THRESHOLD, MIB / 8);
#endif
    gomoku_engine_destroy(*engine);
    *engine = NULL;
    gomoku_engine_options options;
    gomoku_engine_options_init(&options, sizeof options);
    options.memory = gomoku_engine_least_memory(size.threads);
    gomoku_status status = gomoku_engine_create(&options, engine);
    if (status == GOMOKU_OK && size.threads > 1)
        status = gomoku_engine_set(*engine, GOMOKU_SETTING_THREADS, size.threads);
    if (status != GOMOKU_OK)
        return status;
    for (int64_t memory = size.memory; memory > options.memory; memory /= 2)
        if (gomoku_engine_set(*engine, GOMOKU_SETTING_MEMORY, memory) == GOMOKU_OK)
            break;
    return GOMOKU_OK;
}
