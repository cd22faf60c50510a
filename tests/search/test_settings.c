/* Making an engine, its settings and memory, and bad input. */
#include "searching.h"
#include "support/counting_allocator.h"

SEARCH_SUITE(settings);

static int64_t setting(int32_t key) {
    int64_t value = -7;
    CHECK_OK(gomoku_engine_get(engine, key, &value));
    return value;
}

/* Replaces the engine with one that allocates through the counts. */
static gomoku_status use_counted_engine(allocation_counts *counts, int64_t memory) {
    gomoku_allocator allocator = counting_allocator(counts);
    gomoku_engine_options counted;
    CHECK_OK(gomoku_engine_options_init(&counted, sizeof counted));
    counted.allocator = &allocator;
    counted.memory = memory;
    gomoku_engine_destroy(engine);
    engine = NULL;
    return gomoku_engine_create(&counted, &engine);
}

Test(settings, start_at_their_defaults_and_keep_to_their_bounds) {
    gomoku_engine_destroy(engine);
    CHECK_OK(gomoku_engine_create(NULL, &engine));
    for (int32_t key = 0; key <= GOMOKU_SETTING_FINE_LEVEL; key++) {
        int64_t least, most, initial;
        CHECK_OK(gomoku_setting_bounds(key, &least, &most, &initial));
        if (least > INT64_MIN)
            CHECK_EQUAL(gomoku_engine_set(engine, key, least - 1), key == GOMOKU_SETTING_MEMORY
                                                                       ? GOMOKU_ERROR_MEMORY_CAP
                                                                       : GOMOKU_ERROR_OUT_OF_RANGE);
        if (most < INT64_MAX)
            CHECK_EQUAL(gomoku_engine_set(engine, key, most + 1), GOMOKU_ERROR_OUT_OF_RANGE);
        CHECK_EQUAL(setting(key), initial);
        CHECK_OK(gomoku_engine_set(engine, key, least));
        CHECK_EQUAL(setting(key), least);
        search();
        CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, 10));
    }
    int64_t value;
    CHECK_EQUAL(gomoku_engine_set(engine, -1, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_engine_get(engine, 1000, &value), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_engine_least_memory(0), -1);
}

Test(settings, one_mib_is_enough_and_a_search_allocates_nothing) {
    static allocation_counts counts;
    const int64_t caps[] = {MIB, gomoku_engine_least_memory(1)};
    for (int index = 0; index < 2; index++) {
        CHECK_OK(use_counted_engine(&counts, caps[index]));
        cr_assert_leq((int64_t)counts.bytes, caps[index]);
        int calls = counts.calls;
        options.nodes = 50000;
        cr_assert_gt(search().depth, 1);
        CHECK_EQUAL(counts.calls, calls);
    }
    CHECK_EQUAL(use_counted_engine(&counts, caps[1] - 1), GOMOKU_ERROR_MEMORY_CAP);
    cr_assert(!engine && counts.bytes == 0 && counts.peak_bytes <= MIB);
}

Test(settings, a_failed_allocation_leaks_nothing_and_loses_nothing) {
    static allocation_counts counts = {.failing_call = 1};
    for (gomoku_status status; (status = use_counted_engine(&counts, MIB)) != GOMOKU_OK;) {
        cr_assert(status == GOMOKU_ERROR_OUT_OF_MEMORY && !engine && counts.bytes == 0);
        counts = (allocation_counts){.failing_call = counts.failing_call + 1};
    }
    cr_assert_gt(counts.failing_call, 1);
    gomoku_search_result before = search();
    CHECK_EQUAL(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, 2 * MIB),
                GOMOKU_ERROR_OUT_OF_MEMORY);
    CHECK_EQUAL(setting(GOMOKU_SETTING_MEMORY), MIB);
    CHECK_OK(gomoku_engine_clear(engine));
    CHECK_EQUAL(search().score, before.score);
}

Test(settings, threads_need_memory, .disabled = !GOMOKU_THREADS) {
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, gomoku_engine_least_memory(2)));
    CHECK_EQUAL(gomoku_engine_set(engine, GOMOKU_SETTING_THREADS, 3), GOMOKU_ERROR_MEMORY_CAP);
    CHECK_EQUAL(setting(GOMOKU_SETTING_THREADS), 1);
    CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_THREADS, 2));
    search();
}

Test(settings, a_bad_search_names_its_cause_and_keeps_the_last_result) {
    gomoku_search_result last = blank_result();
    CHECK_EQUAL(gomoku_engine_result(engine, 0, &last), GOMOKU_ERROR_NO_RESULT);
    CHECK_EQUAL(gomoku_engine_wait(engine, &last), GOMOKU_ERROR_NO_RESULT);
    last = search();

    const int32_t outside = 225, occupied = point_named(board, "c4");
    const gomoku_search_options good = options;
#define CHECK_REFUSED(change, status) (change, CHECK_EQUAL(try_search(), status), options = good)
    CHECK_REFUSED(options.struct_size = 0, GOMOKU_ERROR_STRUCT_SIZE);
    CHECK_REFUSED(options.time_ms = -2, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.clock_ms = -2, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.increment_ms = -1, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.nodes = INT64_MIN, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.depth = -2, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.best_count = 0, GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_REFUSED(options.exclude_count = 1, GOMOKU_ERROR_NULL);
    options.include_count = 1;
    CHECK_REFUSED(options.include_moves = &outside, GOMOKU_ERROR_OUTSIDE);
    options.include_count = 1;
    CHECK_REFUSED(options.include_moves = &occupied, GOMOKU_ERROR_NO_MOVES);
    CHECK_EQUAL(gomoku_engine_search(engine, board, NULL, &(gomoku_search_result){0}),
                GOMOKU_ERROR_STRUCT_SIZE);
    use_board(played_board(GOMOKU_RULE_FREESTYLE, 9, "----"));
    CHECK_EQUAL(try_search(), GOMOKU_ERROR_GAME_OVER);

    gomoku_search_result kept = result_of_rank(0);
    cr_assert(kept.move == last.move && kept.score == last.score && kept.nodes == last.nodes);
    CHECK_EQUAL(gomoku_engine_result(engine, 1, &kept), GOMOKU_ERROR_NO_RESULT);
    CHECK_EQUAL(gomoku_engine_line(engine, -1, NULL, 0, NULL), GOMOKU_ERROR_NO_RESULT);
    CHECK_EQUAL(gomoku_engine_line(engine, 0, NULL, 0, NULL), GOMOKU_ERROR_BUFFER_TOO_SMALL);
}

Test(settings, null_is_an_error) {
    gomoku_search_result result = blank_result();
    int64_t value;
    const gomoku_status statuses[] = {
        gomoku_engine_options_init(NULL, sizeof(gomoku_engine_options)),
        gomoku_search_options_init(NULL, sizeof options),
        gomoku_search_result_init(NULL, sizeof result),
        gomoku_engine_create(NULL, NULL),
        gomoku_engine_set(NULL, GOMOKU_SETTING_SEED, 1),
        gomoku_engine_get(NULL, GOMOKU_SETTING_SEED, &value),
        gomoku_engine_get(engine, GOMOKU_SETTING_SEED, NULL),
        gomoku_engine_clear(NULL),
        gomoku_engine_search(NULL, board, &options, &result),
        gomoku_engine_search(engine, NULL, &options, &result),
        gomoku_engine_search(engine, board, &options, NULL),
        gomoku_engine_wait(NULL, &result),
        gomoku_engine_result(NULL, 0, &result),
        gomoku_engine_result(engine, 0, NULL),
        gomoku_engine_line(NULL, 0, NULL, 0, NULL),
    };
    for (size_t index = 0; index < sizeof statuses / sizeof *statuses; index++)
        cr_assert_eq(statuses[index], GOMOKU_ERROR_NULL, "call %zu", index);
    CHECK_EQUAL(gomoku_engine_is_searching(NULL), 0);
    gomoku_engine_stop(NULL);
    gomoku_engine_destroy(NULL);
}

Test(settings, win_chance_rises_with_the_score) {
    cr_assert_float_eq(gomoku_score_to_win_chance(0), 0.5, 1e-9);
    cr_assert(gomoku_score_to_win_chance(INT32_MAX) == 1 &&
              gomoku_score_to_win_chance(INT32_MIN) == 0);
    for (int32_t score = -GOMOKU_SCORE_WIN; score < GOMOKU_SCORE_WIN; score += 50) {
        double chance = gomoku_score_to_win_chance(score);
        double sum = chance + gomoku_score_to_win_chance(-score);
        CHECK(chance >= 0 && chance <= gomoku_score_to_win_chance(score + 50) && sum > 0.999 &&
                  sum < 1.001,
              "score %d", score);
    }
}
