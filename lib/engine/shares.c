/* One set of limits, shared out over the many searches of a task. */
#include "engine/clock.h"
#include "engine/engine.h"

static bool is_limit(int64_t value) {
    return value != GOMOKU_NO_LIMIT;
}

gomoku_status gomoku_task_open_shared(gomoku_engine *engine, const gomoku_board *board,
                                      const gomoku_search_options *limits) {
    bool is_timed = is_limit(limits->clock_ms) || is_limit(limits->time_ms);
    if (!is_timed && !is_limit(limits->nodes) && !is_limit(limits->depth))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    gomoku_status status = gomoku_task_open(engine, board, limits);
    if (status != GOMOKU_OK)
        return status;
    gomoku_task *task = &engine->task;
    /* The opening decides much of a game, so it may take as long as the longest move. */
    task->timing = gomoku_allot_time(limits, GOMOKU_MAX_POINTS);
    task->limits.time_ms = is_timed ? task->timing.limit / 1000 : GOMOKU_NO_LIMIT;
    task->limits.clock_ms = GOMOKU_NO_LIMIT;
    task->limits.analysis = 0;
    return gomoku_engine_clear(engine);
}

static int64_t time_used_ms(const gomoku_task *task) {
    return (gomoku_timing_elapsed(&task->timing) + 999) / 1000;
}

static int64_t share(int64_t limit, int64_t used, int parts) {
    return is_limit(limit) ? gomoku_min64(limit / parts, limit > used ? limit - used : 0) : limit;
}

bool gomoku_task_is_spent(const gomoku_task *task) {
    return gomoku_atomic_load(&task->stop) || share(task->limits.nodes, task->nodes_used, 1) == 0 ||
           share(task->limits.time_ms, time_used_ms(task), 1) == 0;
}

gomoku_search_options gomoku_task_share(const gomoku_task *task, int parts) {
    gomoku_search_options limits = task->limits;
    limits.time_ms = share(limits.time_ms, time_used_ms(task), parts);
    limits.nodes = share(limits.nodes, task->nodes_used, parts);
    return limits;
}

gomoku_status gomoku_task_ask_share(gomoku_engine *engine, const gomoku_board *board, int parts,
                                    gomoku_sequel *sequel) {
    gomoku_search_options limits = gomoku_task_share(&engine->task, parts);
    return gomoku_task_ask(engine, board, &limits, sequel);
}
