/* Beginning a task, and the three ways to drive it: to its end, on a thread, and in slices. */
#include "engine/engine.h"

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_search_options, context)

static const gomoku_search_options default_options = {
    .struct_size = sizeof default_options,
    .time_ms = GOMOKU_NO_LIMIT,
    .clock_ms = GOMOKU_NO_LIMIT,
    .nodes = GOMOKU_NO_LIMIT,
    .depth = GOMOKU_NO_LIMIT,
    .best_count = 1,
};

gomoku_status gomoku_search_options_init(gomoku_search_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

gomoku_status gomoku_limits_read(const gomoku_search_options *given, int64_t default_time_ms,
                                 int64_t default_nodes, gomoku_search_options *limits) {
    *limits = default_options;
    if (!given) {
        limits->time_ms = default_time_ms;
        limits->nodes = default_nodes;
    }
    gomoku_status status = gomoku_struct_read(limits, given, LEAST_OPTIONS);
    if (status == GOMOKU_OK && (limits->time_ms < GOMOKU_NO_LIMIT ||
                                limits->clock_ms < GOMOKU_NO_LIMIT || limits->increment_ms < 0 ||
                                limits->nodes < GOMOKU_NO_LIMIT || limits->depth < GOMOKU_NO_LIMIT))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    return status;
}

gomoku_status gomoku_limits_read_plain(const gomoku_search_options *given, int64_t default_time_ms,
                                       int64_t default_nodes, gomoku_search_options *limits) {
    gomoku_status status = gomoku_limits_read(given, default_time_ms, default_nodes, limits);
    limits->include_count = limits->exclude_count = 0;
    limits->best_count = 1;
    limits->skip_mirror_images = 0;
    return status;
}

gomoku_status gomoku_task_open(gomoku_engine *engine, const gomoku_board *board,
                               const gomoku_search_options *limits) {
    gomoku_status status = board ? gomoku_engine_check_idle(engine) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    gomoku_task *task = &engine->task;
    gomoku_thread_join(&task->thread);
    gomoku_notes_close(engine);
    gomoku_atomic_store(&task->stop, 0);
    task->board = *board;
    task->limits = *limits;
    task->fine_level = (int)engine->settings[GOMOKU_SETTING_FINE_LEVEL];
    task->seed = gomoku_mix((uint64_t)engine->settings[GOMOKU_SETTING_SEED]);
    task->nodes_before_stop = task->nodes_used = 0;
    task->sequel = NULL;
    task->is_chore = false;
    return GOMOKU_OK;
}

gomoku_status gomoku_task_ask_chore(gomoku_engine *engine, gomoku_sequel *chore) {
    engine->search.workers->nodes = 0; /* they are in `nodes_used` by now */
    engine->task.sequel = chore;
    engine->task.is_chore = true;
    return GOMOKU_OK;
}

gomoku_status gomoku_task_launch(gomoku_engine *engine, gomoku_task_kind kind,
                                 gomoku_status status) {
    if (status != GOMOKU_OK)
        return status;
    gomoku_task *task = &engine->task;
    task->kind = kind;
    task->status = GOMOKU_OK;
    task->is_driven = false;
    task->can_be_awaited = true;
    gomoku_atomic_store(&task->is_running, task->sequel != NULL);
    return GOMOKU_OK;
}

/* Hands the result of a search that is over to its sequel. */
static gomoku_status follow_search(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    if (gomoku_task_evaluator_failed(engine))
        return GOMOKU_ERROR_CALLBACK;
    gomoku_search_result found = {.struct_size = sizeof found};
    gomoku_engine_result(engine, 0, &found);
    task->nodes_used += found.nodes;
    gomoku_sequel *sequel = task->sequel;
    task->sequel = NULL;
    return sequel(engine, &found);
}

/* Runs a chore, or a slice of the search. */
static gomoku_status work_on(gomoku_engine *engine, int64_t slice) {
    gomoku_task *task = &engine->task;
    if (task->is_chore) {
        gomoku_sequel *chore = task->sequel;
        task->sequel = NULL;
        task->is_chore = false;
        return chore(engine, NULL);
    }
    gomoku_status status = gomoku_search_run(&engine->search, slice);
    return status == GOMOKU_OK && engine->search.is_over ? follow_search(engine) : status;
}

static int64_t nodes_so_far(const gomoku_engine *engine) {
    return engine->task.nodes_used + engine->search.workers->nodes;
}

/* Runs the task for a slice of so many nodes, or to its end for GOMOKU_NO_LIMIT. */
static void advance(gomoku_engine *engine, int64_t slice) {
    gomoku_task *task = &engine->task;
    bool is_whole = slice == GOMOKU_NO_LIMIT;
    int64_t start = nodes_so_far(engine), left = slice;
    /* A search opens with a look for fours that cannot pause, so it needs room to begin. */
    while (task->sequel && (is_whole || left > slice / 2)) {
        task->status = work_on(engine, left);
        if (task->status != GOMOKU_OK)
            task->sequel = NULL;
        if (!is_whole)
            left = slice - (nodes_so_far(engine) - start);
    }
    gomoku_atomic_store(&task->is_running, task->sequel != NULL);
}

static gomoku_status drive_here(gomoku_engine *engine, int64_t slice) {
    engine->task.is_driven = true;
    advance(engine, slice);
    engine->task.is_driven = false;
    return engine->task.status;
}

gomoku_status gomoku_task_complete(gomoku_engine *engine, gomoku_status status) {
    if (status != GOMOKU_OK)
        return status;
    engine->task.can_be_awaited = false;
    return drive_here(engine, GOMOKU_NO_LIMIT);
}

/* Whether the caller has begun a task, and nothing else is driving it. */
static gomoku_status check_drivable(const gomoku_engine *engine) {
    if (!engine)
        return GOMOKU_ERROR_NULL;
    if (!engine->task.can_be_awaited)
        return GOMOKU_ERROR_NO_RESULT;
    return engine->task.is_driven && gomoku_engine_is_searching(engine) ? GOMOKU_ERROR_BUSY
                                                                        : GOMOKU_OK;
}

gomoku_status gomoku_engine_step(gomoku_engine *engine, int64_t nodes) {
    gomoku_status status = check_drivable(engine);
    if (status != GOMOKU_OK)
        return status;
    if (nodes < 1)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    return gomoku_engine_is_searching(engine) ? drive_here(engine, nodes) : engine->task.status;
}

static void drive_to_end(void *engine) {
    advance(engine, GOMOKU_NO_LIMIT);
}

gomoku_status gomoku_engine_run_in_background(gomoku_engine *engine) {
    gomoku_status status = check_drivable(engine);
    if (status != GOMOKU_OK || !gomoku_engine_is_searching(engine))
        return status;
    gomoku_task *task = &engine->task;
    if (task->limits.progress || task->limits.evaluator)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    status = gomoku_thread_start(&task->thread, drive_to_end, engine);
    task->is_driven = status == GOMOKU_OK;
    return status;
}

int32_t gomoku_engine_is_searching(const gomoku_engine *engine) {
    return engine && gomoku_atomic_load(&engine->task.is_running);
}

void gomoku_engine_stop(gomoku_engine *engine) {
    if (engine)
        gomoku_atomic_store(&engine->task.stop, 1);
}

gomoku_status gomoku_engine_wait(gomoku_engine *engine, gomoku_search_result *result) {
    gomoku_status status = !engine  ? GOMOKU_ERROR_NULL
                           : result ? gomoku_struct_check(result, GOMOKU_LEAST_RESULT)
                                    : GOMOKU_OK;
    if (status != GOMOKU_OK)
        return status;
    gomoku_thread_join(&engine->task.thread);
    status = check_drivable(engine);
    if (status == GOMOKU_OK)
        status = drive_here(engine, GOMOKU_NO_LIMIT);
    if (status == GOMOKU_OK && result && engine->task.kind == GOMOKU_TASK_SEARCH)
        status = gomoku_engine_result(engine, 0, result);
    return status;
}

gomoku_status gomoku_task_check_answer(const gomoku_engine *engine, gomoku_task_kind kind) {
    gomoku_status status = gomoku_engine_check_idle(engine);
    if (status == GOMOKU_OK && (engine->task.kind != kind || engine->task.status != GOMOKU_OK))
        return GOMOKU_ERROR_NO_RESULT;
    return status;
}
