/* Turns a task's limits and level into what the search layer takes: evaluators and a budget. */
#include "engine/clock.h"
#include "engine/engine.h"
#include "eval/pattern_value.h"

#include <string.h>

/* A trace of noise, in score units, is what lets the seed choose among near-equal moves. */
enum { VALUE_NOISE = 3 };

static gomoku_status mark_moves(const gomoku_board *board, const int32_t *moves, size_t count,
                                bool allowed, uint32_t *rows) {
    if (!moves && count > 0)
        return GOMOKU_ERROR_NULL;
    for (size_t index = 0; index < count; index++) {
        if (!gomoku_board_has_point(board, moves[index]))
            return GOMOKU_ERROR_OUTSIDE;
        uint32_t *row = &rows[moves[index] / board->rules.width];
        uint32_t bit = UINT32_C(1) << moves[index] % board->rules.width;
        *row = allowed ? *row | bit : *row & ~bit;
    }
    return GOMOKU_OK;
}

static bool is_allowed(const gomoku_board *board, const uint32_t *rows, int32_t point) {
    return rows[point / board->rules.width] >> point % board->rules.width & 1;
}

/* The last of each set of images stays, as that is the centre which an even board opens on. */
static void bar_mirror_images(const gomoku_board *board, uint32_t *rows) {
    for (int symmetry = 1; symmetry < gomoku_board_symmetry_count(board); symmetry++) {
        gomoku_board image = *board;
        gomoku_board_transform(&image, symmetry);
        if (image.hash != board->hash)
            continue;
        for (int32_t point = 0; point < gomoku_board_point_count(board); point++) {
            int32_t twin = gomoku_board_transform_move(board, point, symmetry);
            if (twin > point && is_allowed(board, rows, twin))
                mark_moves(board, &point, 1, false, rows);
            else if (twin < point && is_allowed(board, rows, point))
                mark_moves(board, &twin, 1, false, rows);
        }
    }
}

gomoku_status gomoku_find_allowed_rows(const gomoku_board *board,
                                       const gomoku_search_options *limits, uint32_t *rows) {
    memset(rows, limits->include_count > 0 ? 0 : 0xff, GOMOKU_MAX_SIZE * sizeof *rows);
    gomoku_status status =
        mark_moves(board, limits->include_moves, limits->include_count, true, rows);
    if (status == GOMOKU_OK)
        status = mark_moves(board, limits->exclude_moves, limits->exclude_count, false, rows);
    if (status == GOMOKU_OK && limits->skip_mirror_images)
        bar_mirror_images(board, rows);
    return status;
}

static int64_t tighter(int64_t limit, int64_t other) {
    return gomoku_min64(limit == GOMOKU_NO_LIMIT ? INT64_MAX : limit,
                        other == GOMOKU_NO_LIMIT ? INT64_MAX : other);
}

static void call_progress(void *context) {
    gomoku_engine *engine = context;
    gomoku_task *task = &engine->task;
    gomoku_search_result result = {.struct_size = sizeof result};
    gomoku_engine_result(engine, 0, &result);
    if (task->limits.progress(task->limits.context, &result))
        gomoku_atomic_store(&task->stop, 1);
}

static gomoku_evaluator *choose_evaluator(gomoku_task *task, gomoku_evaluators *choices) {
    gomoku_evaluator *sound = choices->network;
    if (task->limits.evaluator)
        sound =
            gomoku_caller_evaluator_init(&choices->caller, &task->searched, task->limits.evaluator,
                                         task->limits.context, &task->stop);
    else if (task->searched.rules.line_length < GOMOKU_MAX_LINE_LENGTH)
        sound = gomoku_pattern_evaluator_init(&choices->patterns);
    return gomoku_misjudge_init(&choices->misjudge, sound, task->seed,
                                task->limits.evaluator ? 0 : VALUE_NOISE);
}

bool gomoku_task_evaluator_failed(const gomoku_engine *engine) {
    return engine->task.limits.evaluator && engine->evaluators->caller.has_failed;
}

static gomoku_status ask(gomoku_engine *engine, const gomoku_board *board,
                         const gomoku_search_options *limits, bool is_for_play,
                         gomoku_sequel *sequel) {
    gomoku_task *task = &engine->task;
    gomoku_search *search = &engine->search;
    uint64_t random = board->hash ^ task->seed;
    const gomoku_level *level = gomoku_level_of(task->fine_level, gomoku_random_next(&random));
    /* A weak level or a caller's evaluator must neither use nor spoil what others learned. */
    bool is_private = task->limits.evaluator || level;
    task->searched = *board;
    gomoku_search_request request = {
        .board = &task->searched,
        .best_count = limits->best_count,
        .worker_count = is_private ? 1 : (int)engine->settings[GOMOKU_SETTING_THREADS],
        .is_analysis = limits->analysis || limits->include_count + limits->exclude_count > 0,
        .opens_in_centre = limits->best_count == 1 && limits->include_count == 0,
        .budget = {.nodes = tighter(limits->nodes, level ? level->nodes : GOMOKU_NO_LIMIT),
                   .depth = (int)tighter(limits->depth, GOMOKU_MAX_DEPTH),
                   .timing = gomoku_allot_time(limits, board->empty_count),
                   .stop = &task->stop,
                   .nodes_before_stop = task->nodes_before_stop},
        .on_depth = task->limits.progress ? call_progress : NULL,
        .context = engine,
    };
    for (int index = 0; index < request.worker_count; index++)
        search->workers[index].evaluator = choose_evaluator(task, &engine->evaluators[index]);
    gomoku_status status = gomoku_find_allowed_rows(board, limits, request.allowed_rows);
    if (status == GOMOKU_OK && level && is_for_play)
        gomoku_level_choose_moves(level, gomoku_random_next(&random), board,
                                  &search->workers->position, search->workers->evaluator,
                                  request.allowed_rows);
    if (status == GOMOKU_OK)
        status = gomoku_search_open(search, &request);
    if (status != GOMOKU_OK)
        return status;
    if (is_private || engine->table_is_private)
        gomoku_table_clear(&search->table);
    engine->table_is_private = is_private;
    task->sequel = sequel;
    return GOMOKU_OK;
}

gomoku_status gomoku_task_ask(gomoku_engine *engine, const gomoku_board *board,
                              const gomoku_search_options *limits, gomoku_sequel *sequel) {
    return ask(engine, board, limits, false, sequel);
}

gomoku_status gomoku_task_ask_move(gomoku_engine *engine, const gomoku_board *board,
                                   const gomoku_search_options *limits, gomoku_sequel *sequel) {
    return ask(engine, board, limits, limits->best_count == 1, sequel);
}
