/*
 * Random clusters of stones pass through three sieves, each dearer than the last: the static value,
 * a short search and a long one. The first to pass all three is taken, or else the one that got
 * furthest.
 */
#include "engine/engine.h"
#include "eval/pattern_value.h"

#include <stdlib.h>

enum {
    MAX_ROUNDS = 64,
    DRAWS_PER_ROUND = 6, /* clusters compared by static value for each short search */
    TRIES_PER_STONE = 32,
    TRIES_PER_WIDENING = 4,
    LEAST_RADIUS = 2,
    MOST_RADIUS = 4,
    SHORT_SEARCH_PARTS = 32,
    LONG_SEARCH_PARTS = 5,
    /* Unevenness is a score's distance from the goal, plus these. */
    UNCONFIRMED = 2 * GOMOKU_EVEN_SCORE,
    TACTICAL = GOMOKU_SCORE_WIN,
    UNUSABLE = INT32_MAX
};

static int random_between(uint64_t *random, int least, int most) {
    return least + gomoku_random_below(random, most - least + 1);
}

/* How far the score of the side to move after the stones is from the goal. */
static int miss(const gomoku_balance *balance, int score) {
    return abs((balance->goal.stones % 2 == 0 ? score : -score) - balance->goal.score);
}

/* Beside the last move if there is one; else anywhere but on the edge. */
static int32_t choose_centre(const gomoku_board *board, uint64_t *random) {
    if (gomoku_board_last_move(board) >= 0)
        return gomoku_board_last_move(board);
    int x = random_between(random, 1, board->rules.width - 2);
    return gomoku_board_point(board, x, random_between(random, 1, board->rules.height - 2));
}

/* Plays a random stone within `radius` of `centre` that does not end the game. */
static int32_t play_near(gomoku_board *board, uint64_t *random, int32_t centre, int radius) {
    for (int tries = 0; tries < TRIES_PER_STONE; tries++) {
        int reach = radius + tries / TRIES_PER_WIDENING;
        int x = centre % board->rules.width + random_between(random, -reach, reach);
        int y = centre / board->rules.width + random_between(random, -reach, reach);
        int32_t move = gomoku_board_point(board, x, y);
        if (gomoku_board_play(board, move) != GOMOKU_OK)
            continue;
        if (gomoku_board_ending(board) == GOMOKU_ENDING_NONE)
            return move;
        gomoku_board_undo(board);
    }
    return GOMOKU_MOVE_NONE;
}

/* Whether play would start with forced moves, which a short search cannot weigh. */
static bool is_tactical(const gomoku_position *position) {
    for (int colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++)
        for (int threat = GOMOKU_THREAT_FOUR_THREE; threat <= GOMOKU_THREAT_FIVE; threat++)
            if (gomoku_position_count(position, colour, threat) > 0)
                return true;
    return false;
}

/* The position must be that of the task's board, and is left so. */
static gomoku_cluster draw_cluster(gomoku_task *task, gomoku_position *position, int32_t centre) {
    gomoku_balance *balance = &task->balance;
    gomoku_board board = task->board;
    gomoku_cluster drawn = {.unevenness = UNUSABLE};
    int radius = random_between(&balance->random, LEAST_RADIUS, MOST_RADIUS);
    for (int stone = 0; stone < balance->goal.stones; stone++) {
        drawn.moves[stone] = play_near(&board, &balance->random, centre, radius);
        if (drawn.moves[stone] == GOMOKU_MOVE_NONE)
            return drawn;
    }
    for (int stone = 0; stone < balance->goal.stones; stone++)
        gomoku_position_play(position, gomoku_cell_of(&board.rules, drawn.moves[stone]));
    drawn.unevenness =
        miss(balance, gomoku_pattern_value(position)) + (is_tactical(position) ? TACTICAL : 0);
    while (position->ply_count > 0)
        gomoku_position_undo(position);
    return drawn;
}

static gomoku_cluster draw_likely_cluster(gomoku_engine *engine) {
    gomoku_task *task = &engine->task;
    /* No search is open, so the first worker's position is free. */
    gomoku_position *position = &engine->search.workers->position;
    gomoku_position_load(position, &task->board);
    int32_t centre = choose_centre(&task->board, &task->balance.random);
    gomoku_cluster best = {.unevenness = UNUSABLE};
    for (int draw = 0; draw < DRAWS_PER_ROUND; draw++) {
        gomoku_cluster drawn = draw_cluster(task, position, centre);
        if (drawn.unevenness < best.unevenness)
            best = drawn;
    }
    return best;
}

static gomoku_status search_cluster(gomoku_engine *engine, int parts, gomoku_sequel *sequel) {
    const gomoku_balance *balance = &engine->task.balance;
    gomoku_board board = engine->task.board;
    for (int stone = 0; stone < balance->goal.stones; stone++)
        gomoku_board_play(&board, balance->drawn.moves[stone]);
    return gomoku_task_ask_share(engine, &board, parts, sequel);
}

static gomoku_status answer(gomoku_task *task) {
    const gomoku_balance *balance = &task->balance;
    gomoku_answer_clear(&task->answer);
    if (balance->goal.first_action != GOMOKU_MOVE_NONE)
        gomoku_answer_add(&task->answer, balance->goal.first_action);
    for (int stone = 0; stone < balance->goal.stones; stone++)
        gomoku_answer_add(&task->answer, balance->best.moves[stone]);
    return GOMOKU_OK;
}

static gomoku_sequel after_short_search;

static gomoku_status begin_round(gomoku_engine *engine) {
    gomoku_balance *balance = &engine->task.balance;
    while (balance->round++ < MAX_ROUNDS) {
        balance->drawn = draw_likely_cluster(engine);
        if (balance->drawn.unevenness != UNUSABLE) {
            balance->tactical_penalty = balance->drawn.unevenness >= TACTICAL ? TACTICAL : 0;
            return search_cluster(engine, SHORT_SEARCH_PARTS, after_short_search);
        }
    }
    if (balance->best.unevenness != UNUSABLE)
        return answer(&engine->task);
    gomoku_balance_goal shorter = balance->goal;
    if (--shorter.stones >= shorter.least_stones)
        return gomoku_balance_begin(engine, balance->random, shorter);
    return engine->task.answer.count == GOMOKU_NO_ANSWER ? GOMOKU_ERROR_POSITION : GOMOKU_OK;
}

static gomoku_status end_round(gomoku_engine *engine) {
    gomoku_balance *balance = &engine->task.balance;
    if (balance->drawn.unevenness < balance->best.unevenness)
        balance->best = balance->drawn;
    if (balance->best.unevenness <= GOMOKU_EVEN_SCORE || gomoku_task_is_spent(&engine->task))
        return answer(&engine->task);
    return begin_round(engine);
}

static gomoku_status after_long_search(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_balance *balance = &engine->task.balance;
    if (found->depth >= balance->short_depth || found->verdict != GOMOKU_VERDICT_UNKNOWN)
        balance->drawn.unevenness = balance->tactical_penalty + miss(balance, found->score);
    return end_round(engine);
}

static gomoku_status after_short_search(gomoku_engine *engine, const gomoku_search_result *found) {
    gomoku_balance *balance = &engine->task.balance;
    balance->drawn.unevenness =
        balance->tactical_penalty + miss(balance, found->score) + UNCONFIRMED;
    balance->short_depth = found->depth;
    if (miss(balance, found->score) > GOMOKU_EVEN_SCORE || gomoku_task_is_spent(&engine->task))
        return end_round(engine);
    return search_cluster(engine, LONG_SEARCH_PARTS, after_long_search);
}

gomoku_status gomoku_balance_begin(gomoku_engine *engine, uint64_t random,
                                   gomoku_balance_goal goal) {
    gomoku_balance *balance = &engine->task.balance;
    balance->random = random;
    balance->goal = goal;
    balance->round = 0;
    balance->best.unevenness = UNUSABLE;
    return begin_round(engine);
}
