/*
 * Successive halving: every candidate gets a short search, and the best quarter go on to a longer
 * one. Ranking all moves in one search would cost the square of their number.
 */
#include "engine/engine.h"

#include <stdlib.h>

enum {
    KEPT_ONE_IN = 4,
    LEAST_CANDIDATES = 8,
    /* What a candidate costs over all rounds if its first search is to see one move ahead. */
    NODES_PER_CANDIDATE = 150,
    MS_PER_CANDIDATE = 6,
    DRAWS_PER_CANDIDATE = 8,
    TRIES_PER_STONE = 64,
    TRIES_PER_WIDENING = 8,
    NEAR = 2,
    MOST_WIDENING = 3,
    UNJUDGED = UINT16_MAX
};

typedef struct draw {
    uint64_t random;
    const gomoku_progress *opening;
    uint32_t first_rows[GOMOKU_MAX_SIZE];
    int radius;
} draw;

/* A random stone, or on an empty board a point at which the first may stand. */
static int32_t draw_anchor(const gomoku_board *board, draw *how) {
    int points = gomoku_board_point_count(board), stones = points - board->empty_count;
    if (stones == 0)
        return how->opening && how->opening->row->most != GOMOKU_NO_LIMIT
                   ? gomoku_board_centre(board)
                   : gomoku_random_below(&how->random, points);
    int32_t point = -1;
    for (int left = gomoku_random_below(&how->random, stones); left >= 0;)
        left -= board->stones[++point] != GOMOKU_EMPTY;
    return point;
}

static bool play_drawn(gomoku_board *board, draw *how, int stone, int16_t *played) {
    gomoku_progress opening = how->opening ? *how->opening : (gomoku_progress){0};
    for (int earlier = 0; how->opening && earlier < stone; earlier++)
        opening.row++;
    int radius = board->empty_count == gomoku_board_point_count(board) ? 0 : how->radius;
    for (int tries = 0; tries < TRIES_PER_STONE; tries++) {
        int32_t anchor = draw_anchor(board, how);
        int reach = radius + tries / TRIES_PER_WIDENING, width = board->rules.width;
        int x = anchor % width - reach + gomoku_random_below(&how->random, 2 * reach + 1);
        int y = anchor / width - reach + gomoku_random_below(&how->random, 2 * reach + 1);
        int32_t move = gomoku_board_point(board, x, y);
        if (move < 0 || (stone == 0 && !(how->first_rows[y] >> x & 1)) ||
            (how->opening && gomoku_progress_check(&opening, board, move) != GOMOKU_OK) ||
            gomoku_board_play(board, move) != GOMOKU_OK)
            continue;
        *played = (int16_t)move;
        if (board->ending == GOMOKU_ENDING_NONE)
            return true;
        gomoku_board_undo(board);
    }
    return false;
}

static int affordable_candidates(const gomoku_search_options *limits) {
    int64_t count = GOMOKU_MAX_EVEN_CANDIDATES;
    if (limits->nodes != GOMOKU_NO_LIMIT)
        count = gomoku_min64(count, limits->nodes / NODES_PER_CANDIDATE);
    if (limits->time_ms != GOMOKU_NO_LIMIT)
        count = gomoku_min64(count, limits->time_ms / MS_PER_CANDIDATE);
    return gomoku_max((int)count, LEAST_CANDIDATES);
}

/* No two lead to the same position or its mirror image. Later ones lie further from the stones. */
static void draw_candidates(gomoku_task *task, draw *how) {
    gomoku_even *even = &task->even;
    uint64_t hashes[GOMOKU_MAX_EVEN_CANDIDATES];
    int wanted = affordable_candidates(&task->limits), draws = wanted * DRAWS_PER_CANDIDATE;
    even->count = 0;
    for (int drawn = 0; drawn < draws && even->count < wanted; drawn++) {
        gomoku_board board = task->board;
        gomoku_even_candidate *next = &even->candidates[even->count];
        how->radius = NEAR + drawn * MOST_WIDENING / draws;
        int stone = 0, twin = 0;
        while (stone < even->stones && play_drawn(&board, how, stone, &next->moves[stone]))
            stone++;
        hashes[even->count] = gomoku_board_canonical_hash(&board, NULL);
        while (hashes[twin] != hashes[even->count])
            twin++;
        next->miss = UNJUDGED;
        even->count += stone == even->stones && twin == even->count;
    }
}

static void sort_candidates(gomoku_even *even) {
    for (int index = 1; index < even->count; index++) {
        gomoku_even_candidate moved = even->candidates[index];
        int place = index;
        for (; place > 0 && even->candidates[place - 1].miss > moved.miss; place--)
            even->candidates[place] = even->candidates[place - 1];
        even->candidates[place] = moved;
    }
}

static int survivors(int count) {
    return (count + KEPT_ONE_IN - 1) / KEPT_ONE_IN;
}

static gomoku_sequel judge_candidate;

static gomoku_status go_on(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    gomoku_even *even = &task->even;
    bool is_spent = gomoku_task_is_spent(task);
    if (even->index == even->count || is_spent) {
        sort_candidates(even);
        even->count = is_spent ? 1 : survivors(even->count);
        even->index = 0;
    }
    const int16_t *moves = even->candidates[even->index].moves;
    if (even->count == 1) {
        gomoku_answer_clear(&task->answer);
        for (int stone = 0; stone < even->stones; stone++)
            gomoku_answer_add(&task->answer, moves[stone]);
        return GOMOKU_OK;
    }
    gomoku_board board = task->board;
    for (int stone = 0; stone < even->stones; stone++)
        gomoku_board_play(&board, moves[stone]);
    return gomoku_task_ask_share(engine, &board, even->rounds * even->count, judge_candidate);
}

static gomoku_status judge_candidate(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_even *even = &engine->task.even;
    gomoku_even_candidate *judged = &even->candidates[even->index++];
    /* A search that got nowhere also scores zero. */
    if (found->depth > 0 || found->score != 0 || found->verdict != GOMOKU_VERDICT_UNKNOWN)
        judged->miss =
            (uint16_t)abs((even->stones % 2 ? -found->score : found->score) - even->target);
    return go_on(engine);
}

gomoku_status gomoku_even_begin(gomoku_engine *engine, const gomoku_progress *opening, int stones,
                                int target) {
    gomoku_task *task = &engine->task;
    gomoku_even *even = &task->even;
    draw how = {.random = task->seed ^ task->board.hash, .opening = opening};
    gomoku_status status = gomoku_find_allowed_rows(&task->board, &task->limits, how.first_rows);
    if (status != GOMOKU_OK)
        return status;
    task->limits.include_count = task->limits.exclude_count = 0;
    even->stones = stones;
    even->target = target;
    even->index = even->rounds = 0;
    draw_candidates(task, &how);
    for (int count = even->count; count > 1; count = survivors(count))
        even->rounds++;
    return even->count > 0 ? go_on(engine) : GOMOKU_ERROR_POSITION;
}
