#include "game.h"

#include "board_text.h"
#include "process.h"

enum {
    HINT_NODES = 100000,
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
    if (game_duty(game) == GOMOKU_DUTY_OVER || game_clock_ms(game, game_seat_to_act(game)) != 0)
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
    gomoku_engine_stop(game->engine);
    gomoku_engine_wait(game->engine, NULL);
    game->task = TASK_NONE;
}

static void fail(struct game *game, const char *cause) {
    int seat = game->task == TASK_HINT ? -1 : game_seat_to_act(game);
    game_say(game, "%s %s.", seat < 0 ? "The engine" : game_player_name(game, seat).text, cause);
    game_stop_thinking(game);
    if (seat >= 0)
        game->paused = game->failed = true;
}

static const char *verb_for(int32_t duty, size_t count) {
    return duty == GOMOKU_DUTY_DECLARE ? "declares"
           : duty == GOMOKU_DUTY_OFFER ? "offers"
           : duty == GOMOKU_DUTY_KEEP  ? "keeps"
           : count > 1                 ? "places"
                                       : "plays";
}

static struct phrase describe_answer(const struct game *game, const int32_t *actions,
                                     size_t count) {
    if (game_duty(game) != GOMOKU_DUTY_CHOOSE)
        return phrase_of("%s%s", verb_for(game_duty(game), count),
                         game_action_names(game, actions, count).text);
    struct phrase stones = game_action_names(game, actions + 1, count - 1);
    if (*actions == GOMOKU_ACTION_ADD_STONES)
        return phrase_of("adds%s", stones.text);
    if (*actions == GOMOKU_ACTION_MAKE_OFFERS)
        return phrase_of("will make offers");
    return phrase_of("takes %s%s%s", *actions == GOMOKU_ACTION_TAKE_BLACK ? "Black" : "White",
                     count > 1 ? " and plays" : "", stones.text);
}

static void take_answer(struct game *game, const int32_t *actions, size_t count) {
    if (flag_falls(game))
        return;
    game->task = TASK_NONE;
    game->failed = false;
    game_say(game, "%s %s.", game_player_name(game, game_seat_to_act(game)).text,
             describe_answer(game, actions, count).text);
    for (size_t i = 0; i < count; i++)
        game_take_step(game, actions[i]);
}

/* Takes the result of the engine's task, unless beginning it gave a bad `status`. */
static void take_result(struct game *game, gomoku_status status) {
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    if (status == GOMOKU_OK)
        status = gomoku_engine_wait(game->engine, &result);
    int32_t actions[GOMOKU_MAX_DECISION];
    size_t count = 0;
    if (status == GOMOKU_OK && game->task == TASK_TURN)
        status = gomoku_engine_opening_result(game->engine, actions, GOMOKU_MAX_DECISION, &count);
    if (status != GOMOKU_OK) {
        fail(game, phrase_of("cannot move: %s", gomoku_status_text(status)).text);
    } else if (game->task == TASK_TURN) {
        take_answer(game, actions, count);
    } else {
        game->task = TASK_NONE;
        game->hint = result.move;
        game_say(game, "Hint: %s (%s).", name_move(game->board, result.move).text,
                 describe_chances(&result).text);
    }
}

/* With no thread to be had, the task runs here. */
static void run_task(struct game *game, gomoku_status begun) {
    if (begun != GOMOKU_OK || gomoku_engine_run_in_background(game->engine) != GOMOKU_OK)
        take_result(game, begun);
}

void game_start_hint(struct game *game) {
    game_stop_thinking(game);
    gomoku_search_options options;
    gomoku_search_options_init(&options, sizeof options);
    options.nodes = HINT_NODES;
    options.analysis = 1;
    gomoku_engine_set(game->engine, GOMOKU_SETTING_LEVEL, MAX_LEVEL);
    game->task = TASK_HINT;
    run_task(game, gomoku_engine_begin_search(game->engine, game->board, &options));
}

static void start_turn(struct game *game) {
    int seat = game_seat_to_act(game);
    int64_t clock_ms = game_clock_ms(game, seat);
    game->task = TASK_TURN;
    if (game_player(game, seat) == PLAYER_BRAIN) {
        outside_brain_ask(game->brain, game->handle, clock_ms);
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
    gomoku_engine_set(game->engine, GOMOKU_SETTING_FINE_LEVEL, game->settings.fine_level);
    run_task(game, gomoku_engine_begin_decision(game->engine, game->handle, &options));
}

static void poll_brain(struct game *game, bool wait) {
    outside_answer answer;
    outside_state state = outside_brain_wait(game->brain, wait ? BRAIN_POLL_MS : 0, &answer);
    int64_t limit_ms = move_time_ms(&game->settings);
    if (state == OUTSIDE_ANSWERED)
        take_answer(game, answer.actions, answer.count);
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
        take_result(game, GOMOKU_OK);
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
