/* Results as callers see them, from any thread. */
#include "engine/engine.h"

gomoku_status gomoku_search_result_init(gomoku_search_result *result, size_t size) {
    const gomoku_search_result blank = {.struct_size = sizeof blank, .move = GOMOKU_MOVE_NONE};
    return gomoku_struct_init(result, size, &blank, GOMOKU_LEAST_RESULT);
}

static gomoku_search_result describe(const gomoku_report *report, int rank) {
    int score = report->ranks[rank].score;
    gomoku_search_result result = {
        .struct_size = sizeof result,
        .nodes = report->nodes,
        .time_ms = report->microseconds / 1000,
        .move = gomoku_move_of(&report->rules, gomoku_report_line(report, rank)[0]),
        .score = score,
        .verdict = report->drawn ? GOMOKU_VERDICT_DRAW : GOMOKU_VERDICT_UNKNOWN,
        .depth = report->depth,
        .best_count = report->count,
    };
    if (gomoku_is_win(score) || gomoku_is_loss(score)) {
        result.verdict = score > 0 ? GOMOKU_VERDICT_WIN : GOMOKU_VERDICT_LOSS;
        result.distance = GOMOKU_SCORE_WIN - (score > 0 ? score : -score);
    }
    return result;
}

/* Reading is const to the caller, though it takes the lock. */
static gomoku_atomic *lock_of(const gomoku_engine *engine) {
    return (gomoku_atomic *)&engine->search.report_lock;
}

gomoku_status gomoku_engine_result(const gomoku_engine *engine, int32_t rank,
                                   gomoku_search_result *result) {
    if (!engine || !result)
        return GOMOKU_ERROR_NULL;
    gomoku_status status = GOMOKU_ERROR_NO_RESULT;
    gomoku_lock(lock_of(engine));
    if (rank >= 0 && rank < engine->search.report.count) {
        gomoku_search_result found = describe(&engine->search.report, rank);
        status = gomoku_struct_write(result, &found, GOMOKU_LEAST_RESULT);
    }
    gomoku_unlock(lock_of(engine));
    return status;
}

gomoku_status gomoku_engine_line(const gomoku_engine *engine, int32_t rank, int32_t *moves,
                                 size_t capacity, size_t *count) {
    if (!engine)
        return GOMOKU_ERROR_NULL;
    const gomoku_report *report = &engine->search.report;
    gomoku_status status = GOMOKU_ERROR_NO_RESULT;
    gomoku_lock(lock_of(engine));
    if (rank >= 0 && rank < report->count)
        status = gomoku_buffer_check(moves, capacity, (size_t)report->ranks[rank].length, count);
    for (int ply = 0; status == GOMOKU_OK && ply < report->ranks[rank].length; ply++)
        moves[ply] = gomoku_move_of(&report->rules, gomoku_report_line(report, rank)[ply]);
    gomoku_unlock(lock_of(engine));
    return status;
}
