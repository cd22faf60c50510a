#include "support/boards.h"
#include "support/check.h"
#include "support/random_games.h"

#include <math.h>
#include <string.h>

/* White's sixth move ignores an open three, and Black's ninth misses the five. */
#define CARELESS_GAME "h8h7i8i7j8a1k8l8a15g8"
/* Black's d12, move 23, gives up a won game. */
#define THROWN_WIN "h8g9g7i9f7e7f8g8h6i5f9f6f10f11d10e9g10e10e8d7d9g6d12d11"

enum { MOST_MOVES = 64, LINE_ROOM = 64, NODES = 1000, THROWN_MOVE = 22, TABLE_BYTES = 4 << 20 };

typedef struct game_review {
    gomoku_review moves[MOST_MOVES];
    int32_t lines[MOST_MOVES + 1][LINE_ROOM];
    size_t lengths[MOST_MOVES + 1];
} game_review;

static gomoku_engine *engine;
static gomoku_board *board;
static gomoku_search_options limits;

static void set_up(void) {
    gomoku_engine_options options;
    gomoku_engine_options_init(&options, sizeof options);
    options.memory = gomoku_engine_least_memory(1) + TABLE_BYTES;
    CHECK_OK(gomoku_engine_create(&options, &engine));
    gomoku_search_options_init(&limits, sizeof limits);
    limits.nodes = NODES;
    board = played_board(GOMOKU_RULE_FREESTYLE, 15, THROWN_WIN);
}

static void tear_down(void) {
    gomoku_engine_destroy(engine);
    gomoku_board_destroy(board);
}

TestSuite(game_review, .init = set_up, .fini = tear_down);

static void take_board(gomoku_board *other) {
    gomoku_board_destroy(board);
    board = other;
}

static void read_review(game_review *found) {
    memset(found, 0, sizeof *found);
    int count = gomoku_board_move_count(board);
    for (int index = 0; index <= count; index++)
        CHECK_OK(gomoku_engine_game_review_line(engine, index, found->lines[index], LINE_ROOM,
                                                &found->lengths[index]));
    for (int index = 0; index < count; index++) {
        gomoku_review_init(&found->moves[index], sizeof *found->moves);
        CHECK_OK(gomoku_engine_game_review_result(engine, index, &found->moves[index]));
    }
}

static void review_board(game_review *found) {
    CHECK_OK(gomoku_engine_review_game(engine, board, &limits));
    cr_assert(gomoku_engine_game_review_progress(engine) == 1);
    read_review(found);
}

static void assert_review_is(const game_review *expected) {
    game_review found;
    read_review(&found);
    cr_assert_arr_eq(found.lines, expected->lines, sizeof found.lines);
    for (int index = 0; index < gomoku_board_move_count(board); index++) {
        CHECK_EQUAL(found.moves[index].grade, expected->moves[index].grade);
        cr_assert(found.moves[index].win_chance == expected->moves[index].win_chance);
    }
}

/* Each position has one value, and each line can be played. */
static void assert_consistent(const game_review *found) {
    gomoku_board *before = cloned_board(board);
    int count = gomoku_board_move_count(board);
    for (int index = count - 1; index >= 0; index--) {
        const gomoku_review *review = &found->moves[index];
        CHECK_EQUAL(review->move, gomoku_board_last_move(before));
        CHECK_OK(gomoku_board_undo(before));
        CHECK_EQUAL(review->colour, gomoku_board_turn(before));
        CHECK_EQUAL(review->best_move, found->lines[index][0]);
        CHECK(review->win_chance <= review->best_win_chance, "move %d beats the best", index);
        CHECK(index + 1 == count || fabs(review->win_chance + review[1].best_win_chance - 1) < 1e-9,
              "the chances after move %d and before the next differ", index);
        CHECK(!(review->missed_win || review->allowed_win) ||
                  review->win_chance < review->best_win_chance,
              "move %d is blamed, and gives up nothing", index);
        gomoku_board *line = cloned_board(before);
        for (size_t ply = 0; ply < found->lengths[index]; ply++)
            CHECK_OK(gomoku_board_play(line, found->lines[index][ply]));
        gomoku_board_destroy(line);
    }
    gomoku_board_destroy(before);
}

Test(game_review, gives_the_better_line_and_the_refutation) {
    take_board(played_board(GOMOKU_RULE_FREESTYLE, 15, CARELESS_GAME));
    game_review found;
    review_board(&found);
    assert_consistent(&found);
    CHECK_EQUAL(found.moves[5].verdict, GOMOKU_VERDICT_LOSS);
    CHECK_EQUAL(found.lengths[6], 3);
    cr_assert(found.moves[8].missed_win);
    assert_moves(board, found.lines[8], found.lengths[8], "g8");
}

Test(game_review, a_thrown_win_is_a_blunder_with_every_seed_and_level) {
    game_review found;
    CHECK_OK(gomoku_engine_review_game(engine, board, NULL));
    read_review(&found);
    assert_consistent(&found);
    CHECK_EQUAL(found.moves[THROWN_MOVE].grade, GOMOKU_GRADE_BLUNDER);
    review_board(&found);
    for (int level = 1; level <= 2; level++) {
        CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_SEED, level));
        CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, level));
        CHECK_OK(gomoku_engine_review_game(engine, board, &limits));
        assert_review_is(&found);
    }
}

Test(game_review, slices_and_the_background_give_the_same_review) {
    game_review whole;
    review_board(&whole);
    CHECK_OK(gomoku_engine_begin_game_review(engine, board, &limits));
    int slices = 0;
    for (double progress = 0; gomoku_engine_is_searching(engine); slices++) {
        cr_assert(progress <= gomoku_engine_game_review_progress(engine));
        progress = gomoku_engine_game_review_progress(engine);
        cr_assert(progress < 1);
        CHECK_OK(gomoku_engine_step(engine, NODES));
    }
    cr_assert_gt(slices, gomoku_board_move_count(board) / 2);
    assert_review_is(&whole);
    if (!GOMOKU_THREADS)
        return;
    CHECK_OK(gomoku_engine_begin_game_review(engine, board, &limits));
    CHECK_OK(gomoku_engine_run_in_background(engine));
    gomoku_review first;
    gomoku_review_init(&first, sizeof first);
    while (gomoku_engine_game_review_result(engine, 0, &first) == GOMOKU_ERROR_NO_RESULT)
        continue;
    CHECK_OK(gomoku_engine_wait(engine, NULL));
    assert_review_is(&whole);
}

Test(game_review, a_stopped_review_still_has_every_move) {
    gomoku_review review;
    gomoku_review_init(&review, sizeof review);
    limits.nodes = INT64_MAX;
    CHECK_OK(gomoku_engine_begin_game_review(engine, board, &limits));
    CHECK_EQUAL(gomoku_engine_game_review_result(engine, 0, &review), GOMOKU_ERROR_NO_RESULT);
    gomoku_engine_stop(engine);
    CHECK_OK(gomoku_engine_wait(engine, NULL));
    cr_assert(gomoku_engine_game_review_progress(engine) < 1);
    game_review found;
    read_review(&found);
    assert_consistent(&found);
}

Test(game_review, ends_under_each_kind_of_limit) {
    game_review found;
    const int64_t kinds[][3] = {{0, -1, -1}, {-1, 0, -1}, {-1, 1, -1}, {-1, -1, 0}, {-1, -1, 2}};
    for (size_t kind = 0; kind < sizeof kinds / sizeof *kinds; kind++) {
        limits.nodes = kinds[kind][0];
        limits.time_ms = kinds[kind][1];
        limits.depth = (int32_t)kinds[kind][2];
        review_board(&found);
        assert_consistent(&found);
    }
}

Test(game_review, leaves_the_engine_as_good_as_new) {
    gomoku_search_result before, after;
    gomoku_search_result_init(&before, sizeof before);
    gomoku_search_result_init(&after, sizeof after);
    take_board(played_board(GOMOKU_RULE_FREESTYLE, 15, "h8i9"));
    CHECK_OK(gomoku_engine_search(engine, board, &limits, &before));
    CHECK_OK(gomoku_engine_review_game(engine, board, &limits));
    CHECK_OK(gomoku_engine_clear(engine));
    CHECK_OK(gomoku_engine_search(engine, board, &limits, &after));
    cr_assert(before.move == after.move && before.score == after.score);
    CHECK_EQUAL(gomoku_engine_game_review_line(engine, 0, NULL, 0, NULL), GOMOKU_ERROR_NO_RESULT);
    cr_assert(gomoku_engine_game_review_progress(engine) == 0);
}

Test(game_review, refuses_bad_calls_and_keeps_the_last_review) {
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, gomoku_engine_least_memory(1)));
    game_review found;
    review_board(&found);
    uint64_t seed = 1;
    gomoku_board *long_game = empty_board(GOMOKU_RULE_FREESTYLE, 32, 32, 5);
    while (gomoku_board_move_count(long_game) < 100)
        gomoku_board_play(long_game, gomoku_random_below(&seed, point_count(long_game)));
    CHECK_EQUAL(gomoku_engine_review_game(engine, long_game, &limits), GOMOKU_ERROR_MEMORY_CAP);
    gomoku_board_destroy(long_game);
    CHECK_EQUAL(gomoku_engine_review_game(NULL, board, &limits), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_engine_review_game(engine, NULL, &limits), GOMOKU_ERROR_NULL);
    limits.nodes = GOMOKU_NO_LIMIT;
    CHECK_EQUAL(gomoku_engine_review_game(engine, board, &limits), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_engine_game_review_result(engine, -1, found.moves),
                GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(
        gomoku_engine_game_review_result(engine, gomoku_board_move_count(board), found.moves),
        GOMOKU_ERROR_OUT_OF_RANGE);
    assert_review_is(&found);
}

Test(game_review, is_consistent_on_random_games_of_every_length) {
    uint64_t seed = 8;
    limits.nodes = NODES / 2;
    for (int game = 0; game < scaled(4 * VARIANT_COUNT); game++) {
        take_board(random_board(game_variants[game % VARIANT_COUNT], 9, &seed));
        int length = game > 0 ? gomoku_random_below(&seed, MOST_MOVES) : 0;
        while (!gomoku_board_ending(board) && gomoku_board_move_count(board) < length)
            gomoku_board_play(board, random_move(board, &seed));
        game_review found;
        review_board(&found);
        assert_consistent(&found);
    }
}
