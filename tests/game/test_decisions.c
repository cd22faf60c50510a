/* The engine at each step. Nothing here depends on which of two fair moves it prefers. */
#include "games.h"

static gomoku_engine *engine;
static gomoku_search_options search;
static int32_t actions[GOMOKU_MAX_DECISION];
static size_t count;

static void set_up(void) {
    CHECK_OK(gomoku_engine_create(NULL, &engine));
    gomoku_search_options_init(&search, sizeof search);
    search.nodes = 3000;
}

static void tear_down(void) {
    gomoku_engine_destroy(engine);
}

TestSuite(decisions, .init = set_up, .fini = tear_down);

static void decide(gomoku_game *game) {
    CHECK_OK(gomoku_engine_decide(engine, game, &search, actions, GOMOKU_MAX_DECISION, &count));
    CHECK(count > 0, "no action was chosen");
    int32_t seat = gomoku_game_seat_to_act(game);
    for (size_t index = 0; index < count; index++) {
        CHECK_EQUAL(gomoku_game_seat_to_act(game), seat);
        CHECK_OK(gomoku_game_act(game, actions[index]));
    }
}

static int32_t first_action(const char *rule, const char *so_far) {
    gomoku_game *game = acted_game(rule, so_far);
    decide(game);
    gomoku_game_destroy(game);
    return actions[0];
}

Test(decisions, are_legal_at_every_step_however_small_the_limit) {
    uint64_t random = 3;
    for (int round = 0; round < 60; round++) {
        gomoku_game *game = acted_game(gomoku_opening_rule_name(round % 10), "");
        search.nodes = (int64_t[]){0, 40, 600}[round % 3];
        for (int step = round / 30; gomoku_board_move_count(gomoku_game_board(game)) < 7; step++)
            if (step % 2)
                act_at_random(game, &random);
            else
                decide(game);
        gomoku_game_destroy(game);
    }
}

Test(decisions, take_the_better_side) {
    CHECK_EQUAL(first_action("swap", "h8 a1 i9"), GOMOKU_ACTION_TAKE_BLACK);
    CHECK_EQUAL(first_action("swap2", "a1 h8 o15"), GOMOKU_ACTION_TAKE_WHITE);
    CHECK_EQUAL(first_action("soosyrv-8", "h8 h9 i9 white a1 1"), GOMOKU_ACTION_TAKE_BLACK);
    CHECK_EQUAL(first_action("taraguchi-1", "h8 white h9 black i9 white e11"),
                GOMOKU_ACTION_MAKE_OFFERS);
}

Test(decisions, keep_the_offer_that_is_worst_for_black) {
    CHECK_EQUAL(first_action("rif", "h8 h9 i9 white g7 i8 a15"), 0);
    CHECK_EQUAL(first_action("rif", "h8 h9 i9 white g7 a15 i8"), 0);
}

Test(decisions, are_the_same_in_slices) {
    gomoku_game *game = acted_game("soosyrv-8", "");
    while (gomoku_game_duty(game) != GOMOKU_DUTY_PLAY) {
        int32_t sliced[GOMOKU_MAX_DECISION];
        size_t sliced_count;
        CHECK_OK(gomoku_engine_clear(engine));
        CHECK_OK(gomoku_engine_begin_decision(engine, game, &search));
        while (gomoku_engine_is_searching(engine))
            CHECK_OK(gomoku_engine_step(engine, 500));
        CHECK_OK(gomoku_engine_opening_result(engine, sliced, GOMOKU_MAX_DECISION, &sliced_count));
        CHECK_OK(gomoku_engine_clear(engine));
        decide(game);
        CHECK_EQUAL(sliced_count, count);
        cr_assert_arr_eq(sliced, actions, count * sizeof *actions);
    }
    gomoku_game_destroy(game);
}

static int32_t score_after_even_moves(int32_t stones, int32_t target) {
    gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, "h8h9j10i9");
    CHECK_OK(gomoku_engine_find_even_moves(engine, board, stones, target, &search, actions,
                                           GOMOKU_MAX_DECISION, &count));
    CHECK_EQUAL(count, stones);
    for (size_t index = 0; index < count; index++)
        CHECK_OK(gomoku_board_play(board, actions[index]));
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    CHECK_OK(gomoku_engine_search(engine, board, &search, &result));
    gomoku_board_destroy(board);
    return stones % 2 ? -result.score : result.score;
}

Test(decisions, even_moves_follow_their_target_and_lists) {
    search.nodes = 12000;
    for (int32_t stones = 1; stones <= 2; stones++)
        cr_expect_lt(score_after_even_moves(stones, -5000), score_after_even_moves(stones, 5000));
    const int32_t only = 7 * 15 + 6;
    gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, "h8h9");
    search.include_moves = &only;
    search.include_count = 1;
    CHECK_OK(gomoku_engine_find_even_moves(engine, board, 1, 0, &search, actions, 1, NULL));
    CHECK_EQUAL(actions[0], only);
    CHECK_EQUAL(gomoku_engine_begin_even_moves(engine, board, 4, 0, NULL),
                GOMOKU_ERROR_OUT_OF_RANGE);
    gomoku_board_destroy(board);
}

static int distinct_among_best(int ranks) {
    gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, "h8");
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    search.best_count = ranks;
    CHECK_OK(gomoku_engine_search(engine, board, &search, &result));
    int distinct = 0;
    for (int rank = 0; rank < ranks; rank++) {
        CHECK_OK(gomoku_engine_result(engine, rank, &result));
        actions[rank] = result.move;
        int twin = 0;
        while (!gomoku_board_offers_are_symmetric(board, actions[twin], result.move))
            twin++;
        distinct += twin == rank;
    }
    gomoku_board_destroy(board);
    return distinct;
}

Test(decisions, best_moves_can_leave_out_mirror_images) {
    search.nodes = GOMOKU_NO_LIMIT;
    search.depth = 2;
    cr_expect_lt(distinct_among_best(12), 12);
    search.skip_mirror_images = 1;
    cr_expect_eq(distinct_among_best(12), 12);
}
