/* Random calls on one object of each kind, with good and bad arguments. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 100, MOST_NODES = 250, GAMES = 2, MOST_LEAVES = 4 };

static fuzz_input input;
static gomoku_board *board;
static gomoku_patterns *patterns;
static gomoku_engine *engine;
static gomoku_solver *solver;
static gomoku_record *record;
static gomoku_batch *batch;
static gomoku_mcts *mcts; /* made when first needed */

/* A buffer of exactly a chosen size, so that the sanitizer sees one item too many. */
static int32_t *list;
static size_t capacity;

static int32_t number(int32_t most) {
    return take_number(&input, most);
}

static int32_t move(void) {
    return number(gomoku_board_width(board) * gomoku_board_height(board));
}

static void replace_board(gomoku_board *made) {
    if (made) {
        gomoku_board_destroy(board);
        board = made;
    }
}

static gomoku_status change_board(void) {
    int32_t point = move();
    switch (take_raw(&input) % 12) {
    case 0:
        return gomoku_board_undo(board);
    case 1:
        return gomoku_board_set_stone(board, point, number(GOMOKU_DEAD));
    case 2:
        return gomoku_board_set_turn(board, number(GOMOKU_WHITE));
    case 3:
        return gomoku_board_transform(board, number(7));
    case 4:
        return gomoku_board_copy(board, gomoku_patterns_board(patterns));
    case 5:
        return gomoku_board_copy(board, gomoku_batch_board(batch, (size_t)number(GAMES)));
    case 6:
        replace_board(take_board(&input, NULL));
        return GOMOKU_OK;
    case 7:
        gomoku_board_foul(board, point);
        gomoku_board_winning_line(board, list, capacity, NULL);
        gomoku_board_history(board, list, capacity, NULL);
        gomoku_board_transform_planes(board, list, capacity, sizeof *list, number(7));
        return gomoku_board_legal_moves(board, list, capacity, NULL);
    default:
        return gomoku_board_play(board, point);
    }
}

static void call_board(void) {
    uint64_t hash = gomoku_board_hash(board);
    REQUIRE(change_board() == GOMOKU_OK || gomoku_board_hash(board) == hash);
}

static void call_patterns(void) {
    int32_t point = move(), colour = number(GOMOKU_WHITE), value;
    gomoku_status expected = gomoku_board_check_move(gomoku_patterns_board(patterns), point);
    switch (take_raw(&input) % 6) {
    case 0:
        REQUIRE_OK(gomoku_patterns_load(patterns, board));
        break;
    case 1:
        gomoku_patterns_undo(patterns);
        break;
    case 2:
        gomoku_patterns_shape(patterns, point, colour, number(GOMOKU_DIRECTION_RISING), &value);
        gomoku_patterns_score(patterns, point, colour, &value);
        gomoku_patterns_threat(patterns, point, colour, &value);
        gomoku_patterns_threats(patterns, colour, number(GOMOKU_THREAT_FORBIDDEN), list, capacity,
                                NULL);
        gomoku_patterns_candidates(patterns, list, capacity, NULL);
        REQUIRE_OK(gomoku_patterns_value(patterns, &value));
        break;
    default:
        REQUIRE(gomoku_patterns_play(patterns, point) == expected);
    }
}

static int64_t few_nodes(void) {
    return take_raw(&input) % MOST_NODES;
}

/* Drives a task that has begun: in slices, perhaps stopped, perhaps then on a thread. */
static void drive(gomoku_status begun) {
    if (begun != GOMOKU_OK)
        return;
    int choice = take_raw(&input);
    for (int slices = choice % 8; slices > 0; slices--)
        gomoku_engine_step(engine, few_nodes());
    if (choice & 8)
        gomoku_engine_stop(engine);
    if (choice & 16)
        REQUIRE_OK(gomoku_engine_run_in_background(engine));
    gomoku_engine_wait(engine, NULL);
    REQUIRE(!gomoku_engine_is_searching(engine));
    gomoku_engine_opening_result(engine, list, capacity, NULL);
}

static void search(gomoku_search_options options) {
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    const int32_t listed[] = {move(), move()};
    int choice = take_raw(&input);
    options.best_count = choice & 1 ? number(300) : 1;
    options.include_moves = options.exclude_moves = listed;
    options.include_count = choice % 16 == 2 ? 2 : 0;
    options.exclude_count = choice % 16 == 4 ? 1 : 0;
    gomoku_status status = choice & 128 ? gomoku_engine_start(engine, board, &options)
                                        : gomoku_engine_search(engine, board, &options, &result);
    if (status == GOMOKU_OK && choice & 128)
        REQUIRE_OK(gomoku_engine_wait(engine, &result));
    if (status == GOMOKU_OK)
        REQUIRE_OK(gomoku_board_play(board, result.move));
}

static void evaluate(void) {
    float *chances = calloc(capacity, sizeof *chances);
    gomoku_engine_evaluate(engine, board, NULL, chances, capacity, NULL);
    gomoku_evaluate_output output;
    gomoku_evaluate_output_init(&output, sizeof output);
    output.game_count = capacity;
    output.point_count = (size_t)gomoku_board_width(board) * (size_t)gomoku_board_height(board);
    output.scores = list;
    output.win_chances = chances;
    gomoku_engine_evaluate_batch(engine, batch, &output);
    free(chances);
}

static void call_engine(void) {
    gomoku_search_options options;
    gomoku_opening_options opening;
    gomoku_review review;
    gomoku_search_options_init(&options, sizeof options);
    gomoku_opening_options_init(&opening, sizeof opening);
    gomoku_review_init(&review, sizeof review);
    options.nodes = few_nodes();
    options.depth = number(20);
    int32_t value = number(12);
    options.analysis = value % 2;
    switch (take_raw(&input) % 14) {
    case 13:
        evaluate();
        break;
    case 10:
        drive(gomoku_engine_begin_search(engine, board, &options));
        break;
    case 11:
        drive(gomoku_engine_begin_review(engine, board, move(), &options));
        break;
    case 12:
        drive(gomoku_engine_begin_opening(engine, board, &opening, &options));
        break;
    case 0:
        gomoku_engine_set(engine, number(GOMOKU_SETTING_FINE_LEVEL), value);
        break;
    case 1:
        gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, (int64_t)(value % 4) * (1 << 20));
        break;
    case 2:
        gomoku_engine_line(engine, value, list, capacity, NULL);
        break;
    case 3:
        gomoku_engine_review(engine, board, move(), &options, &review);
        break;
    case 4:
        gomoku_engine_decide_swap2(engine, board, &options, list, capacity, NULL);
        break;
    case 5:
        opening.min_moves = value;
        opening.max_moves = number(GOMOKU_MAX_OPENING_MOVES);
        opening.score = number(GOMOKU_SCORE_MAX_ESTIMATE);
        gomoku_engine_make_opening(engine, board, &opening, &options, list, capacity, NULL);
        break;
    default:
        search(options);
    }
}

static void call_solver(void) {
    gomoku_solve_options options;
    gomoku_solve_result result;
    gomoku_solve_options_init(&options, sizeof options);
    gomoku_solve_result_init(&result, sizeof result);
    options.nodes = 8 * few_nodes();
    int choice = take_raw(&input);
    if (choice & 128) {
        options.kind = number(GOMOKU_SOLVE_VCT);
        options.attacker = number(GOMOKU_WHITE);
        options.threat_depth = number(5);
        options.max_length = number(30);
        options.shortest = number(1);
    }
    const int32_t excluded[] = {move(), move()};
    options.exclude_moves = excluded;
    options.exclude_count = choice & 64 ? 2 : 0;
    if (choice % 3 == 0)
        gomoku_solver_defend(solver, board, &options, &result);
    else if (choice % 3 == 1)
        gomoku_solver_reply(solver, board, &options, &result);
    else if (!gomoku_solver_solve(solver, board, &options, &result) && !options.attacker &&
             result.answer == GOMOKU_ANSWER_WIN)
        REQUIRE_OK(gomoku_board_play(board, result.move));
    gomoku_solver_line(solver, list, capacity, NULL);
    gomoku_solver_defences(solver, number(GOMOKU_ANSWER_NONE), list, capacity, NULL);
}

static void edit_record(int32_t node) {
    enum { REMOVE, REORDER, PROMOTE, ADD, STONE, TURN, COPY, REMOVE_GAME, RULE, NAMES, EDIT_COUNT };
    switch (take_raw(&input) % EDIT_COUNT) {
    case REMOVE:
        if (gomoku_record_remove_node(record, node) == GOMOKU_OK)
            REQUIRE(gomoku_record_game(record, node) == -1);
        break;
    case REORDER:
        gomoku_record_reorder(record, node, number(2));
        break;
    case PROMOTE:
        if (gomoku_record_promote(record, node) == GOMOKU_OK) {
            int32_t root = gomoku_record_root(record, gomoku_record_game(record, node));
            REQUIRE(gomoku_record_line_end(record, root) == gomoku_record_line_end(record, node));
        }
        break;
    case ADD:
        gomoku_record_add_node(record, node, NULL);
        break;
    case STONE: {
        int32_t point = move();
        gomoku_record_set_stone(record, node, point, number(GOMOKU_DEAD));
        break;
    }
    case TURN:
        gomoku_record_set_turn(record, node, number(GOMOKU_WHITE));
        break;
    case COPY:
        gomoku_record_copy_game(record, record, number(2), NULL);
        break;
    case REMOVE_GAME:
        gomoku_record_remove_game(record, number(2));
        break;
    case RULE:
        gomoku_record_set_rule(record, gomoku_record_game(record, node), number(GOMOKU_RULE_CARO));
        break;
    default:
        gomoku_record_property_names(record, node, (char *)list, capacity, NULL);
        gomoku_record_values(record, node, "AB", (char *)list, capacity, NULL);
    }
}

static void call_record(void) {
    int32_t node = number(40);
    gomoku_board *replayed = NULL;
    switch (take_raw(&input) % 7) {
    case 6:
        edit_record(node);
        break;
    case 0:
        REQUIRE_OK(gomoku_record_add_game(record, board, &node));
        REQUIRE_OK(
            gomoku_record_board(record, gomoku_record_line_end(record, node), &replayed, NULL));
        REQUIRE(gomoku_board_hash(replayed) == gomoku_board_hash(board));
        break;
    case 1:
        gomoku_record_add_move(record, node, move(), NULL);
        break;
    case 2:
        gomoku_record_board(record, node, &replayed, NULL);
        break;
    case 3:
        gomoku_record_set_time_ms(record, node, number(100));
        break;
    case 4:
        gomoku_record_write(record, number(2), number(GOMOKU_FORMAT_DIAGRAM), (char *)list,
                            capacity * sizeof *list, NULL, NULL);
        break;
    default: {
        char *name = take_text(&input, '\0'), *text = take_text(&input, '\0');
        if (!gomoku_record_set_property(record, node, name, *text ? text : NULL) &&
            !gomoku_record_property(record, node, name, 0, (char *)list, capacity, NULL))
            REQUIRE(strcmp((char *)list, text) == 0);
        free(name);
        free(text);
    }
    }
    replace_board(replayed);
}

static void create_mcts(void) {
    gomoku_mcts_options options;
    gomoku_mcts_options_init(&options, sizeof options);
    options.leaves_per_game = number(MOST_LEAVES - 1);
    options.noise = number(4) / 4.0;
    options.noise_alpha = number(8) / 4.0;
    options.exploration = number(4);
    options.memory = gomoku_mcts_least_memory(batch, options.leaves_per_game);
    gomoku_mcts_create(batch, &options, &mcts);
}

/* Begins, goes on with or abandons a search, and may play what it has found. */
static void search_trees(void) {
    static float values[GAMES * MOST_LEAVES], policies[GAMES * MOST_LEAVES * GOMOKU_MAX_POINTS];
    if (!mcts)
        create_mcts();
    int choice = take_raw(&input);
    if (choice % 4 > 0)
        gomoku_mcts_begin(mcts, batch, number(MOST_NODES) % MOST_NODES);
    else if (choice == 4)
        gomoku_mcts_clear(mcts);
    const gomoku_board *game = gomoku_batch_board(batch, 0);
    size_t points = (size_t)gomoku_board_width(game) * (size_t)gomoku_board_height(game), count = 0;
    uint8_t *masks = calloc(capacity, points);
    for (int asks = choice / 4; !gomoku_mcts_ask(mcts, NULL, masks, capacity, &count) && asks > 0;
         asks--) {
        for (size_t place = 0; place < count * points; place++)
            policies[place] = (float)(masks[place] * ((place + (size_t)asks) % 3));
        for (size_t row = 0; row < count; row++)
            values[row] = (float)number(2) / 2;
        gomoku_mcts_tell(mcts, values, policies, count);
    }
    free(masks);
    int32_t moves[GAMES];
    gomoku_mcts_output output = {sizeof output, GAMES, points, moves, .policies = policies};
    if (gomoku_mcts_result(mcts, &output) == GOMOKU_OK && choice % 2)
        REQUIRE_OK(gomoku_batch_step(batch, moves, GAMES, NULL));
}

static void call_batch(void) {
    gomoku_batch_output output;
    gomoku_batch_output_init(&output, sizeof output);
    static float planes[GAMES * GOMOKU_PLANE_COUNT * GOMOKU_MAX_POINTS];
    static uint8_t masks[GAMES * GOMOKU_MAX_POINTS];
    output.game_count = capacity;
    output.point_count = (size_t)gomoku_board_width(board) * (size_t)gomoku_board_height(board);
    output.planes = planes;
    output.masks = masks;
    output.statuses = list;
    const int32_t actions[GAMES] = {move(), move()};
    switch (take_raw(&input) % 8) {
    case 0:
        gomoku_batch_load(batch, (size_t)number(GAMES), board);
        break;
    case 1:
        gomoku_batch_reset(batch, masks, (size_t)number(GAMES));
        break;
    case 2:
        gomoku_batch_gather(batch, batch, (int32_t[GAMES]){number(GAMES), number(GAMES)}, GAMES);
        break;
    case 3:
    case 4:
        gomoku_batch_step(batch, actions, GAMES, &output);
        break;
    default:
        search_trees();
    }
}

/* These take long to make, and each new rule takes longer, so they serve the whole run. */
static void reset_lasting_objects(void) {
    if (!solver) {
        gomoku_solver_options options;
        gomoku_solver_options_init(&options, sizeof options);
        options.memory = gomoku_solver_least_memory();
        REQUIRE_OK(gomoku_solver_create(&options, &solver));
        REQUIRE_OK(gomoku_patterns_create(board, NULL, &patterns));
    }
    REQUIRE_OK(gomoku_patterns_load(patterns, board));
    engine = cleared_engine();
    for (int32_t setting = GOMOKU_SETTING_THREADS; setting <= GOMOKU_SETTING_LEVEL; setting++) {
        int64_t initial;
        gomoku_setting_bounds(setting, NULL, NULL, &initial);
        REQUIRE_OK(gomoku_engine_set(engine, setting, initial));
    }
    REQUIRE_OK(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, 1 << 20));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const calls[])(void) = {call_board,  call_board,  call_board,  call_patterns,
                                          call_engine, call_solver, call_record, call_batch};
    input = (fuzz_input){data, size};
    board = take_board(&input, NULL);
    reset_lasting_objects();
    REQUIRE_OK(gomoku_record_create(NULL, &record));
    REQUIRE_OK(gomoku_batch_create(board, GAMES, NULL, &batch));
    for (int count = 0; count < MOST_CALLS && input.size > 0; count++) {
        int choice = take_raw(&input);
        capacity = (size_t)(choice / 8) * (size_t)(choice / 8);
        list = calloc(capacity, sizeof *list);
        calls[choice % 8]();
        free(list);
    }
    gomoku_mcts_destroy(mcts);
    mcts = NULL;
    gomoku_batch_destroy(batch);
    gomoku_record_destroy(record);
    gomoku_board_destroy(board);
    return 0;
}
