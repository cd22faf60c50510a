/* The plainest task: one search. */
#include "engine/engine.h"

enum { DEFAULT_TIME_MS = 1000 };

static gomoku_status accept_result(gomoku_engine *engine, const gomoku_search_result *found) {
    (void)engine;
    (void)found;
    return GOMOKU_OK;
}

static gomoku_status read_limits(const gomoku_search_options *given,
                                 gomoku_search_options *limits) {
    gomoku_status status = gomoku_limits_read(given, DEFAULT_TIME_MS, GOMOKU_NO_LIMIT, limits);
    return status == GOMOKU_OK && limits->best_count < 1 ? GOMOKU_ERROR_OUT_OF_RANGE : status;
}

gomoku_status gomoku_engine_begin_search(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_search_options *options) {
    gomoku_search_options limits;
    gomoku_status status = read_limits(options, &limits);
    if (status == GOMOKU_OK)
        status = gomoku_task_open(engine, board, &limits);
    if (status == GOMOKU_OK)
        status = gomoku_task_ask_move(engine, board, &limits, accept_result);
    return gomoku_task_launch(engine, GOMOKU_TASK_SEARCH, status);
}

gomoku_status gomoku_engine_search(gomoku_engine *engine, const gomoku_board *board,
                                   const gomoku_search_options *options,
                                   gomoku_search_result *result) {
    gomoku_status status = gomoku_struct_check(result, GOMOKU_LEAST_RESULT);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(engine, gomoku_engine_begin_search(engine, board, options));
    return status == GOMOKU_OK ? gomoku_engine_result(engine, 0, result) : status;
}

gomoku_status gomoku_engine_start(gomoku_engine *engine, const gomoku_board *board,
                                  const gomoku_search_options *options) {
    gomoku_search_options limits;
    gomoku_status status =
        GOMOKU_THREADS ? read_limits(options, &limits) : GOMOKU_ERROR_UNSUPPORTED;
    if (status == GOMOKU_OK && (limits.progress || limits.evaluator))
        status = GOMOKU_ERROR_OUT_OF_RANGE;
    if (status == GOMOKU_OK)
        status = gomoku_engine_begin_search(engine, board, &limits);
    if (status != GOMOKU_OK)
        return status;
    status = gomoku_engine_run_in_background(engine);
    if (status != GOMOKU_OK) {
        engine->task.can_be_awaited = false;
        gomoku_atomic_store(&engine->task.is_running, 0);
    }
    return status;
}
