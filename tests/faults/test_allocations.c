/* Fails each allocation of a long use of the API in turn. The call must fail, and then work. */
#include "support/boards.h"
#include "support/check.h"
#include "support/counting_allocator.h"

#include <stdio.h>
#include <string.h>

static allocation_counts counts;
static gomoku_allocator allocator;
static int failures;

static bool needs_another_try(gomoku_status status) {
    bool refused = counts.failing_call > 0 && counts.calls >= counts.failing_call;
    CHECK_EQUAL(status, refused ? GOMOKU_ERROR_OUT_OF_MEMORY : GOMOKU_OK);
    if (refused)
        counts.failing_call = 0;
    failures += refused;
    return refused;
}

/* Makes a call until it works, and runs `meanwhile` after a failure. */
#define INSIST_WITH(call, meanwhile)                                                               \
    do {                                                                                           \
        while (needs_another_try(call))                                                            \
            (meanwhile);                                                                           \
    } while (0)
#define INSIST(call) INSIST_WITH(call, (void)0)

/* What a use of the API came to, which no failure on the way may change. */
typedef struct outcome {
    char text[1 << 16];
} outcome;

static void fail_each_allocation(void (*use)(gomoku_board *, outcome *)) {
    static outcome expected, actual;
    for (int call = 0, total = 0; call <= total; call++) {
        counts = (allocation_counts){.failing_call = call};
        allocator = counting_allocator(&counts);
        failures = 0;
        gomoku_board_options options;
        gomoku_board_options_init(&options, sizeof options);
        options.allocator = &allocator;
        gomoku_board *first = NULL, *board = NULL;
        INSIST(gomoku_board_create(&options, &first));
        CHECK_OK(gomoku_board_set_stone(first, 0, GOMOKU_DEAD));
        CHECK_OK(gomoku_board_play_moves(first, "h8a1i8a3j8a5", NULL));
        INSIST(gomoku_board_clone(first, &board));
        gomoku_board_destroy(first);
        use(board, call == 0 ? &expected : &actual);
        gomoku_board_destroy(board);
        CHECK_EQUAL(counts.bytes, 0);
        CHECK_EQUAL(failures, call > 0);
        CHECK(call == 0 || strcmp(actual.text, expected.text) == 0, "call %d: %s", call,
              actual.text);
        total = call == 0 ? counts.calls : total;
    }
}

static void use_searchers(gomoku_board *board, outcome *found) {
    gomoku_engine_options engine_options;
    gomoku_solver_options solver_options;
    gomoku_search_result searched;
    gomoku_solve_result solved;
    gomoku_engine_options_init(&engine_options, sizeof engine_options);
    gomoku_solver_options_init(&solver_options, sizeof solver_options);
    gomoku_search_result_init(&searched, sizeof searched);
    gomoku_solve_result_init(&solved, sizeof solved);
    engine_options.allocator = solver_options.allocator = &allocator;
    engine_options.memory = solver_options.memory = 1 << 20;
    gomoku_engine *engine = NULL;
    gomoku_solver *solver = NULL;
    INSIST(gomoku_engine_create(&engine_options, &engine));
    INSIST_WITH(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, 2 << 20),
                CHECK_OK(gomoku_engine_search(engine, board, NULL, &searched)));
    INSIST_WITH(gomoku_engine_set(engine, GOMOKU_SETTING_THREADS, 1 + GOMOKU_THREADS),
                CHECK_OK(gomoku_engine_search(engine, board, NULL, &searched)));
    INSIST(gomoku_engine_search(engine, board, NULL, &searched));
    INSIST(gomoku_solver_create(&solver_options, &solver));
    INSIST(gomoku_solver_solve(solver, board, NULL, &solved));
    CHECK_OK(gomoku_board_format_moves(board, (int32_t[]){searched.move, solved.move}, 2,
                                       found->text, sizeof found->text, NULL));
    gomoku_solver_destroy(solver);
    gomoku_engine_destroy(engine);
}

Test(allocations, of_the_engine_and_the_solver) {
    fail_each_allocation(use_searchers);
}

static void use_patterns_and_batch(gomoku_board *board, outcome *found) {
    gomoku_batch_options options;
    gomoku_batch_options_init(&options, sizeof options);
    options.allocator = &allocator;
    gomoku_batch *batch = NULL;
    gomoku_patterns *patterns = NULL;
    INSIST(gomoku_batch_create(board, 3, &options, &batch));
    CHECK_OK(gomoku_batch_step(batch, (int32_t[]){1, 2, 3}, 3, NULL));
    INSIST(gomoku_batch_gather(batch, batch, (int32_t[]){1, 2, 0}, 3));
    INSIST(gomoku_patterns_create(gomoku_batch_board(batch, 2), &allocator, &patterns));
    gomoku_mcts_options search_options;
    gomoku_mcts_options_init(&search_options, sizeof search_options);
    search_options.allocator = &allocator;
    search_options.memory = gomoku_mcts_least_memory(batch, 1);
    gomoku_mcts *mcts = NULL;
    INSIST(gomoku_mcts_create(batch, &search_options, &mcts));
    size_t leaf_count = 0;
    INSIST(gomoku_mcts_begin(mcts, batch, 1));
    INSIST(gomoku_mcts_ask(mcts, NULL, NULL, 0, &leaf_count));
    CHECK_EQUAL((int64_t)leaf_count, 3);
    gomoku_mcts_destroy(mcts);
    strcpy(found->text, board_picture(gomoku_patterns_board(patterns)));
    gomoku_patterns_destroy(patterns);
    gomoku_batch_destroy(batch);
}

Test(allocations, of_patterns_batches_and_tree_search) {
    fail_each_allocation(use_patterns_and_batch);
}

/* It grows the record far enough for each kind of call to be the one that needs room. */
static void use_record(gomoku_board *board, outcome *found) {
    gomoku_record *record = NULL;
    INSIST(gomoku_record_create(&allocator, &record));
    for (int game = 0; game < 40; game++) {
        int32_t node;
        INSIST(gomoku_record_add_game(record, board, &node));
        for (int move = 0; move < game; move++) {
            INSIST(gomoku_record_add_move(record, node, 50 + move, &node));
            INSIST(gomoku_record_set_time_ms(record, node, 1000 * move));
            INSIST(gomoku_record_set_property(record, node, "C", "a [long] remark"));
        }
        gomoku_board *replayed = NULL;
        INSIST(gomoku_record_board(record, gomoku_record_root(record, game), &replayed, NULL));
        gomoku_board_destroy(replayed);
    }
    INSIST(gomoku_record_write(record, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, found->text,
                               sizeof found->text, NULL, NULL));
    gomoku_record_destroy(record);
}

static void edit_record(gomoku_board *board, outcome *found) {
    gomoku_record *record = NULL;
    int32_t node;
    INSIST(gomoku_record_create(&allocator, &record));
    INSIST(gomoku_record_add_game(record, board, NULL));
    for (int game = 0; game < 12; game++) {
        INSIST(gomoku_record_copy_game(record, record, game, &node));
        INSIST(gomoku_record_set_rule(record, game, GOMOKU_RULE_CARO));
        INSIST(gomoku_record_add_node(record, node, &node));
        for (int point = 0; point < game; point++)
            INSIST(gomoku_record_set_stone(record, node, point, GOMOKU_DEAD));
        INSIST(gomoku_record_set_values(record, node, "LB", (const char *[]){"aa:1", "bb:2"}, 2));
    }
    INSIST(gomoku_record_write(record, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, found->text,
                               sizeof found->text, NULL, NULL));
    gomoku_record_destroy(record);
}

Test(allocations, of_a_record_that_is_edited) {
    fail_each_allocation(edit_record);
}

Test(allocations, of_a_record_that_is_built_and_written) {
    fail_each_allocation(use_record);
}

static void decide_step(gomoku_engine *engine, gomoku_game *game) {
    enum { DECISION_NODES = 100 };
    gomoku_search_options limits;
    gomoku_search_options_init(&limits, sizeof limits);
    limits.nodes = DECISION_NODES;
    int32_t actions[GOMOKU_MAX_DECISION];
    size_t count = 0;
    int calls_before = counts.calls;
    CHECK_OK(gomoku_engine_decide(engine, game, &limits, actions, GOMOKU_MAX_DECISION, &count));
    CHECK(counts.calls == calls_before, "a decision allocates nothing");
    for (size_t index = 0; index < count; index++)
        CHECK_OK(gomoku_game_act(game, actions[index]));
}

static const char *opening_rule;

/* After each step of the opening, the game goes into a record in both ways, and comes back. */
static void open_game(gomoku_board *board, outcome *found) {
    gomoku_engine_options options;
    gomoku_engine_options_init(&options, sizeof options);
    options.allocator = &allocator;
    options.memory = gomoku_engine_least_memory(1);
    gomoku_engine *engine = NULL;
    gomoku_game *game = NULL, *restored = NULL;
    gomoku_record *record = NULL;
    gomoku_board_clear(board);
    INSIST(gomoku_engine_create(&options, &engine));
    INSIST(gomoku_game_create(board, opening_rule, &game));
    INSIST(gomoku_record_create(&allocator, &record));
    INSIST(gomoku_record_store_game(record, game, NULL));
    while (gomoku_game_duty(game) > GOMOKU_DUTY_PLAY) {
        int32_t root;
        decide_step(engine, game);
        INSIST(gomoku_record_merge_game(record, 0, game));
        INSIST(gomoku_record_store_game(record, game, &root));
        INSIST(gomoku_record_restore_game(record, gomoku_record_line_end(record, root), &restored));
        gomoku_game_destroy(game);
        INSIST(gomoku_game_clone(restored, &game));
        gomoku_game_destroy(restored);
    }
    INSIST(gomoku_record_write(record, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, found->text,
                               sizeof found->text, NULL, NULL));
    gomoku_record_destroy(record);
    gomoku_game_destroy(game);
    gomoku_engine_destroy(engine);
}

Test(allocations, of_a_game_that_the_engine_opens) {
    static const char *const rules[] = {"swap2", "soosyrv-8", "taraguchi-10"};
    for (size_t index = 0; index < sizeof rules / sizeof *rules; index++) {
        opening_rule = rules[index];
        fail_each_allocation(open_game);
    }
}

static const char *const *file_to_read;

static void read_record(gomoku_board *unused, outcome *found) {
    (void)unused;
    char data[4096];
    FILE *file = fopen(*file_to_read, "rb");
    size_t size = file ? fread(data, 1, sizeof data, file) : 0;
    cr_assert(size > 0 && fclose(file) == 0, "%s", *file_to_read);
    gomoku_record_options options;
    gomoku_record_options_init(&options, sizeof options);
    options.allocator = &allocator;
    gomoku_record *record = NULL;
    INSIST(gomoku_record_read(data, size, &options, &record, NULL));
    INSIST(gomoku_record_write(record, GOMOKU_ALL_GAMES, GOMOKU_FORMAT_SGF, found->text,
                               sizeof found->text, NULL, NULL));
    gomoku_record_destroy(record);
}

#define RECORD(name) TEST_FOLDER "/record/files/" name

Test(allocations, of_every_reader) {
    static const char *const files[] = {RECORD("study.sgf"),    RECORD("game.psq"),
                                        RECORD("game.rec"),     RECORD("moves.txt"),
                                        RECORD("openings.txt"), RECORD("column.utf16"),
                                        RECORD("library.lib"),  RECORD("playok.txt"),
                                        RECORD("database.rif"), RECORD("game.sav"),
                                        RECORD("game.pos"),     RECORD("championship.txt"),
                                        RECORD("diagram.txt"),  NULL};
    for (file_to_read = files; *file_to_read; file_to_read++)
        fail_each_allocation(read_record);
}
