#include "game.h"

#include "board_text.h"
#include "process.h"

enum {
    HINT_NODES = 100000,
    /* A Swap2 decision blocks, so it is kept short. */
    SWAP2_MS = 1000,
    /* How long past its time for a move an outside brain is waited for. */
    BRAIN_GRACE_MS = 10000,
    BRAIN_POLL_MS = 20
};

void game_skip_time(struct game *game) {
    game->updated_at_ms = process_now() / 1000;
}

static void charge_time(struct game *game) {
    int64_t before = game->updated_at_ms;
    game_skip_time(game);
    /* A person's clock waits for the first stone. */
    if (game->task == TASK_TURN || (game_awaits_person(game) && game->step_count > 0))
        game->spent_ms += game->updated_at_ms - before;
}

/* Ends the game if the seat to act has no time left. */
static bool flag_falls(struct game *game) {
    charge_time(game);
    if (game_phase(game) == PHASE_OVER || game_clock_ms(game, game_seat_to_act(game)) != 0)
        return false;
    game_take_step(game, RUN_OUT_OF_TIME);
    game_say(game, "Time is up.");
    return true;
}

void game_stop_thinking(struct game *game) {
    if (game->task == TASK_NONE)
        return;
    if (game->brain)
        outside_brain_cancel(game->brain);
    gomoku_search_result unused;
    gomoku_search_result_init(&unused, sizeof unused);
    gomoku_engine_stop(game->engine);
    gomoku_engine_wait(game->engine, &unused);
    game->task = TASK_NONE;
}

static void fail(struct game *game, const char *cause) {
    int seat = game->task == TASK_HINT ? -1 : game_seat_to_act(game);
    game_say(game, "%s %s.", seat < 0 ? "The engine" : game_player_name(game, seat).text, cause);
    game_stop_thinking(game);
    if (seat >= 0)
        game->paused = game->failed = true;
}

static void fail_with_status(struct game *game, gomoku_status status) {
    fail(game, phrase_of("cannot move: %s", gomoku_status_text(status)).text);
}

static gomoku_status check_answer(const struct game *game, const int32_t *moves, size_t count) {
    gomoku_board *trial = NULL;
    gomoku_status status = gomoku_board_clone(game->board, &trial);
    for (size_t i = 0; i < count && status == GOMOKU_OK; i++)
        status = gomoku_board_play(trial, moves[i]);
    gomoku_board_destroy(trial);
    return status;
}

/* Plays what an engine answered. At a Swap2 choice, the number of moves tells what it chose. */
static void take_answer(struct game *game, const int32_t *moves, size_t count) {
    static const struct {
        int32_t action;
        const char *words;
    } choices[] = {{TAKE_BLACK, "takes Black"},
                   {TAKE_WHITE, "takes White and plays"},
                   {ADD_TWO_STONES, "adds"}};
    gomoku_status status = check_answer(game, moves, count);
    if (status != GOMOKU_OK) {
        fail_with_status(game, status);
        return;
    }
    if (flag_falls(game))
        return;
    game->task = TASK_NONE;
    game->failed = false;
    struct phrase name = game_player_name(game, game_seat_to_act(game));
    const char *words = count == 1 ? "plays" : "places";
    enum phase phase = game_phase(game);
    if (phase == PHASE_FIRST_CHOICE || phase == PHASE_SECOND_CHOICE) {
        words = choices[count].words;
        game_take_step(game, choices[count].action);
    }
    struct phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        list = phrase_of("%s %s", list.text,
                         moves[i] == GOMOKU_MOVE_PASS ? "a pass"
                                                      : name_move(game->board, moves[i]).text);
        game_take_step(game, moves[i]);
    }
    game_say(game, "%s %s%s.", name.text, words, list.text);
}

static void take_result(struct game *game, gomoku_status status,
                        const gomoku_search_result *result) {
    if (status != GOMOKU_OK) {
        fail_with_status(game, status);
    } else if (game->task == TASK_TURN) {
        take_answer(game, &result->move, 1);
    } else {
        game->task = TASK_NONE;
        game->hint = result->move;
        game_say(game, "Hint: %s (%s).", name_move(game->board, result->move).text,
                 describe_chances(result).text);
    }
}

static void start_search(struct game *game, const gomoku_search_options *options) {
    gomoku_status status = gomoku_engine_start(game->engine, game->board, options);
    if (status == GOMOKU_OK)
        return;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    if (status == GOMOKU_ERROR_UNSUPPORTED)
        status = gomoku_engine_search(game->engine, game->board, options, &result);
    take_result(game, status, &result);
}

void game_start_hint(struct game *game) {
    game_stop_thinking(game);
    gomoku_search_options options;
    gomoku_search_options_init(&options, sizeof options);
    options.nodes = HINT_NODES;
    options.analysis = 1;
    gomoku_engine_set(game->engine, GOMOKU_SETTING_LEVEL, MAX_LEVEL);
    game->task = TASK_HINT;
    start_search(game, &options);
}

static void decide_swap2(struct game *game, gomoku_search_options *options) {
    if (options->time_ms == GOMOKU_NO_LIMIT || options->time_ms > SWAP2_MS)
        options->time_ms = SWAP2_MS;
    int32_t moves[GOMOKU_MAX_SWAP2_MOVES];
    size_t count = 0;
    gomoku_status status = gomoku_engine_decide_swap2(game->engine, game->board, options, moves,
                                                      GOMOKU_MAX_SWAP2_MOVES, &count);
    if (status == GOMOKU_OK)
        take_answer(game, moves, count);
    else
        fail_with_status(game, status);
}

static void start_turn(struct game *game) {
    int seat = game_seat_to_act(game);
    bool in_opening = game_phase(game) != PHASE_PLAYING;
    int64_t clock_ms = game_clock_ms(game, seat);
    game->task = TASK_TURN;
    if (game_player(game, seat) == PLAYER_BRAIN) {
        (in_opening ? outside_brain_ask_swap2 : outside_brain_ask_move)(game->brain, game->board,
                                                                        clock_ms);
        game_skip_time(game);
        game->stepped_at_ms = game->updated_at_ms;
        return;
    }
    gomoku_search_options options;
    gomoku_search_options_init(&options, sizeof options);
    options.time_ms = move_time_ms(&game->settings);
    options.nodes = game->settings.nodes;
    options.clock_ms = clock_ms;
    options.increment_ms = game->settings.clock.increment_ms;
    gomoku_engine_set(game->engine, GOMOKU_SETTING_LEVEL, game->settings.level);
    if (in_opening)
        decide_swap2(game, &options);
    else
        start_search(game, &options);
}

static void poll_brain(struct game *game, bool wait) {
    outside_answer answer;
    outside_state state = outside_brain_wait(game->brain, wait ? BRAIN_POLL_MS : 0, &answer);
    int64_t limit_ms = move_time_ms(&game->settings);
    if (state == OUTSIDE_ANSWERED)
        take_answer(game, answer.moves, answer.count);
    else if (state != OUTSIDE_THINKING)
        fail(game, outside_brain_error(game->brain));
    else if (limit_ms != GOMOKU_NO_LIMIT &&
             game->updated_at_ms - game->stepped_at_ms - BRAIN_GRACE_MS > limit_ms)
        fail(game, "did not answer in time");
}

static void poll_task(struct game *game, bool wait) {
    if (game->task == TASK_TURN && game_player(game, game_seat_to_act(game)) == PLAYER_BRAIN) {
        poll_brain(game, wait);
    } else if (wait || !gomoku_engine_is_searching(game->engine)) {
        gomoku_search_result result;
        gomoku_search_result_init(&result, sizeof result);
        take_result(game, gomoku_engine_wait(game->engine, &result), &result);
    }
}

bool game_update(struct game *game, bool wait) {
    if (flag_falls(game))
        return true;
    if (game->task == TASK_NONE) {
        if (game->paused || !game_awaits_computer(game) ||
            game->updated_at_ms - game->stepped_at_ms < game->pace_ms)
            return false;
        start_turn(game);
    }
    while (game->task != TASK_NONE) {
        poll_task(game, wait);
        if (!wait || flag_falls(game))
            break;
    }
    return game->task == TASK_NONE;
}
