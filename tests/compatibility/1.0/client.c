/*
 * A program of the time of 1.0, which must keep working: do not change what it calls or expects.
 * Run it in the folder of the files that 1.0 wrote. It needs no test framework, so that it runs on
 * every platform.
 */
#include <gomoku/gomoku.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) EXPECT((call) == GOMOKU_OK)
#define GAME "h8h9i9g7j8j10"

static void expect(int holds, const char *source) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", source);
        exit(EXIT_FAILURE);
    }
}

/* Valid until the next call. */
static const void *read_file(const char *name, size_t *size) {
    static uint16_t words[1 << 19];
    FILE *file = fopen(name, "rb");
    expect(file != NULL, name);
    *size = fread(words, 1, sizeof words, file);
    fclose(file);
    return words;
}

static gomoku_record *open_record(const char *name, int32_t format) {
    gomoku_record_report report;
    OK(gomoku_record_report_init(&report, sizeof report));
    size_t size;
    const void *data = read_file(name, &size);
    gomoku_record *record = NULL;
    OK(gomoku_record_read(data, size, NULL, &record, &report));
    expect(report.format == format, name);

    gomoku_board *board = NULL;
    int32_t moves[GOMOKU_MAX_MOVES];
    char text[64];
    OK(gomoku_record_board(record, gomoku_record_line_end(record, gomoku_record_root(record, 0)),
                           &board, NULL));
    OK(gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &size));
    OK(gomoku_board_format_moves(board, moves, size, text, sizeof text, NULL));
    expect(strcmp(text, GAME) == 0, name);
    gomoku_board_destroy(board);
    return record;
}

static void expect_property(const gomoku_record *record, int32_t node, const char *name,
                            const char *value) {
    char text[64];
    OK(gomoku_record_property(record, node, name, 0, text, sizeof text, NULL));
    expect(strcmp(text, value) == 0, value);
}

static gomoku_record *check_names_and_times(gomoku_record *record) {
    int32_t root = gomoku_record_root(record, 0);
    expect_property(record, root, "PB", "Ada");
    EXPECT(gomoku_record_time_ms(record, gomoku_record_child(record, root)) == 1500);
    return record;
}

static void check_records(void) {
    gomoku_record_destroy(open_record("moves.txt", GOMOKU_FORMAT_MOVES));
    gomoku_record_destroy(open_record("offsets.txt", GOMOKU_FORMAT_OFFSETS));
    gomoku_record_destroy(check_names_and_times(open_record("game.psq", GOMOKU_FORMAT_PSQ)));
    gomoku_record_destroy(check_names_and_times(open_record("game.rec", GOMOKU_FORMAT_REC)));

    gomoku_record *record = check_names_and_times(open_record("games.sgf", GOMOKU_FORMAT_SGF));
    int32_t first = gomoku_record_child(record, gomoku_record_root(record, 0));
    expect_property(record, first, "C", "a [sharp] \\ start");
    EXPECT(gomoku_record_move(record, gomoku_record_sibling(record, first)) == GOMOKU_MOVE_PASS);
    EXPECT(gomoku_record_outcome(record, 0) == GOMOKU_OUTCOME_WHITE_WINS);
    gomoku_board *board = NULL;
    OK(gomoku_record_board(record, gomoku_record_root(record, 1), &board, NULL));
    EXPECT(gomoku_board_width(board) == 7 && gomoku_board_height(board) == 6);
    EXPECT(gomoku_board_line_length(board) == 4 && gomoku_board_stone(board, 0) == GOMOKU_DEAD);
    EXPECT(gomoku_board_rule(board) == GOMOKU_RULE_STANDARD);
    EXPECT(gomoku_board_turn(board) == GOMOKU_WHITE);
    gomoku_board_destroy(board);
    gomoku_record_destroy(record);
}

static void check_engine(gomoku_board *board) {
    gomoku_engine_options small;
    gomoku_search_options options;
    gomoku_search_result result;
    gomoku_opening_options opening;
    gomoku_review review;
    OK(gomoku_engine_options_init(&small, sizeof small));
    OK(gomoku_search_options_init(&options, sizeof options));
    OK(gomoku_search_result_init(&result, sizeof result));
    OK(gomoku_opening_options_init(&opening, sizeof opening));
    OK(gomoku_review_init(&review, sizeof review));
    small.memory = 4 << 20;
    options.nodes = 3000;
    gomoku_engine *engine = NULL;
    OK(gomoku_engine_create(&small, &engine));
    size_t size;
    const void *weights = read_file("../weights.bin", &size);
    OK(gomoku_engine_set_weights(engine, weights, size));
    OK(gomoku_engine_set(engine, GOMOKU_SETTING_THREADS, 2));

    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    opening.min_moves = opening.max_moves = 4;
    OK(gomoku_engine_make_opening(engine, board, &opening, NULL, moves, 4, &size));
    EXPECT(size == 4);
    OK(gomoku_board_play_moves(board, "h8a1i8a3j8", NULL));
    OK(gomoku_engine_review(engine, board, 0, &options, &review));
    EXPECT(review.allowed_win && review.colour == GOMOKU_WHITE);
    OK(gomoku_board_play(board, 0));
    OK(gomoku_engine_start(engine, board, &options));
    OK(gomoku_engine_wait(engine, &result));
    EXPECT(result.verdict == GOMOKU_VERDICT_WIN && result.distance == 3);
    gomoku_engine_destroy(engine);
}

static void check_solver_and_patterns(const gomoku_board *board) {
    gomoku_solver_options small;
    gomoku_solve_options options;
    gomoku_solve_result result;
    OK(gomoku_solver_options_init(&small, sizeof small));
    OK(gomoku_solve_options_init(&options, sizeof options));
    OK(gomoku_solve_result_init(&result, sizeof result));
    small.memory = 1 << 20;
    options.shortest = 1;
    gomoku_solver *solver = NULL;
    OK(gomoku_solver_create(&small, &solver));
    OK(gomoku_solver_solve(solver, board, &options, &result));
    EXPECT(result.answer == GOMOKU_ANSWER_WIN && result.length == 3 && result.is_shortest);
    gomoku_solver_destroy(solver);

    gomoku_patterns *patterns = NULL;
    int32_t threat;
    OK(gomoku_patterns_create(board, NULL, &patterns));
    OK(gomoku_patterns_threat(patterns, result.move, GOMOKU_BLACK, &threat));
    EXPECT(threat == GOMOKU_THREAT_OPEN_FOUR);
    gomoku_patterns_destroy(patterns);
}

static void check_batch(const gomoku_board *board) {
    gomoku_batch_options options;
    gomoku_batch_output output;
    gomoku_status statuses[2];
    OK(gomoku_batch_options_init(&options, sizeof options));
    OK(gomoku_batch_output_init(&output, sizeof output));
    output.game_count = 2;
    output.point_count = 15 * 15;
    output.statuses = statuses;
    gomoku_batch *batch = NULL;
    OK(gomoku_batch_create(board, 2, &options, &batch));
    OK(gomoku_batch_step(batch, (const int32_t[]){0, 1}, 2, &output));
    EXPECT(statuses[0] == GOMOKU_ERROR_OCCUPIED && statuses[1] == GOMOKU_OK);
    gomoku_batch_destroy(batch);
}

int main(void) {
    gomoku_board_options options;
    OK(gomoku_board_options_init(&options, sizeof options));
    options.rule = GOMOKU_RULE_RENJU;
    gomoku_board *board = NULL;
    OK(gomoku_board_create(&options, &board));
    check_records();
    check_engine(board);
    check_solver_and_patterns(board);
    check_batch(board);
    EXPECT(gomoku_board_hash(board) == UINT64_C(0x51ca104a63de50d6));
    gomoku_board_destroy(board);
    printf("a client of 1.0 works with %s\n", gomoku_version_string());
    return EXIT_SUCCESS;
}
