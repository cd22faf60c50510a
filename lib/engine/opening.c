/* The tasks whose answer is a list of opening moves: an even opening, and a decision of Swap2. */
#include "engine/engine.h"

#include <stdlib.h>

enum { OPENING_NODES = 4000, SWAP2_TIME_MS = 1000 };

/* The stones of Swap2's first proposal, and those that may be added to it. */
enum { FIRST_STONES = 3, ADDED_STONES = 2 };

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
        engine->task.balance.move_count = GOMOKU_NO_ANSWER;
    return status;
}

gomoku_status gomoku_engine_opening_result(const gomoku_engine *engine, int32_t *moves,
                                           size_t capacity, size_t *count) {
    gomoku_status status = gomoku_task_check_answer(engine, GOMOKU_TASK_OPENING);
    if (status != GOMOKU_OK)
        return status;
    const gomoku_balance *answer = &engine->task.balance;
    if (answer->move_count == GOMOKU_NO_ANSWER)
        return GOMOKU_ERROR_NO_RESULT;
    return gomoku_buffer_fill(moves, capacity, count, answer->moves, (size_t)answer->move_count,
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
        chosen->max_moves > GOMOKU_MAX_OPENING_MOVES)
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
    status = gomoku_balance_begin(engine, random, length, chosen.min_moves);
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

static gomoku_status check_swap2(const gomoku_engine *engine, const gomoku_board *board) {
    if (!engine || !board)
        return GOMOKU_ERROR_NULL;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    int stones = count_stones(board);
    bool fits = board->turn == GOMOKU_BLACK
                    ? stones == 0
                    : stones == FIRST_STONES || stones == FIRST_STONES + ADDED_STONES;
    return fits ? GOMOKU_OK : GOMOKU_ERROR_POSITION;
}

static gomoku_status propose(gomoku_engine *engine, int stones) {
    return gomoku_balance_begin(engine, engine->task.seed ^ engine->task.board.hash, stones,
                                stones);
}

static gomoku_status choose_side(gomoku_engine *engine, const gomoku_search_result *white) {
    gomoku_task *task = &engine->task;
    task->balance.moves[0] = white->move;
    task->balance.move_count = white->score >= 0;
    /* An even opening is one that the opponent has prepared: two more stones leave that behind. */
    bool adds = count_stones(&task->board) == FIRST_STONES &&
                abs(white->score) <= GOMOKU_EVEN_SCORE && !gomoku_task_is_spent(task);
    return adds ? propose(engine, ADDED_STONES) : GOMOKU_OK;
}

gomoku_status gomoku_engine_begin_swap2(gomoku_engine *engine, const gomoku_board *board,
                                        const gomoku_search_options *search) {
    gomoku_status status = check_swap2(engine, board);
    if (status == GOMOKU_OK)
        status = open_task(engine, board, search, SWAP2_TIME_MS, GOMOKU_NO_LIMIT);
    if (status != GOMOKU_OK)
        return status;
    int stones = count_stones(board);
    status = stones == 0 ? propose(engine, FIRST_STONES)
                         : gomoku_task_ask_share(engine, board, stones == FIRST_STONES ? 2 : 1,
                                                 choose_side);
    return gomoku_task_launch(engine, GOMOKU_TASK_OPENING, status);
}

gomoku_status gomoku_engine_decide_swap2(gomoku_engine *engine, const gomoku_board *board,
                                         const gomoku_search_options *search, int32_t *moves,
                                         size_t capacity, size_t *count) {
    gomoku_status status = check_swap2(engine, board);
    if (status == GOMOKU_OK)
        status = gomoku_buffer_check(moves, capacity, GOMOKU_MAX_SWAP2_MOVES, count);
    if (status == GOMOKU_OK)
        status = gomoku_task_complete(engine, gomoku_engine_begin_swap2(engine, board, search));
    return status ? status : gomoku_engine_opening_result(engine, moves, capacity, count);
}
