/*
 * A program of the time of 1.1, which must keep working: do not change what it calls or expects.
 * It uses what 1.1 added. Run it in the folder of the files that 1.1 wrote.
 */
#include <gomoku/gomoku.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition)
#define OK(call) EXPECT((call) == GOMOKU_OK)

enum { POINTS = 15 * 15 };

static void expect(int holds, const char *source) {
    if (!holds) {
        fprintf(stderr, "failed: %s\n", source);
        exit(EXIT_FAILURE);
    }
}

/* Valid until the next call. */
static const void *read_file(const char *name, size_t *size) {
    static uint16_t words[1 << 20];
    FILE *file = fopen(name, "rb");
    expect(file != NULL, name);
    *size = fread(words, 1, sizeof words, file);
    fclose(file);
    return words;
}

static gomoku_board *played_board(int32_t rule, const char *moves) {
    gomoku_board_options options;
    OK(gomoku_board_options_init(&options, sizeof options));
    options.rule = rule;
    gomoku_board *board = NULL;
    OK(gomoku_board_create(&options, &board));
    OK(gomoku_board_play_moves(board, moves, NULL));
    return board;
}

static gomoku_search_options few_nodes(void) {
    gomoku_search_options options;
    OK(gomoku_search_options_init(&options, sizeof options));
    options.nodes = 1000;
    return options;
}

static void check_stored_opening(gomoku_engine *engine, const gomoku_record *record) {
    int32_t root = gomoku_record_root(record, 0), actions[GOMOKU_MAX_DECISION];
    char text[64];
    size_t count;
    OK(gomoku_record_property_names(record, root, text, sizeof text, NULL));
    EXPECT(strstr(text, "OA") && strstr(text, "PW"));
    OK(gomoku_record_values(record, root, "LB", text, sizeof text, &count));
    EXPECT(count == 14 && strcmp(text, "hh:a [1]") == 0 && strcmp(text + 9, "hg:b") == 0);

    gomoku_game *game = NULL;
    OK(gomoku_record_restore_game(record, gomoku_record_line_end(record, root), &game));
    EXPECT(strcmp(gomoku_game_opening_rule(game), "rif") == 0);
    EXPECT(gomoku_game_colour_of(game, 1) == GOMOKU_BLACK && gomoku_game_seat_to_act(game) == 1);
    EXPECT(gomoku_board_renju_pattern(gomoku_game_board(game)) == 4);
    EXPECT(gomoku_board_canonical_hash(gomoku_game_board(game), NULL) ==
           UINT64_C(0x053b980b1f34b6fa));
    OK(gomoku_game_undo(game));
    OK(gomoku_game_undo(game));
    EXPECT(gomoku_game_duty(game) == GOMOKU_DUTY_KEEP);
    gomoku_search_options options = few_nodes();
    OK(gomoku_engine_decide(engine, game, &options, actions, GOMOKU_MAX_DECISION, &count));
    OK(gomoku_game_act(game, actions[0]));
    EXPECT(count == 1 && gomoku_game_duty(game) == GOMOKU_DUTY_PLACE);
    gomoku_game_destroy(game);
}

/* A new review must take the place of the stored one. */
static void check_stored_review(gomoku_engine *engine, gomoku_record *record) {
    int32_t last = gomoku_record_line_end(record, gomoku_record_root(record, 1));
    char text[256];
    OK(gomoku_record_property(record, last, "C", 0, text, sizeof text, NULL));
    EXPECT(strstr(text, "Review: blunder.") == text);

    gomoku_board *board = NULL;
    gomoku_search_options options = few_nodes();
    gomoku_review review;
    OK(gomoku_review_init(&review, sizeof review));
    OK(gomoku_record_board(record, last, &board, NULL));
    OK(gomoku_engine_begin_game_review(engine, board, &options));
    while (gomoku_engine_is_searching(engine))
        OK(gomoku_engine_step(engine, 500));
    OK(gomoku_engine_game_review_result(engine, 6, &review));
    EXPECT(review.grade == GOMOKU_GRADE_BLUNDER && review.missed_win);
    OK(gomoku_record_add_review(record, last, 6, &review, NULL, 0, NULL, 0));
    OK(gomoku_record_property(record, last, "C", 0, text, sizeof text, NULL));
    EXPECT(!strchr(text, '\n'));
    OK(gomoku_record_remove_node(record, last));
    EXPECT(gomoku_record_game(record, last) == -1);
    gomoku_board_destroy(board);
}

static void check_records(gomoku_engine *engine) {
    size_t size;
    const void *data = read_file("games.sgf", &size);
    gomoku_record *record = NULL;
    OK(gomoku_record_read(data, size, NULL, &record, NULL));
    check_stored_opening(engine, record);
    check_stored_review(engine, record);
    gomoku_record_destroy(record);
}

static void check_tree_search(gomoku_engine *engine) {
    static float policy[POINTS];
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, "h8g8i8a1j8a3k8a5");
    gomoku_batch *batch = NULL;
    gomoku_mcts *mcts = NULL;
    gomoku_mcts_options options;
    gomoku_mcts_output found;
    gomoku_evaluate_output judged;
    OK(gomoku_mcts_options_init(&options, sizeof options));
    OK(gomoku_mcts_output_init(&found, sizeof found));
    OK(gomoku_evaluate_output_init(&judged, sizeof judged));
    options.memory = 1 << 20;
    found.game_count = judged.game_count = 1;
    found.point_count = judged.point_count = POINTS;
    float chance;
    int32_t move, verdict;
    judged.win_chances = &chance;
    judged.policies = policy;
    found.moves = &move;
    found.verdicts = &verdict;

    OK(gomoku_batch_create(board, 1, NULL, &batch));
    OK(gomoku_mcts_create(batch, &options, &mcts));
    OK(gomoku_mcts_begin(mcts, batch, 20));
    size_t count;
    while (gomoku_mcts_ask(mcts, NULL, NULL, 1, &count) == GOMOKU_OK && count > 0) {
        OK(gomoku_engine_evaluate_batch(engine, gomoku_mcts_leaves(mcts), &judged));
        OK(gomoku_mcts_tell(mcts, (const float[]){2 * chance - 1}, policy, count));
    }
    OK(gomoku_mcts_result(mcts, &found));
    EXPECT(verdict == GOMOKU_VERDICT_WIN && gomoku_board_point_x(board, move) == 11);
    gomoku_mcts_destroy(mcts);
    gomoku_batch_destroy(batch);
    gomoku_board_destroy(board);
}

static void check_weights(gomoku_engine *engine) {
    static const struct {
        int32_t rule;
        const char *moves;
        int32_t score, likeliest;
    } pinned[] = {
        {GOMOKU_RULE_FREESTYLE, "h8i9j6h7f9i7i8j8", 73, 130},
        {GOMOKU_RULE_STANDARD, "c4e5d8f7g6", 276, 124},
        {GOMOKU_RULE_RENJU, "h8h9i9g7j8i8", 626, 130},
        {GOMOKU_RULE_CARO, "h8i8h9h7g9j9", 131, 141},
    };
    size_t size;
    const void *weights = read_file("../weights.bin", &size);
    OK(gomoku_engine_set_weights(engine, weights, size));
    for (size_t index = 0; index < sizeof pinned / sizeof *pinned; index++) {
        gomoku_board *board = played_board(pinned[index].rule, pinned[index].moves);
        int32_t score;
        float policy[POINTS];
        OK(gomoku_engine_evaluate(engine, board, &score, policy, POINTS, NULL));
        expect(score == pinned[index].score, pinned[index].moves);
        for (int point = 0; point < POINTS; point++)
            expect(policy[point] <= policy[pinned[index].likeliest], pinned[index].moves);
        gomoku_board_destroy(board);
    }
}

int main(void) {
    gomoku_engine *engine = NULL;
    EXPECT(gomoku_version_number() >= 10100);
    OK(gomoku_engine_create(NULL, &engine));
    OK(gomoku_engine_set(engine, GOMOKU_SETTING_FINE_LEVEL, 1000));
    check_records(engine);
    check_tree_search(engine);
    check_weights(engine);
    gomoku_engine_destroy(engine);
    printf("a client of 1.1 works with %s\n", gomoku_version_string());
    return EXIT_SUCCESS;
}
