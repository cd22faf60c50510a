/* Making an engine that keeps the whole process under the manager's memory limit. */
#ifndef PBRAIN_ENGINE_MEMORY_H
#define PBRAIN_ENGINE_MEMORY_H

#include "protocol/brain.h"

typedef struct engine_size {
    int64_t memory;
    int32_t threads;
    bool over_limit; /* even the smallest engine is too large */
} engine_size;

/* The most memory that an engine is given. */
int64_t engine_most_memory(void);

/* The most threads that an engine can have. */
int32_t engine_most_threads(void);

/* Chooses the size from the settings alone, so that equal settings give equal searches. */
engine_size engine_choose_size(const brain_settings *settings, int32_t most_threads);

/*
 * Replaces `*engine`, which may be NULL. The old one goes first, so the two never add up. If the
 * system refuses the memory, the new one is smaller.
 */
gomoku_status engine_replace(gomoku_engine **engine, engine_size size);

#endif
