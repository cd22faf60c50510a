#include "support/boards.h"

#include <criterion/criterion.h>
#include <stdlib.h>

static gomoku_engine *engine;
static gomoku_opening_options options;
static gomoku_search_options search;
static int32_t moves[GOMOKU_MAX_OPENING_MOVES];
static size_t count;

static void set_up(void) {
    cr_assert_eq(gomoku_engine_create(NULL, &engine), GOMOKU_OK);
    gomoku_opening_options_init(&options, sizeof options);
    gomoku_search_options_init(&search, sizeof search);
    search.nodes = 2000;
}

static void tear_down(void) {
    gomoku_engine_destroy(engine);
}

TestSuite(opening, .init = set_up, .fini = tear_down);
TestSuite(swap2, .init = set_up, .fini = tear_down);

static gomoku_status make(const gomoku_board *board) {
    return gomoku_engine_make_opening(engine, board, &options, &search, moves,
                                      GOMOKU_MAX_OPENING_MOVES, &count);
}

static gomoku_status decide(const gomoku_board *board) {
    return gomoku_engine_decide_swap2(engine, board, &search, moves, GOMOKU_MAX_SWAP2_MOVES,
                                      &count);
}

static void play_answer(gomoku_board *board) {
    for (size_t i = 0; i < count; i++)
        cr_assert_eq(gomoku_board_play(board, moves[i]), GOMOKU_OK);
    cr_assert_eq(gomoku_board_ending(board), GOMOKU_ENDING_NONE);
}

static void open_game(gomoku_board *board, uint64_t seed) {
    options.seed = seed;
    gomoku_board_clear(board);
    cr_assert_eq(make(board), GOMOKU_OK);
    play_answer(board);
}

/* How far from even a longer search finds the position, from 0 to 0.5. */
static double bias(const gomoku_board *board) {
    gomoku_search_options longer = search;
    longer.nodes = 5000;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    cr_assert_eq(gomoku_engine_search(engine, board, &longer, &result), GOMOKU_OK);
    return gomoku_score_to_win_chance(abs(result.score)) - 0.5;
}

Test(opening, leaves_an_open_game_under_every_rule_and_size) {
    const int rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_STANDARD, GOMOKU_RULE_RENJU,
                         GOMOKU_RULE_CARO, GOMOKU_RULE_CARO_OVERLINE};
    const int sizes[][2] = {{3, 3}, {5, 5}, {15, 15}, {20, 7}, {32, 32}};
    search.nodes = 300;
    for (int i = 0; i < 25; i++) {
        const int *size = sizes[i % 5];
        gomoku_board *board = empty_board(rules[i / 5], size[0], size[1], i == 0 ? 3 : 5);
        for (uint64_t seed = 0; seed < 4; seed++) {
            open_game(board, seed + 4 * i);
            cr_assert(count >= 2 && count <= 9);
        }
        gomoku_board_destroy(board);
    }
}

Test(opening, varies_in_length_and_place) {
    gomoku_board *board = empty_board(GOMOKU_RULE_STANDARD, 15, 15, 5);
    int lengths = 0, central = 0, outlying = 0;
    search.nodes = 500;
    for (uint64_t seed = 0; seed < 80; seed++) {
        open_game(board, seed);
        lengths |= 1 << count;
        int dx = abs(moves[0] % 15 - 7), dy = abs(moves[0] / 15 - 7);
        central += dx <= 3 && dy <= 3;
        outlying += dx >= 5 || dy >= 5;
    }
    cr_assert_eq(lengths, (1 << 10) - (1 << 2));
    cr_assert(central >= 5 && outlying >= 5, "%d central, %d outlying", central, outlying);
    gomoku_board_destroy(board);
}

Test(opening, is_more_even_with_a_search_than_without) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    double total[2] = {0, 0};
    for (uint64_t seed = 0; seed < 60; seed++) {
        search.nodes = seed % 2 ? 8000 : 0;
        open_game(board, seed);
        total[seed % 2] += bias(board);
    }
    cr_assert_lt(total[1], 0.75 * total[0], "%f with, %f without", total[1], total[0]);
    gomoku_board_destroy(board);
}

Test(opening, depends_on_the_seed_and_not_on_earlier_searches) {
    gomoku_board *board = empty_board(GOMOKU_RULE_RENJU, 15, 15, 5);
    open_game(board, 7);
    uint64_t first = gomoku_board_hash(board);
    open_game(board, 8);
    cr_assert_neq(gomoku_board_hash(board), first);
    open_game(board, 7);
    cr_assert_eq(gomoku_board_hash(board), first);
    gomoku_board_destroy(board);
}

static int32_t count_evaluation(void *context, const gomoku_board *board, int32_t *value) {
    (void)board;
    ++*(int *)context;
    *value = 5000; /* never even, so the whole budget goes */
    return 0;
}

static int32_t stop_at_once(void *context, const gomoku_search_result *result) {
    (void)result;
    return ++*(int *)context;
}

Test(opening, keeps_all_its_searches_within_the_node_limit) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    int evaluations = 0;
    search.evaluator = count_evaluation;
    search.context = &evaluations;
    open_game(board, 1);
    cr_assert(evaluations > search.nodes / 10 && evaluations <= search.nodes, "%d", evaluations);
    gomoku_board_destroy(board);
}

Test(opening, ends_when_the_progress_callback_says_so) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    int calls = 0;
    search.nodes = INT64_MAX;
    search.progress = stop_at_once;
    search.context = &calls;
    open_game(board, 1);
    cr_assert_eq(calls, 1);
    gomoku_board_destroy(board);
}

Test(opening, has_defaults) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    search.nodes = 4000;
    open_game(board, 0);
    uint64_t explicit = gomoku_board_hash(board);
    gomoku_board_clear(board);
    cr_assert_eq(gomoku_engine_make_opening(engine, board, NULL, NULL, moves, 9, &count),
                 GOMOKU_OK);
    play_answer(board);
    cr_assert_eq(gomoku_board_hash(board), explicit);
    gomoku_board_destroy(board);
}

Test(opening, gives_the_first_mover_the_lead_that_is_asked_for) {
    enum { OPENINGS = 12, LEAD = 250 };
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    for (options.score = -LEAD; options.score <= LEAD; options.score += 2 * (int64_t)LEAD) {
        int leads = 0;
        for (int seed = 0; seed < OPENINGS; seed++) {
            open_game(board, seed);
            cr_assert_eq(gomoku_engine_search(engine, board, &search, &result), GOMOKU_OK);
            int score = gomoku_board_turn(board) == GOMOKU_BLACK ? result.score : -result.score;
            leads += (options.score > 0 ? score : -score) > LEAD / 2;
        }
        cr_assert_geq(leads, 2 * OPENINGS / 3);
    }
    options.score = GOMOKU_SCORE_MAX_ESTIMATE + 1;
    cr_assert_eq(make(board), GOMOKU_ERROR_OUT_OF_RANGE);
    gomoku_board_destroy(board);
}

Test(opening, continues_a_position) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "h8h9");
    options.min_moves = options.max_moves = 3;
    cr_assert_eq(make(board), GOMOKU_OK);
    play_answer(board);
    cr_assert_eq(gomoku_board_move_count(board), 5);
    gomoku_board_destroy(board);
}

Test(opening, refuses_what_it_cannot_do) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 3, 3, 3);
    cr_assert_eq(make(NULL), GOMOKU_ERROR_NULL);
    cr_assert_eq(gomoku_engine_make_opening(engine, board, NULL, NULL, NULL, 0, &count),
                 GOMOKU_ERROR_BUFFER_TOO_SMALL);
    cr_assert_eq(count, 9);
    options.min_moves = 10;
    cr_assert_eq(make(board), GOMOKU_ERROR_OUT_OF_RANGE);
    options.max_moves = 10;
    cr_assert_eq(make(board), GOMOKU_ERROR_POSITION);
    search.nodes = GOMOKU_NO_LIMIT;
    cr_assert_eq(make(board), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_board_play_moves(board, "a1b1a2b2a3", NULL), GOMOKU_OK);
    cr_assert_eq(make(board), GOMOKU_ERROR_GAME_OVER);
    gomoku_board_destroy(board);
}

static size_t moves_decided(const char *stones) {
    gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, stones);
    cr_assert_eq(decide(board), GOMOKU_OK);
    play_answer(board);
    gomoku_board_destroy(board);
    return count;
}

Test(swap2, takes_the_better_side) {
    cr_assert_eq(moves_decided("h8a1i9"), 0);
    cr_assert_eq(moves_decided("a1h8o15"), 1);
    cr_assert_eq(moves_decided("h8a1i9o1i8"), 0);
    cr_assert_eq(moves_decided("a1h8o15i9a15"), 1);
}

Test(swap2, proposes_openings_so_even_that_it_would_add_two_stones_to_some) {
    int added = 0;
    uint64_t previous = 0;
    search.nodes = 8000;
    for (int seed = 0; seed < 12; seed++) {
        gomoku_board *board = empty_board(GOMOKU_RULE_STANDARD, 15, 15, 5);
        cr_assert_eq(gomoku_engine_set(engine, GOMOKU_SETTING_SEED, seed), GOMOKU_OK);
        cr_assert_eq(decide(board), GOMOKU_OK);
        cr_assert_eq(count, 3);
        play_answer(board);
        cr_assert_neq(gomoku_board_hash(board), previous);
        previous = gomoku_board_hash(board);
        cr_assert_eq(decide(board), GOMOKU_OK);
        play_answer(board);
        added += count == 2;
        gomoku_board_destroy(board);
    }
    cr_assert_geq(added, 3);
}

Test(swap2, answers_with_no_time_at_all) {
    search.nodes = GOMOKU_NO_LIMIT;
    search.time_ms = 0;
    cr_assert_eq(moves_decided(""), 3);
    cr_assert_leq(moves_decided("h8h9j10"), 1);
    search.time_ms = GOMOKU_NO_LIMIT;
    search.clock_ms = 0;
    cr_assert_eq(moves_decided(""), 3);
}

Test(swap2, refuses_other_positions) {
    const char *const positions[] = {"h8", "h8h9", "h8h9j10a1", "--", "h8h9j10--"};
    for (int i = 0; i < 5; i++) {
        gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, positions[i]);
        cr_assert_eq(decide(board), GOMOKU_ERROR_POSITION, "%s", positions[i]);
        gomoku_board_destroy(board);
    }
}
