/* Every kind of task, driven in each way. */
#include "searching.h"
#include "support/counting_allocator.h"

SEARCH_SUITE(tasks);

enum { MOST_OVERRUN = 64, ENDLESS = INT32_MAX };
enum { REVIEW, OPENING, SWAP2, OTHER_KINDS };
enum { AWAITED, STEPPED, IN_BACKGROUND, WAYS = IN_BACKGROUND + GOMOKU_THREADS };

/* Returns how many slices it took. */
static int step_to_end(int64_t slice) {
    int slices = 0;
    for (; gomoku_engine_is_searching(engine); slices++)
        CHECK_OK(gomoku_engine_step(engine, slice));
    return slices;
}

static size_t read_line(int rank, int32_t *line) {
    size_t length = 0;
    CHECK_OK(gomoku_engine_line(engine, rank, line, GOMOKU_MAX_MOVES, &length));
    return length;
}

Test(tasks, slices_of_any_size_search_the_same_tree_as_one_call) {
    static const char *const games[] = {"c4e5d8f7", "h8i9j6h7f9i7", "h8h9i9g7j8i8j7"};
    static const int rules[] = {GOMOKU_RULE_STANDARD, GOMOKU_RULE_CARO, GOMOKU_RULE_RENJU};
    static const int64_t slices[] = {1, 37, 2000};
    options.nodes = 30000;
    for (int round = 0; round < 9; round++) {
        use_board(played_board(rules[round % 3], 15, games[round % 3]));
        options.best_count = 1 + round % 2 * 2;
        gomoku_engine_clear(engine);
        gomoku_search_result whole = search(), sliced = blank_result();
        int32_t lines[2][GOMOKU_MAX_MOVES];
        size_t length = read_line(options.best_count - 1, lines[0]);

        gomoku_engine_clear(engine);
        CHECK_OK(gomoku_engine_begin_search(engine, board, &options));
        cr_assert_geq(step_to_end(slices[round / 3]), options.nodes / (slices[round / 3] + 64));
        CHECK_OK(gomoku_engine_wait(engine, &sliced));
        sliced.time_ms = whole.time_ms;
        cr_assert_arr_eq(&sliced, &whole, sizeof whole, "round %d", round);
        CHECK_EQUAL((int64_t)read_line(options.best_count - 1, lines[1]), (int64_t)length);
        cr_assert_arr_eq(lines[0], lines[1], length * sizeof **lines);
    }
}

Test(tasks, a_slice_keeps_to_its_nodes_through_a_whole_game) {
    options.nodes = 6000;
    while (!gomoku_board_ending(board)) {
        CHECK_OK(gomoku_engine_begin_search(engine, board, &options));
        while (gomoku_engine_is_searching(engine)) {
            int64_t before = result_of_rank(0).nodes;
            CHECK_OK(gomoku_engine_step(engine, 100));
            CHECK(result_of_rank(0).nodes - before <= 100 + MOST_OVERRUN, "an overrun");
        }
        CHECK_OK(gomoku_board_play(board, result_of_rank(0).move));
    }
}

static void begin_swap2(void) {
    gomoku_game *game;
    CHECK_OK(gomoku_game_create(board, "swap2", &game));
    CHECK_OK(gomoku_engine_begin_decision(engine, game, &options));
    gomoku_game_destroy(game);
}

static void begin(int kind) {
    use_board(played_board(GOMOKU_RULE_FREESTYLE, 15, kind == OPENING ? "" : "b2g7c4"));
    CHECK_OK(gomoku_engine_clear(engine));
    if (kind == REVIEW)
        CHECK_OK(gomoku_engine_begin_review(engine, board, point_named(board, "o15"), &options));
    else if (kind == OPENING)
        CHECK_OK(gomoku_engine_begin_opening(engine, board, NULL, &options));
    else
        begin_swap2();
    cr_assert(gomoku_engine_is_searching(engine));
}

typedef struct answer {
    gomoku_review review;
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count;
} answer;

static answer finish(int kind, int way) {
    if (way == STEPPED)
        step_to_end(500);
    if (way == IN_BACKGROUND)
        CHECK_OK(gomoku_engine_run_in_background(engine));
    CHECK_OK(gomoku_engine_wait(engine, NULL));
    answer found = {0};
    gomoku_review_init(&found.review, sizeof found.review);
    CHECK_EQUAL(gomoku_engine_review_result(engine, &found.review),
                kind == REVIEW ? GOMOKU_OK : GOMOKU_ERROR_NO_RESULT);
    CHECK_EQUAL(
        gomoku_engine_opening_result(engine, found.moves, GOMOKU_MAX_OPENING_MOVES, &found.count),
        kind == REVIEW ? GOMOKU_ERROR_NO_RESULT : GOMOKU_OK);
    gomoku_game *game;
    CHECK_OK(gomoku_game_create(board, kind == SWAP2 ? "swap2" : "none", &game));
    for (size_t index = 0; index < found.count; index++)
        CHECK_OK(gomoku_game_act(game, found.moves[index]));
    gomoku_game_destroy(game);
    return found;
}

Test(tasks, each_kind_gives_one_answer_however_it_is_driven) {
    for (int kind = 0; kind < OTHER_KINDS; kind++) {
        begin(kind);
        answer awaited = finish(kind, AWAITED);
        for (int way = STEPPED; way < WAYS; way++) {
            begin(kind);
            answer driven = finish(kind, way);
            cr_assert_arr_eq(&driven, &awaited, sizeof driven, "kind %d, way %d", kind, way);
        }
    }
}

Test(tasks, none_allocates_through_the_engine_or_the_board) {
    allocation_counts counts = {0};
    gomoku_allocator allocator = counting_allocator(&counts);
    gomoku_board_options shape;
    gomoku_engine_options small;
    gomoku_board_options_init(&shape, sizeof shape);
    gomoku_engine_options_init(&small, sizeof small);
    shape.allocator = small.allocator = &allocator;
    small.memory = MIB;
    end_search_test();
    CHECK_OK(gomoku_engine_create(&small, &engine));
    cr_assert(counts.peak_bytes <= MIB);
    CHECK_OK(gomoku_board_create(&shape, &board));
    int calls = counts.calls;
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    gomoku_review review;
    gomoku_review_init(&review, sizeof review);
    CHECK_OK(gomoku_engine_make_opening(engine, board, NULL, &options, moves, 9, NULL));
    CHECK_OK(gomoku_engine_decide_swap2(engine, board, &options, moves, 3, NULL));
    CHECK_OK(gomoku_engine_review(engine, board, 0, &options, &review));
    CHECK_EQUAL(counts.calls, calls);
    end_search_test();
    begin_search_test();
}

Test(tasks, a_stop_ends_each_kind_with_an_answer, .timeout = 60) {
    options.nodes = (int64_t)ENDLESS * ENDLESS;
    for (int round = 0; round < 2 * OTHER_KINDS * WAYS; round++) {
        int kind = round % OTHER_KINDS;
        begin(kind);
        if (round >= OTHER_KINDS * WAYS)
            CHECK_OK(gomoku_engine_step(engine, 3000));
        gomoku_engine_stop(engine);
        answer found = finish(kind, round / OTHER_KINDS % WAYS);
        if (kind == REVIEW)
            cr_assert_gt(found.review.best_win_chance, found.review.win_chance);
        if (kind == OPENING)
            cr_assert_geq(found.count, 2);
    }
}

static int32_t stop_from_inside(void *context, const gomoku_search_result *result) {
    (void)context;
    (void)result;
    gomoku_engine_stop(engine);
    return 0;
}

Test(tasks, a_stop_ends_the_blocking_calls_too, .timeout = 60) {
    options.nodes = (int64_t)ENDLESS * ENDLESS;
    options.progress = stop_from_inside;
    use_board(played_board(GOMOKU_RULE_FREESTYLE, 15, "h8i9g6"));
    gomoku_review review;
    gomoku_review_init(&review, sizeof review);
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    CHECK_OK(gomoku_engine_review(engine, board, 0, &options, &review));
    CHECK_OK(gomoku_engine_decide_swap2(engine, board, &options, moves, 3, NULL));
    CHECK_OK(gomoku_engine_make_opening(engine, board, NULL, &options, moves, 9, NULL));
}

Test(tasks, calls_out_of_order_are_refused_and_lose_nothing) {
    CHECK_EQUAL(gomoku_engine_step(NULL, 1), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_engine_step(engine, 1), GOMOKU_ERROR_NO_RESULT);
    CHECK_EQUAL(gomoku_engine_run_in_background(engine), GOMOKU_ERROR_NO_RESULT);
    options.progress = stop_from_inside;
    CHECK_OK(gomoku_engine_begin_search(engine, board, &options));
    CHECK_EQUAL(gomoku_engine_step(engine, 0), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_engine_run_in_background(engine), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_engine_begin_review(engine, board, 0, NULL), GOMOKU_ERROR_BUSY);
    CHECK_EQUAL(gomoku_engine_opening_result(engine, NULL, 0, NULL), GOMOKU_ERROR_BUSY);
    CHECK_EQUAL(gomoku_engine_clear(engine), GOMOKU_ERROR_BUSY);
    CHECK_OK(gomoku_engine_step(engine, INT64_MAX));
    CHECK_EQUAL(gomoku_engine_is_searching(engine), 0);
    CHECK_OK(gomoku_engine_step(engine, 1));
    cr_assert_geq(result_of_rank(0).depth, 1);
}

Test(tasks, helpers_join_a_search_that_began_in_slices, .disabled = !GOMOKU_THREADS) {
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_THREADS, 2));
    options.nodes = GOMOKU_NO_LIMIT;
    options.depth = 10;
    CHECK_OK(gomoku_engine_begin_search(engine, board, &options));
    CHECK_OK(gomoku_engine_step(engine, 500));
    gomoku_search_result result = blank_result();
    CHECK_OK(gomoku_engine_wait(engine, &result));
    CHECK_EQUAL(result.depth, 10);
}

Test(tasks, analysis_uses_its_limits_on_a_forced_move) {
    use_board(
        played_board(GOMOKU_RULE_FREESTYLE, 15, "h8i9j6h7f9i7i8j8k7k9l10i5f7f8h6i6l9g11l8l7n10"));
    options.nodes = 1000000;
    cr_assert_lt(search().nodes, 5000);
    options.analysis = 1;
    gomoku_search_result result = search();
    CHECK_EQUAL(result.move, point_named(board, "m9"));
    CHECK_EQUAL(result.verdict, GOMOKU_VERDICT_LOSS);
}
