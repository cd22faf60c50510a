/* Weak levels must err as people do. The ladder itself is measured by gomoku-bench. */
#include "support/boards.h"
#include "support/check.h"

#include <stdlib.h>

enum { SIZE = 15, NEAR = 3, SEEDS = 300, FEW_SEEDS = 40 };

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

/* How many seeds make the mover at a level miss each of some points. */
static int count_misses(const char *moves, int level, const char *points) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, SIZE, moves);
    gomoku_board *wanted = set_up_board(GOMOKU_RULE_FREESTYLE, SIZE, points, "", GOMOKU_BLACK);
    int misses = 0;
    for (int seed = 0; seed < SEEDS; seed++)
        misses += gomoku_board_stone(wanted, think(board, level, seed).move) == GOMOKU_EMPTY;
    gomoku_board_destroy(board);
    gomoku_board_destroy(wanted);
    return misses;
}

#define ROW_THREE "g8h6h8j11i8"
#define ROW_DEFENCES "e8f8j8k8"

Test(levels, a_three_is_overlooked_more_often_on_a_diagonal_or_far_from_the_last_moves) {
    int plain = count_misses("g8j11h8h6i8", 2, ROW_DEFENCES);
    cr_assert(plain > SEEDS / 10 && plain < SEEDS * 2 / 3, "%d misses", plain);
    cr_assert_gt(count_misses("g7f10h8j7i9", 2, "e5f6j10k11"), plain);
    cr_assert_gt(count_misses("g8j11h8h6i8a1o15", 2, ROW_DEFENCES), plain);
    CHECK_EQUAL(count_misses(ROW_THREE, 8, ROW_DEFENCES), 0);
}

Test(levels, a_fine_level_errs_between_its_neighbours) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, SIZE, ROW_THREE);
    int like[2] = {0, 0};
    for (int seed = 0; seed < SEEDS; seed++) {
        int32_t lower = think(board, 1, seed).move, upper = think(board, 2, seed).move;
        CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_FINE_LEVEL, 175));
        gomoku_search_result between;
        gomoku_search_result_init(&between, sizeof between);
        CHECK_OK(gomoku_engine_search(engine, board, NULL, &between));
        CHECK(between.move == lower || between.move == upper, "a move of neither level");
        like[between.move == upper] += lower != upper;
    }
    cr_assert(like[0] > 0 && like[1] > like[0], "%d and %d", like[0], like[1]);
    gomoku_board_destroy(board);
}

Test(levels, the_level_and_the_fine_level_are_one_setting) {
    const int64_t cases[][4] = {{GOMOKU_SETTING_FINE_LEVEL, 399, 3, 399},
                                {GOMOKU_SETTING_LEVEL, 3, 3, 300},
                                {GOMOKU_SETTING_FINE_LEVEL, 99, 3, 300},
                                {GOMOKU_SETTING_FINE_LEVEL, 1000, 10, 1000}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        gomoku_engine_set(engine, (int32_t)cases[index][0], cases[index][1]);
        int64_t level, fine_level;
        CHECK_OK(gomoku_engine_get(engine, GOMOKU_SETTING_LEVEL, &level));
        CHECK_OK(gomoku_engine_get(engine, GOMOKU_SETTING_FINE_LEVEL, &fine_level));
        CHECK_EQUAL(level, cases[index][2]);
        CHECK_EQUAL(fine_level, cases[index][3]);
    }
}

/* How many seeds make White leave Black a fork that wins. */
static int count_overlooked_forks(int level) {
    int overlooked = 0;
    gomoku_board *board =
        set_up_board(GOMOKU_RULE_FREESTYLE, SIZE, "e8f8g8h6h7", "d8h12m3m5", GOMOKU_WHITE);
    for (int seed = 0; seed < FEW_SEEDS; seed++) {
        gomoku_search_result result = think(board, level, seed);
        overlooked += result.verdict == GOMOKU_VERDICT_LOSS && result.distance <= 6;
    }
    gomoku_board_destroy(board);
    return overlooked;
}

Test(levels, level_2_often_overlooks_a_fork_and_level_9_seldom) {
    int overlooked = count_overlooked_forks(2);
    cr_assert_geq(overlooked, FEW_SEEDS / 4);
    cr_assert_leq(count_overlooked_forks(9), overlooked / 4);
}

Test(levels, each_answers_an_opening_stone_nearby_and_knows_how_it_stands) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, SIZE, "h8");
    for (int level = 1; level < 10; level++)
        for (int seed = 0; seed < FEW_SEEDS / level; seed++) {
            gomoku_search_result result = think(board, level, seed);
            cr_assert(abs(result.move % SIZE - SIZE / 2) <= 2 &&
                      abs(result.move / SIZE - SIZE / 2) <= 2);
            /* Black is known to win this game. */
            cr_assert_lt(result.score, 0);
        }
    gomoku_board_destroy(board);
}

Test(levels, each_level_below_10_ends_by_its_own_node_limit_and_repeats) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, SIZE, "h8i9h9h10");
    for (int level = 1; level < 10; level++) {
        gomoku_search_result first = think(board, level, 1);
        think(board, 8, 2);
        gomoku_search_result again = think(board, level, 1);
        cr_assert_leq(first.nodes, level <= 5 ? 2000 : 50000);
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
