/* The calls of the tasks whose answer is a list: an even opening, even moves and a decision. */
#include "engine/engine.h"
#include "game/game.h"

enum { OPENING_NODES = 4000, DECISION_TIME_MS = 1000 };

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_opening_options, max_moves)

static const gomoku_opening_options default_options = {
    .struct_size = sizeof default_options, .seed = 0, .min_moves = 2, .max_moves = 9};

gomoku_status gomoku_opening_options_init(gomoku_opening_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

static gomoku_status open_task(gomoku_engine *engine, const gomoku_board *board,
                               const gomoku_search_options *search, int64_t default_time_ms,
                               int64_t default_nodes) {
    gomoku_search_options limits;
    gomoku_status status =
        gomoku_limits_read_plain(search, default_time_ms, default_nodes, &limits);
    if (status == GOMOKU_OK)
        status = gomoku_task_open_shared(engine, board, &limits);
    if (status == GOMOKU_OK)
        engine->task.answer.count = GOMOKU_NO_ANSWER;
    return status;
}

gomoku_status gomoku_engine_opening_result(const gomoku_engine *engine, int32_t *moves,
                                           size_t capacity, size_t *count) {
    gomoku_status status = gomoku_task_check_answer(engine, GOMOKU_TASK_OPENING);
    if (status != GOMOKU_OK)
        return status;
    const gomoku_opening_answer *answer = &engine->task.answer;
    if (answer->count == GOMOKU_NO_ANSWER)
        return GOMOKU_ERROR_NO_RESULT;
    return gomoku_buffer_fill(moves, capacity, count, answer->items, (size_t)answer->count,
                              sizeof *moves);
}

static gomoku_status check_opening(const gomoku_engine *engine, const gomoku_board *board,
                                   const gomoku_opening_options *given,
                                   gomoku_opening_options *chosen) {
    if (!engine || !board)
        return GOMOKU_ERROR_NULL;
    *chosen = default_options;
    gomoku_status status = gomoku_struct_read(chosen, given, LEAST_OPTIONS);
    if (status != GOMOKU_OK)
        return status;
    if (chosen->min_moves < 1 || chosen->min_moves > chosen->max_moves ||
        chosen->max_moves > GOMOKU_MAX_OPENING_MOVES ||
        chosen->score < -GOMOKU_SCORE_MAX_ESTIMATE || chosen->score > GOMOKU_SCORE_MAX_ESTIMATE)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    return board->ending == GOMOKU_ENDING_NONE ? GOMOKU_OK : GOMOKU_ERROR_GAME_OVER;
}

gomoku_status gomoku_engine_begin_opening(gomoku_engine *engine, const gomoku_board *board,
                                          const gomoku_opening_options *options,
                                          const gomoku_search_options *search) {
    gomoku_opening_options chosen;
    gomoku_status status = check_opening(engine, board, options, &chosen);
    if (status == GOMOKU_OK)
        status = open_task(engine, board, search, GOMOKU_NO_LIMIT, OPENING_NODES);
    if (status != GOMOKU_OK)
        return status;
    /* The length is drawn once, or the lengths that are easiest to balance would prevail. */
    uint64_t random = gomoku_mix(chosen.seed);
    int length =
        chosen.min_moves + gomoku_random_below(&random, chosen.max_moves - chosen.min_moves + 1);
    status = gomoku_balance_begin(engine, random,
                                  (gomoku_balance_goal){.stones = length,
                                                        .least_stones = chosen.min_moves,
                                                        .score = (int)chosen.score,
                                                        .first_action = GOMOKU_MOVE_NONE});
    return gomoku_task_launch(engine, GOMOKU_TASK_OPENING, status);
}

gomoku_status gomoku_engine_make_opening(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_opening_options *options,
                                         const gomoku_search_options *search, int32_t *moves,
                                         size_t capacity, size_t *count) {
    gomoku_opening_options chosen;
    gomoku_status status = check_opening(engine, board, options, &chosen);
    if (status == GOMOKU_OK)
        status = gomoku_buffer_check(moves, capacity, (size_t)chosen.max_moves, count);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(engine,
                                      gomoku_engine_begin_opening(engine, board, options, search));
    return status ? status : gomoku_engine_opening_result(engine, moves, capacity, count);
}

static int count_stones(const gomoku_board *board) {
    int stones = 0;
    for (int point = 0; point < gomoku_board_point_count(board); point++)
        stones += board->stones[point] == GOMOKU_BLACK || board->stones[point] == GOMOKU_WHITE;
    return stones;
}

gomoku_status gomoku_engine_begin_even_moves(gomoku_engine *engine, const gomoku_board *board,
                                             int32_t move_count, int32_t score,
                                             const gomoku_search_options *search) {
    if (move_count < 1 || move_count > GOMOKU_MAX_EVEN_MOVES || score < -GOMOKU_SCORE_WIN ||
        score > GOMOKU_SCORE_WIN)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    gomoku_status status = open_task(engine, board, search, DECISION_TIME_MS, GOMOKU_NO_LIMIT);
    if (status != GOMOKU_OK)
        return status;
    if (search) {
        engine->task.limits.include_count = search->include_count;
        engine->task.limits.exclude_count = search->exclude_count;
    }
    status = gomoku_even_begin(engine, NULL, move_count, score);
    return gomoku_task_launch(engine, GOMOKU_TASK_OPENING, status);
}

gomoku_status gomoku_engine_find_even_moves(gomoku_engine *engine, const gomoku_board *board,
                                            int32_t move_count, int32_t score,
                                            const gomoku_search_options *search, int32_t *moves,
                                            size_t capacity, size_t *count) {
    gomoku_status status = move_count < 1 || move_count > GOMOKU_MAX_EVEN_MOVES
                               ? GOMOKU_ERROR_OUT_OF_RANGE
                               : gomoku_buffer_check(moves, capacity, (size_t)move_count, count);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(
            engine, gomoku_engine_begin_even_moves(engine, board, move_count, score, search));
    return status ? status : gomoku_engine_opening_result(engine, moves, capacity, count);
}

static gomoku_status begin_deciding(gomoku_engine *engine, const gomoku_board *board,
                                    const gomoku_decision *decision,
                                    const gomoku_search_options *search) {
    gomoku_search_options limits;
    gomoku_status status =
        gomoku_limits_read_plain(search, DECISION_TIME_MS, GOMOKU_NO_LIMIT, &limits);
    return status ? status : gomoku_decision_begin(engine, board, decision, &limits);
}

gomoku_status gomoku_engine_begin_decision(gomoku_engine *engine, const gomoku_game *game,
                                           const gomoku_search_options *search) {
    if (!engine || !game)
        return GOMOKU_ERROR_NULL;
    return begin_deciding(engine, &game->board, &(gomoku_decision){.opening = game->progress},
                          search);
}

gomoku_status gomoku_engine_decide(gomoku_engine *engine, const gomoku_game *game,
                                   const gomoku_search_options *search, int32_t *actions,
                                   size_t capacity, size_t *count) {
    gomoku_status status = gomoku_buffer_check(actions, capacity, GOMOKU_MAX_DECISION, count);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(engine, gomoku_engine_begin_decision(engine, game, search));
    return status ? status : gomoku_engine_opening_result(engine, actions, capacity, count);
}

/* The stones may have been set up, so their number alone tells the step. */
static gomoku_status find_swap2_step(const gomoku_engine *engine, const gomoku_board *board,
                                     gomoku_progress *opening) {
    if (!engine || !board)
        return GOMOKU_ERROR_NULL;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    gomoku_opening_rule swap2;
    gomoku_opening_rule_find("swap2", &swap2);
    *opening = gomoku_progress_start(&swap2);
    int stones = count_stones(board);
    for (int placed = 0; placed < stones;)
        placed += gomoku_progress_advance(opening, gomoku_progress_towards(opening, 0));
    bool fits =
        board->turn == GOMOKU_BLACK ? stones == 0 : opening->row->duty == GOMOKU_DUTY_CHOOSE;
    return fits ? GOMOKU_OK : GOMOKU_ERROR_POSITION;
}

gomoku_status gomoku_engine_decide_swap2(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_search_options *search, int32_t *moves,
                                         size_t capacity, size_t *count) {
    gomoku_decision decision = {.lists_moves = true};
    gomoku_status status = find_swap2_step(engine, board, &decision.opening);
    if (status == GOMOKU_OK)
        status = gomoku_buffer_check(moves, capacity, GOMOKU_MAX_SWAP2_MOVES, count);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(engine, begin_deciding(engine, board, &decision, search));
    return status ? status : gomoku_engine_opening_result(engine, moves, capacity, count);
}
