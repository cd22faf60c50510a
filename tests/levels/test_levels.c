/* Weak levels must err as people do. The ladder itself is measured with gomoku-match. */
#include "support/boards.h"
#include "support/check.h"

#include <stdlib.h>

enum { SIZE = 15, NEAR = 3 };

static gomoku_engine *engine;

static void create_engine(void) {
    CHECK_OK(gomoku_engine_create(NULL, &engine));
}

static void destroy_engine(void) {
    gomoku_engine_destroy(engine);
}

TestSuite(levels, .init = create_engine, .fini = destroy_engine);

static gomoku_search_result think(const gomoku_board *board, int level, int seed) {
    gomoku_search_options unlimited;
    gomoku_search_options_init(&unlimited, sizeof unlimited);
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, level));
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_SEED, seed));
    CHECK_OK(gomoku_engine_search(engine, board, &unlimited, &result));
    return result;
}

static bool wins_at(const gomoku_board *board, int32_t colour, int32_t point) {
    gomoku_board *trial = NULL;
    CHECK_OK(gomoku_board_clone(board, &trial));
    gomoku_board_set_turn(trial, colour);
    bool wins =
        gomoku_board_play(trial, point) == GOMOKU_OK && gomoku_board_winner(trial) == colour;
    gomoku_board_destroy(trial);
    return wins;
}

static bool can_win(const gomoku_board *board, int32_t colour) {
    for (int32_t point = 0; point < SIZE * SIZE; point++)
        if (wins_at(board, colour, point))
            return true;
    return false;
}

static bool is_near_a_stone(const gomoku_board *board, int32_t move) {
    for (int32_t point = 0; point < SIZE * SIZE; point++)
        if (gomoku_board_stone(board, point) != GOMOKU_EMPTY &&
            abs(point % SIZE - move % SIZE) <= NEAR && abs(point / SIZE - move / SIZE) <= NEAR)
            return true;
    return false;
}

static void check_is_human(const gomoku_board *board, int32_t move) {
    int32_t mover = gomoku_board_turn(board);
    int32_t opponent = GOMOKU_BLACK + GOMOKU_WHITE - mover;
    if (can_win(board, mover))
        CHECK(wins_at(board, mover, move), "a five was left unplayed");
    else if (can_win(board, opponent))
        CHECK(wins_at(board, opponent, move), "a four was left unblocked");
    CHECK(is_near_a_stone(board, move), "a move far from the play");
}

/* Returns the winner. */
static int32_t play_game(int black_level, int white_level, int seed) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, SIZE, "h8");
    while (!gomoku_board_ending(board)) {
        int level = gomoku_board_turn(board) == GOMOKU_BLACK ? black_level : white_level;
        int32_t move = think(board, level, seed).move;
        check_is_human(board, move);
        CHECK_OK(gomoku_board_play(board, move));
    }
    int32_t winner = gomoku_board_winner(board);
    gomoku_board_destroy(board);
    return winner;
}

Test(levels, three_steps_up_win_most_games_and_no_move_is_absurd) {
    enum { PAIRS = 10 };
    for (int level = 1; level <= 3; level++) {
        int wins = 0;
        for (int seed = 0; seed < PAIRS; seed++)
            wins += (play_game(level + 3, level, seed) == GOMOKU_BLACK) +
                    (play_game(level, level + 3, seed) == GOMOKU_WHITE);
        cr_assert_gt(wins, PAIRS, "level %d won %d games of %d", level + 3, wins, 2 * PAIRS);
    }
}

/* How often, in 40 seeds, White leaves Black a fork that a strong level turns into a win. */
static int count_overlooked_forks(int level) {
    int overlooked = 0;
    gomoku_board *board =
        set_up_board(GOMOKU_RULE_FREESTYLE, SIZE, "e8f8g8h6h7", "d8h12m3m5", GOMOKU_WHITE);
    for (int seed = 0; seed < 40; seed++) {
        CHECK_OK(gomoku_board_play(board, think(board, level, seed).move));
        gomoku_search_result reply = think(board, 7, seed);
        overlooked += reply.verdict == GOMOKU_VERDICT_WIN && reply.distance <= 5;
        CHECK_OK(gomoku_board_undo(board));
    }
    gomoku_board_destroy(board);
    return overlooked;
}

Test(levels, level_1_overlooks_a_fork_that_level_7_sees) {
    cr_assert_geq(count_overlooked_forks(1), 4);
    cr_assert_eq(count_overlooked_forks(7), 0);
}

Test(levels, each_level_below_10_ends_by_its_own_node_limit_and_repeats) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, SIZE, "h8i9h9h10");
    for (int level = 1; level < 10; level++) {
        gomoku_search_result first = think(board, level, 1);
        think(board, 8, 2);
        gomoku_search_result again = think(board, level, 1);
        cr_assert_leq(first.nodes, level <= 5 ? 2000 : 31000);
        CHECK_EQUAL(again.nodes, first.nodes);
        CHECK_EQUAL(again.move, first.move);
    }
    gomoku_board_destroy(board);
}

Test(levels, the_ladder_starts_at_zero_and_rises) {
    CHECK_EQUAL(gomoku_level_elo(1), 0);
    for (int level = 2; level <= 10; level++)
        cr_assert_gt(gomoku_level_elo(level), gomoku_level_elo(level - 1));
    CHECK_EQUAL(gomoku_level_elo(0), -1);
    CHECK_EQUAL(gomoku_level_elo(11), -1);
}
