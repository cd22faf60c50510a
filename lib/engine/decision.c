/*
 * What the engine does at a step follows from the rows after it, and not from the rule's name:
 * stones that the opponent may swap for are made even, and others as strong as they can be.
 */
#include "engine/engine.h"

#include <stdlib.h>

/* Offers are sought in the central 9x9, which has enough distinct ones for any count. */
enum { OFFER_REACH = 4, OFFER_POINTS = (2 * OFFER_REACH + 1) * (2 * OFFER_REACH + 1) };

enum {
    /* The worst of several offers tends to prove worse than it looks, so a count aims this high. */
    DECLARED_SCORE = GOMOKU_EVEN_SCORE,
    /* A count of offers can make up for so much, which lets the patterns vary. */
    MOST_PATTERN_SCORE = 100
};

static const gomoku_row *find_later(const gomoku_row *row, int duty) {
    while (row->duty != GOMOKU_DUTY_PLAY)
        if ((++row)->duty == duty)
            return row;
    return NULL;
}

static gomoku_status answer_with(gomoku_engine *engine, int32_t action) {
    gomoku_answer_clear(&engine->task.answer);
    gomoku_answer_add(&engine->task.answer, action);
    return GOMOKU_OK;
}

static gomoku_status play_found(gomoku_engine *engine, const gomoku_search_result *found) {
    return answer_with(engine, found->move);
}

/* The move of a rank from 0, or of the last one that the search got to. */
static gomoku_search_result ranked(const gomoku_engine *engine, const gomoku_search_result *best,
                                   int rank) {
    gomoku_search_result result = *best;
    gomoku_engine_result(engine, gomoku_min(rank, best->best_count - 1), &result);
    return result;
}

static gomoku_status rank_moves(gomoku_engine *engine, const gomoku_board *board,
                                const int32_t *moves, int count, int ranks, gomoku_sequel *sequel) {
    gomoku_search_options limits = gomoku_task_share(&engine->task, 1);
    limits.include_moves = moves;
    limits.include_count = (size_t)count;
    limits.best_count = ranks;
    return gomoku_task_ask(engine, board, &limits, sequel);
}

/* Lists one point of each kind that may still be offered, from the centre outwards. */
static int list_offers(const gomoku_progress *opening, const gomoku_board *board, int32_t *points) {
    int count = 0;
    for (int index = 0; index < opening->offer_count; index++)
        points[count++] = opening->offers[index];
    for (int distance = 1; distance <= OFFER_REACH; distance++)
        for (int32_t point = 0; point < gomoku_board_point_count(board); point++) {
            bool is_new = board->stones[point] == GOMOKU_EMPTY &&
                          gomoku_distance_from_centre(board, point) == distance;
            for (int index = 0; is_new && index < count; index++)
                is_new = !gomoku_board_offers_are_symmetric(board, points[index], point);
            if (is_new)
                points[count++] = point;
        }
    count -= opening->offer_count;
    for (int index = 0; index < count; index++)
        points[index] = points[index + opening->offer_count];
    return count;
}

static gomoku_status offer_best(gomoku_engine *engine, const gomoku_search_result *best) {
    gomoku_task *task = &engine->task;
    gomoku_progress opening = task->decision.opening;
    int32_t spare[OFFER_POINTS + GOMOKU_MAX_OFFERS] = {0};
    /* A search that is cut short ranks too few. */
    if (best->best_count < gomoku_progress_stones_due(&opening))
        list_offers(&opening, &task->board, spare);
    gomoku_answer_clear(&task->answer);
    for (int rank = 0; opening.row->duty == GOMOKU_DUTY_OFFER; rank++) {
        int32_t point = rank < best->best_count ? ranked(engine, best, rank).move
                                                : spare[rank - best->best_count];
        if (gomoku_progress_check(&opening, &task->board, point) != GOMOKU_OK)
            continue;
        gomoku_progress_advance(&opening, point);
        gomoku_answer_add(&task->answer, point);
    }
    return GOMOKU_OK;
}

static gomoku_status keep_worst(gomoku_engine *engine, const gomoku_search_result *best) {
    return answer_with(engine, ranked(engine, best, GOMOKU_MAX_OFFERS).move);
}

static gomoku_status declare_evenly(gomoku_engine *engine, const gomoku_search_result *best) {
    int chosen = 0;
    for (int rank = 1; rank < best->best_count; rank++)
        if (abs(ranked(engine, best, rank).score - DECLARED_SCORE) <
            abs(ranked(engine, best, chosen).score - DECLARED_SCORE))
            chosen = rank;
    return answer_with(engine, GOMOKU_ACTION_DECLARE - (chosen + 1));
}

/* Whoever chooses last stands no worse than even, so the colour that chooses next is taken. */
static gomoku_status put_off_choice(gomoku_engine *engine) {
    const gomoku_row *next = find_later(engine->task.decision.opening.row, GOMOKU_DUTY_CHOOSE);
    return answer_with(engine, gomoku_action_taking(next->actor));
}

/* White keeps the worst of the offers, so that one is what the position is worth to Black. */
static gomoku_status choose_by_offers(gomoku_engine *engine, const gomoku_search_result *best) {
    const gomoku_row *row = engine->task.decision.opening.row;
    int score = ranked(engine, best, GOMOKU_MAX_OFFERS).score;
    if (!row->branch)
        return answer_with(engine, gomoku_action_taking(score > 0 ? GOMOKU_BLACK : GOMOKU_WHITE));
    return score > GOMOKU_EVEN_SCORE ? answer_with(engine, row->third_way) : put_off_choice(engine);
}

static gomoku_status rank_offers(gomoku_engine *engine, const gomoku_board *board) {
    const gomoku_progress *opening = &engine->task.decision.opening;
    int32_t points[OFFER_POINTS + GOMOKU_MAX_OFFERS];
    int count = list_offers(opening, board, points), duty = opening->row->duty;
    return rank_moves(engine, board, points, count, opening->offers_wanted - opening->offer_count,
                      duty == GOMOKU_DUTY_OFFER     ? offer_best
                      : duty == GOMOKU_DUTY_DECLARE ? declare_evenly
                                                    : choose_by_offers);
}

static gomoku_status after_fourth_move(gomoku_engine *engine, const gomoku_search_result *fourth) {
    gomoku_board board = engine->task.board;
    gomoku_board_play(&board, fourth->move);
    return rank_offers(engine, &board);
}

static gomoku_status look_to_offers(gomoku_engine *engine) {
    const gomoku_board *board = &engine->task.board;
    return board->turn == GOMOKU_BLACK ? rank_offers(engine, board)
                                       : gomoku_task_ask_share(engine, board, 2, after_fourth_move);
}

static gomoku_status place_evenly(gomoku_engine *engine, const gomoku_progress *opening,
                                  int32_t first_action) {
    gomoku_task *task = &engine->task;
    int stones = gomoku_progress_stones_due(opening);
    uint64_t random = task->seed ^ task->board.hash;
    if (stones > 1 && find_later(opening->row, GOMOKU_DUTY_DECLARE))
        return gomoku_even_begin(engine, opening, stones,
                                 gomoku_random_below(&random, MOST_PATTERN_SCORE));
    /* Few clusters of free stones are even, so they need the sieves that make whole openings. */
    if (stones == 1 || opening->row->most != GOMOKU_NO_LIMIT)
        return gomoku_even_begin(engine, opening, stones, 0);
    return gomoku_balance_begin(engine, random,
                                (gomoku_balance_goal){.stones = stones,
                                                      .least_stones = stones,
                                                      .first_action = first_action});
}

static gomoku_status choose_colour(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_task *task = &engine->task;
    gomoku_decision *decision = &task->decision;
    int mover = task->board.turn;
    gomoku_answer_clear(&task->answer);
    if (!decision->lists_moves)
        gomoku_answer_add(&task->answer,
                          gomoku_action_taking(found->score >= 0 ? mover : gomoku_opponent(mover)));
    else if (found->score >= 0)
        gomoku_answer_add(&task->answer, found->move);
    /* An even opening is one that the opponent has prepared: two more stones leave that behind. */
    const gomoku_row *row = decision->opening.row;
    if (!row->branch || abs(found->score) > GOMOKU_EVEN_SCORE || gomoku_task_is_spent(task))
        return GOMOKU_OK;
    gomoku_progress_advance(&decision->opening, row->third_way);
    return place_evenly(engine, &decision->opening,
                        decision->lists_moves ? GOMOKU_MOVE_NONE : row->third_way);
}

static gomoku_status begin_choice(gomoku_engine *engine, const gomoku_row *row) {
    if (row->third_way == GOMOKU_ACTION_MAKE_OFFERS)
        return look_to_offers(engine);
    if (find_later(row, GOMOKU_DUTY_CHOOSE))
        return put_off_choice(engine);
    if (find_later(row, GOMOKU_DUTY_OFFER))
        return look_to_offers(engine);
    return gomoku_task_ask_share(engine, &engine->task.board, row->branch ? 2 : 1, choose_colour);
}

static gomoku_status begin_move(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    const gomoku_progress *opening = &task->decision.opening;
    gomoku_search_options limits = task->limits;
    int32_t barred[GOMOKU_MAX_POINTS], allowed = GOMOKU_MOVE_NONE;
    int points = gomoku_board_point_count(&task->board), count = 0;
    for (int32_t point = 0; point < points; point++)
        if (gomoku_progress_check(opening, &task->board, point) == GOMOKU_ERROR_ZONE)
            barred[count++] = point;
        else
            allowed = point;
    if (count == points - 1)
        return answer_with(engine, allowed);
    limits.exclude_moves = barred;
    limits.exclude_count = (size_t)count;
    return gomoku_task_ask_move(engine, &task->board, &limits, play_found);
}

static gomoku_status begin_step(gomoku_engine *engine) {
    const gomoku_progress *opening = &engine->task.decision.opening;
    int32_t offers[GOMOKU_MAX_OFFERS];
    switch (opening->row->duty) {
    case GOMOKU_DUTY_PLACE:
        return place_evenly(engine, opening, GOMOKU_MOVE_NONE);
    case GOMOKU_DUTY_CHOOSE:
        return begin_choice(engine, opening->row);
    case GOMOKU_DUTY_KEEP:
        for (int index = 0; index < opening->offer_count; index++)
            offers[index] = opening->offers[index];
        return opening->offer_count == 1
                   ? answer_with(engine, offers[0])
                   : rank_moves(engine, &engine->task.board, offers, opening->offer_count,
                                opening->offer_count, keep_worst);
    default:
        return look_to_offers(engine);
    }
}

gomoku_status gomoku_decision_begin(gomoku_engine *engine, const gomoku_board *board,
                                    const gomoku_decision *decision,
                                    const gomoku_search_options *limits) {
    const gomoku_row *row = decision->opening.row;
    bool is_move = row->duty == GOMOKU_DUTY_PLAY ||
                   (row->duty == GOMOKU_DUTY_PLACE && !find_later(row, GOMOKU_DUTY_CHOOSE));
    gomoku_status status =
        (is_move ? gomoku_task_open : gomoku_task_open_shared)(engine, board, limits);
    if (status != GOMOKU_OK)
        return status;
    engine->task.decision = *decision;
    engine->task.answer.count = GOMOKU_NO_ANSWER;
    status = is_move ? begin_move(engine) : begin_step(engine);
    return gomoku_task_launch(engine, GOMOKU_TASK_OPENING, status);
}
