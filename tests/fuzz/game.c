/* A game under any opening rule: good and bad actions, undo, the engine's decisions, and records.
 */
#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 60, MOST_NODES = 120, OPENING_RULES = 10, MOST_SLICES = 4 };

static fuzz_input input;
static gomoku_game *game;
static gomoku_record *record; /* one game, into which this one is merged now and then */

typedef struct action_list {
    size_t count;
    int32_t actions[GOMOKU_MAX_ACTIONS];
} action_list;

static action_list history_of(const gomoku_game *subject) {
    action_list history;
    REQUIRE_OK(gomoku_game_history(subject, history.actions, GOMOKU_MAX_ACTIONS, &history.count));
    return history;
}

static void require_same(const gomoku_game *other) {
    action_list ours = history_of(game), theirs = history_of(other);
    REQUIRE(ours.count == theirs.count &&
            memcmp(ours.actions, theirs.actions, ours.count * sizeof *ours.actions) == 0);
    REQUIRE(gomoku_game_duty(game) == gomoku_game_duty(other) &&
            gomoku_game_seat_to_act(game) == gomoku_game_seat_to_act(other) &&
            gomoku_game_colour_of(game, 0) == gomoku_game_colour_of(other, 0) &&
            gomoku_board_hash(gomoku_game_board(game)) ==
                gomoku_board_hash(gomoku_game_board(other)));
}

/* A point, a choice, a count, or something near one. */
static int32_t any_action(void) {
    int kind = take_raw(&input) % 3;
    if (kind == 0)
        return take_number(&input, GOMOKU_MAX_POINTS);
    return (kind == 1 ? 0 : GOMOKU_ACTION_DECLARE) - take_raw(&input) % (GOMOKU_MAX_OFFERS + 2);
}

/* It is taken just if the check allows it, and nothing is left of it after a refusal or an undo. */
static void try_action(void) {
    int32_t action = any_action();
    gomoku_game *before = NULL;
    REQUIRE_OK(gomoku_game_clone(game, &before));
    gomoku_status expected = gomoku_game_check_action(game, action);
    REQUIRE(gomoku_game_act(game, action) == expected);
    if (expected == GOMOKU_OK)
        REQUIRE_OK(gomoku_game_undo(game));
    require_same(before);
    gomoku_game_destroy(before);
    gomoku_game_act(game, action);
}

static void take_legal_action(void) {
    action_list legal;
    REQUIRE_OK(gomoku_game_legal_actions(game, legal.actions, GOMOKU_MAX_ACTIONS, &legal.count));
    if (legal.count == 0)
        return;
    int32_t action = legal.actions[(size_t)take_raw(&input) % legal.count], parsed;
    char text[GOMOKU_ACTION_TEXT_SIZE];
    REQUIRE_OK(gomoku_game_format_action(game, action, text, sizeof text, NULL));
    REQUIRE_OK(gomoku_game_parse_action(game, text, &parsed));
    REQUIRE(parsed == action);
    REQUIRE_OK(gomoku_game_act(game, action));
}

static void take_typed_action(void) {
    char *text = take_text(&input, ' ');
    int32_t action;
    if (gomoku_game_parse_action(game, text, &action) == GOMOKU_OK)
        gomoku_game_act(game, action);
    free(text);
}

static void undo(void) {
    bool has_history = history_of(game).count > 0;
    REQUIRE((gomoku_game_undo(game) == GOMOKU_OK) == has_history);
}

static void take_all(const action_list *list) {
    for (size_t index = 0; index < list->count; index++)
        REQUIRE_OK(gomoku_game_act(game, list->actions[index]));
}

static void infer_turn(void) {
    int32_t moves[GOMOKU_MAX_DECISION + 1];
    size_t count = (size_t)take_raw(&input) % (GOMOKU_MAX_DECISION + 2);
    for (size_t index = 0; index < count; index++)
        moves[index] = any_action();
    action_list turn;
    if (!gomoku_game_infer_turn(game, moves, count, turn.actions, GOMOKU_MAX_ACTIONS, &turn.count))
        take_all(&turn);
}

/* However soon it is stopped, a decision is legal. */
static void let_engine_decide(void) {
    gomoku_engine *engine = cleared_engine();
    gomoku_search_options limits;
    gomoku_search_options_init(&limits, sizeof limits);
    limits.nodes = take_raw(&input) % MOST_NODES;
    gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, take_number(&input, 10));
    gomoku_engine_set(engine, GOMOKU_SETTING_SEED, take_raw(&input));
    gomoku_status status = gomoku_engine_begin_decision(engine, game, &limits);
    REQUIRE((status == GOMOKU_OK) == (gomoku_game_duty(game) != GOMOKU_DUTY_OVER));
    if (status != GOMOKU_OK)
        return;
    for (int slices = take_raw(&input) % MOST_SLICES; slices > 0; slices--)
        gomoku_engine_step(engine, take_raw(&input));
    if (take_raw(&input) % 2)
        gomoku_engine_stop(engine);
    REQUIRE_OK(gomoku_engine_wait(engine, NULL));
    action_list step;
    REQUIRE_OK(
        gomoku_engine_opening_result(engine, step.actions, GOMOKU_MAX_DECISION, &step.count));
    REQUIRE(step.count > 0);
    take_all(&step);
}

static void play_even_moves(void) {
    gomoku_search_options limits;
    gomoku_search_options_init(&limits, sizeof limits);
    limits.nodes = take_raw(&input) % MOST_NODES;
    int32_t wanted = take_number(&input, GOMOKU_MAX_EVEN_MOVES);
    int32_t score = take_number(&input, GOMOKU_SCORE_WIN);
    action_list even;
    if (gomoku_engine_find_even_moves(cleared_engine(), gomoku_game_board(game), wanted, score,
                                      &limits, even.actions, GOMOKU_MAX_EVEN_MOVES, &even.count))
        return;
    REQUIRE(even.count == (size_t)wanted);
    if (gomoku_game_duty(game) == GOMOKU_DUTY_PLAY)
        take_all(&even);
}

static void pass_through_record(void) {
    int32_t root;
    gomoku_game *restored = NULL;
    REQUIRE_OK(gomoku_record_merge_game(record, 0, game));
    REQUIRE_OK(gomoku_record_store_game(record, game, &root));
    REQUIRE_OK(gomoku_record_restore_game(record, gomoku_record_line_end(record, root), &restored));
    require_same(restored);
    gomoku_game_destroy(restored);
    REQUIRE_OK(gomoku_record_remove_game(record, 1));
}

/* Rules with offers get any count, possible or not. */
static gomoku_status create_game(void) {
    const char *name = gomoku_opening_rule_name(take_raw(&input) % OPENING_RULES);
    char rule[sizeof "taraguchi-99"];
    int stem = (int)strcspn(name, "0123456789"), count = take_raw(&input) % (GOMOKU_MAX_OFFERS + 2);
    snprintf(rule, sizeof rule, "%.*s%d", stem, name, count);
    gomoku_board *board = take_board(&input, NULL);
    gomoku_status status = gomoku_game_create(board, name[stem - 1] == '-' ? rule : name, &game);
    gomoku_board_destroy(board);
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const calls[])(void) = {
        take_legal_action, take_legal_action, try_action,      take_typed_action,  undo,
        infer_turn,        let_engine_decide, play_even_moves, pass_through_record};
    input = (fuzz_input){data, size};
    if (create_game() != GOMOKU_OK)
        return 0;
    int64_t level;
    gomoku_setting_bounds(GOMOKU_SETTING_LEVEL, NULL, NULL, &level);
    gomoku_engine_set(cleared_engine(), GOMOKU_SETTING_LEVEL, level);
    gomoku_engine_set(cleared_engine(), GOMOKU_SETTING_SEED, 0);
    REQUIRE_OK(gomoku_record_create(NULL, &record));
    REQUIRE_OK(gomoku_record_store_game(record, game, NULL));
    for (int count = 0; count < MOST_CALLS && input.size > 0; count++)
        calls[(size_t)take_raw(&input) % (sizeof calls / sizeof *calls)]();
    gomoku_record_destroy(record);
    gomoku_game_destroy(game);
    return 0;
}
