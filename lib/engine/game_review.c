/*
 * Which position a game review looks at next, and how hard. It goes twice through the game from
 * its end, at a glance and then briefly, and spends the rest where the values are most in doubt.
 */
#include "engine/clock.h"
#include "engine/engine.h"

#include <stdlib.h>

enum {
    DEFAULT_NODES_A_MOVE = 20000,
    GLANCE_NODES = 256,

    /* A look's effort is in these parts of the limit for a move. A glance has none. */
    EFFORT_PARTS = 4,
    EFFORT_GROWTH = 3, /* from one look at a position to the next */
    LOOKS_AT_ALL = 2,
    MOST_LOOKS = 6,

    /* How far a rival's score may be off. */
    SCORE_MARGIN = 3 * GOMOKU_SCORE_PER_LOGIT / 2,
    CHANCE_SCALE = 1000,
    /* A move that seems to give up chances is likelier than others to be misjudged. */
    SWING_WEIGHT = 4,
    /* However bad the rival seems, the mover may have a win that has not been seen. */
    HOPE_DIVISOR = 16,
    NO_POSITION = -1,
};

/* Far beyond any review, and far from overflow. */
#define MOST_LIMIT (INT64_C(1) << 40)

/* Like a winning chance, but in integers and with long tails, since a sure score can be wrong. */
static int rough_chance(int score) {
    return CHANCE_SCALE * score / (abs(score) + SCORE_MARGIN);
}

static bool is_proven(int score) {
    return gomoku_is_win(score) || gomoku_is_loss(score);
}

/* Whether a further look could change the position's value. */
static bool is_open(const gomoku_game_review *review, int index) {
    const gomoku_note *note = &review->notes[index];
    return note->length > 0 && !note->is_draw && !is_proven(note->rival_score) &&
           !gomoku_is_win(note->value);
}

static int swing_at(const gomoku_game_review *review, int index) {
    if (index == review->move_count)
        return 0;
    return rough_chance(review->notes[index].value) -
           rough_chance(gomoku_notes_played_score(review, index));
}

/* How much of the review rests on a position's rival. */
static int doubt_at(const gomoku_game_review *review, int index) {
    int rival = review->notes[index].rival_score, played = gomoku_notes_played_score(review, index);
    int range = rough_chance(gomoku_max(played, rival + SCORE_MARGIN)) -
                rough_chance(gomoku_max(played, rival - SCORE_MARGIN));
    int hope = (CHANCE_SCALE - rough_chance(gomoku_max(played, rival))) / HOPE_DIVISOR;
    return 1 + range + hope + SWING_WEIGHT * swing_at(review, index);
}

static int effort_of(int look) {
    int effort = look > 0;
    while (--look > 0)
        effort *= EFFORT_GROWTH;
    return effort;
}

/* Out of EFFORT_PARTS for each move. */
static int64_t effort_spent(const gomoku_task *task) {
    const gomoku_search_options *limits = &task->limits;
    int64_t by_nodes = 0, by_time = 0;
    if (limits->nodes != GOMOKU_NO_LIMIT)
        by_nodes = EFFORT_PARTS * task->game_review.nodes_spent / (limits->nodes + 1);
    if (limits->time_ms != GOMOKU_NO_LIMIT)
        by_time =
            EFFORT_PARTS * gomoku_timing_elapsed(&task->timing) / (1000 * limits->time_ms + 1);
    return by_nodes > by_time ? by_nodes : by_time;
}

/* The position with the most doubt for the effort of its next look, if that effort is left. */
static int most_doubtful(const gomoku_game_review *review, int64_t effort_left) {
    int chosen = NO_POSITION, most = -1;
    for (int index = review->move_count; index >= 0; index--) {
        int looks = review->notes[index].looks, effort = effort_of(looks);
        if (!is_open(review, index) || looks == MOST_LOOKS || effort > effort_left)
            continue;
        int worth = doubt_at(review, index) * effort_of(MOST_LOOKS) / gomoku_max(effort, 1);
        if (worth > most) {
            most = worth;
            chosen = index;
        }
    }
    return chosen;
}

static int choose_position(const gomoku_task *task, int64_t effort_left) {
    const gomoku_game_review *review = &task->game_review;
    if (review->first_known > 0)
        return review->first_known - 1;
    for (int index = review->move_count; index >= 0; index--)
        if (review->notes[index].looks < LOOKS_AT_ALL && is_open(review, index))
            return index;
    bool has_budget =
        task->limits.nodes != GOMOKU_NO_LIMIT || task->limits.time_ms != GOMOKU_NO_LIMIT;
    return has_budget ? most_doubtful(review, effort_left) : NO_POSITION;
}

static gomoku_search_options limits_of_look(const gomoku_task *task) {
    gomoku_search_options limits = task->limits;
    int effort = task->game_review.effort;
    if (effort == 0) {
        limits.nodes = GLANCE_NODES;
        limits.time_ms = GOMOKU_NO_LIMIT;
        limits.depth = limits.depth == 0 ? 1 : limits.depth;
        return limits;
    }
    if (limits.nodes != GOMOKU_NO_LIMIT)
        limits.nodes = limits.nodes * effort / EFFORT_PARTS;
    if (limits.time_ms != GOMOKU_NO_LIMIT)
        limits.time_ms = limits.time_ms * effort / EFFORT_PARTS;
    return limits;
}

static gomoku_status take_rival(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_task *task = &engine->task;
    gomoku_game_review *review = &task->game_review;
    int64_t nodes = engine->search.workers->nodes;
    review->nodes_spent += nodes;
    /* A search that was cut short may know less than the look before it. */
    bool is_cut_short = gomoku_atomic_load(&task->stop) || found->depth == 0 ||
                        (nodes < GLANCE_NODES && found->depth != task->limits.depth);
    if (review->effort == 0 || found->verdict != GOMOKU_VERDICT_UNKNOWN || !is_cut_short) {
        int32_t line[GOMOKU_MAX_PLY];
        size_t length = 0;
        gomoku_engine_line(engine, 0, line, GOMOKU_MAX_PLY, &length);
        gomoku_rated_move rival = {found->move, found->score,
                                   found->verdict == GOMOKU_VERDICT_DRAW};
        gomoku_notes_set_rival(engine, review->index, &rival, line, length);
    }
    if (review->effort == 0 || !review->prover || !is_open(review, review->index) ||
        gomoku_atomic_load(&task->stop))
        return gomoku_game_review_go_on(engine);
    gomoku_search_options limits = limits_of_look(task);
    return gomoku_game_review_solve(engine, &limits);
}

/* Fails with GOMOKU_ERROR_NO_MOVES if the move that was played is the only one. */
static gomoku_status look_at(gomoku_engine *engine, int index) {
    gomoku_game_review *review = &engine->task.game_review;
    review->index = index;
    review->effort = effort_of(review->notes[index].looks++);
    gomoku_board board;
    gomoku_notes_board(engine, index, &board);
    int32_t played = review->notes[index].played;
    gomoku_search_options limits = limits_of_look(&engine->task);
    limits.exclude_moves = &played;
    limits.exclude_count = played >= 0;
    return gomoku_task_ask(engine, &board, &limits, take_rival);
}

static void set_progress(gomoku_game_review *review, double progress) {
    gomoku_lock(&review->lock);
    review->progress = progress;
    gomoku_unlock(&review->lock);
}

/* The share of the budget that is spent or, without one, of the positions. It is under 1. */
static double measure_progress(const gomoku_task *task, int64_t spent, int64_t budget) {
    const gomoku_game_review *review = &task->game_review;
    int looked = 0;
    for (int index = review->first_known; index <= review->move_count; index++)
        looked += review->notes[index].looks >= LOOKS_AT_ALL;
    if (task->limits.nodes == GOMOKU_NO_LIMIT && task->limits.time_ms == GOMOKU_NO_LIMIT)
        return (double)looked / (review->move_count + 2);
    return (double)gomoku_min64(spent, budget) / (double)(budget + 1);
}

gomoku_status gomoku_game_review_go_on(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    gomoku_game_review *review = &task->game_review;
    int64_t budget = (int64_t)EFFORT_PARTS * review->move_count, spent = effort_spent(task);
    while (review->first_known > 0 || !gomoku_atomic_load(&task->stop)) {
        int index = choose_position(task, budget - spent);
        set_progress(review, index == NO_POSITION ? 1 : measure_progress(task, spent, budget));
        if (index == NO_POSITION)
            break;
        gomoku_status status = look_at(engine, index);
        if (status != GOMOKU_ERROR_NO_MOVES)
            return status;
        gomoku_rated_move none = {GOMOKU_MOVE_NONE, -GOMOKU_INFINITE_SCORE, false};
        gomoku_notes_set_rival(engine, index, &none, NULL, 0);
    }
    return GOMOKU_OK;
}

gomoku_status gomoku_engine_begin_game_review(gomoku_engine *engine, const gomoku_board *board,
                                              const gomoku_search_options *options) {
    gomoku_search_options limits;
    gomoku_status status = board ? gomoku_engine_check_idle(engine) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_limits_read_plain(options, GOMOKU_NO_LIMIT, DEFAULT_NODES_A_MOVE, &limits);
    if (status != GOMOKU_OK)
        return status;
    if (!gomoku_notes_fit(engine, board))
        return GOMOKU_ERROR_MEMORY_CAP;
    gomoku_board start = *board;
    while (gomoku_board_undo(&start) == GOMOKU_OK)
        continue;
    status = gomoku_task_open_shared(engine, &start, &limits);
    if (status != GOMOKU_OK)
        return status;
    gomoku_notes_open(engine, board);
    gomoku_task *task = &engine->task;
    gomoku_task_be_impartial(engine);
    task->limits.nodes = gomoku_min64(task->limits.nodes, MOST_LIMIT);
    task->game_review.nodes_spent = 0;
    gomoku_game_review_open_solver(engine);
    return gomoku_task_launch(engine, GOMOKU_TASK_GAME_REVIEW, gomoku_game_review_go_on(engine));
}

gomoku_status gomoku_engine_review_game(gomoku_engine *engine, const gomoku_board *board,
                                        const gomoku_search_options *options) {
    return gomoku_task_complete(engine, gomoku_engine_begin_game_review(engine, board, options));
}
