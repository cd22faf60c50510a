#include "game.h"

#include <stdarg.h>

void game_say(struct game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->message.text, sizeof game->message.text, format, arguments);
    va_end(arguments);
}

static bool is_action(int32_t step) {
    return step != RESIGN && step != RUN_OUT_OF_TIME;
}

int32_t game_duty(const struct game *game) {
    bool is_given_up = game->step_count > 0 && !is_action(game->steps[game->step_count - 1].action);
    return is_given_up ? GOMOKU_DUTY_OVER : gomoku_game_duty(game->handle);
}

bool game_allows(const struct game *game, int32_t action) {
    return gomoku_game_check_action(game->handle, action) == GOMOKU_OK;
}

size_t game_open_offers(const struct game *game, int32_t *points) {
    size_t count = 0;
    if (game_duty(game) == GOMOKU_DUTY_OFFER || game_duty(game) == GOMOKU_DUTY_KEEP)
        gomoku_game_offers(game->handle, points, GOMOKU_MAX_OFFERS, &count);
    return count;
}

int32_t game_colour_of(const struct game *game, int seat) {
    return gomoku_game_colour_of(game->handle, seat ^ game->first_seat);
}

int game_seat_to_act(const struct game *game) {
    return gomoku_game_seat_to_act(game->handle) ^ game->first_seat;
}

enum player game_player(const struct game *game, int seat) {
    if (seat < game->settings.players)
        return PLAYER_PERSON;
    return seat == 1 && game->brain ? PLAYER_BRAIN : PLAYER_ENGINE;
}

bool game_awaits_person(const struct game *game) {
    return game_duty(game) != GOMOKU_DUTY_OVER &&
           game_player(game, game_seat_to_act(game)) == PLAYER_PERSON;
}

bool game_awaits_computer(const struct game *game) {
    return game_duty(game) != GOMOKU_DUTY_OVER && !game_awaits_person(game);
}

int64_t game_clock_ms(const struct game *game, int seat) {
    int64_t left = game->settings.clock.start_ms;
    if (left == GOMOKU_NO_LIMIT)
        return left;
    for (int i = 0; i < game->step_count; i++)
        if (game->steps[i].seat == seat)
            left += game->steps[i].clock_change_ms;
    if (seat == game_seat_to_act(game))
        left -= game->spent_ms;
    return left > 0 ? left : 0;
}

static void begin_step(struct game *game) {
    game_stop_thinking(game);
    game_skip_time(game);
    game->stepped_at_ms = game->updated_at_ms;
    game->spent_ms = 0;
    game->hint = GOMOKU_MOVE_NONE;
    game->paused = false;
}

static void step_forward(struct game *game) {
    int32_t action = game->steps[game->step_count++].action;
    if (is_action(action))
        gomoku_game_act(game->handle, action);
    game->redo_count--;
}

static void step_back(struct game *game) {
    if (is_action(game->steps[--game->step_count].action))
        gomoku_game_undo(game->handle);
    game->redo_count++;
}

void game_take_step(struct game *game, int32_t action) {
    bool earns_time = is_action(action) && game_duty(game) == GOMOKU_DUTY_PLAY;
    int64_t change_ms = (earns_time ? game->settings.clock.increment_ms : 0) - game->spent_ms;
    game->steps[game->step_count] = (struct step){action, game_seat_to_act(game), change_ms};
    game->redo_count = 1;
    step_forward(game);
    begin_step(game);
}

/* With no person playing, undo and redo go step by step and hold the engines back. */
static bool is_resting_point(const struct game *game) {
    if (game->settings.players > 0)
        return game_awaits_person(game);
    /* A brain places its opening stones all at once. */
    return game->step_count == 0 || game_duty(game) != GOMOKU_DUTY_PLACE;
}

static void come_to_rest(struct game *game) {
    begin_step(game);
    game->paused = game->settings.players == 0 && game_awaits_computer(game);
}

bool game_undo(struct game *game) {
    int start = game->step_count;
    while (game->step_count > 0) {
        step_back(game);
        if (is_resting_point(game)) {
            come_to_rest(game);
            return true;
        }
    }
    while (game->step_count < start)
        step_forward(game);
    return false;
}

bool game_redo(struct game *game) {
    if (game->redo_count == 0)
        return false;
    do
        step_forward(game);
    while (game->redo_count > 0 && !is_resting_point(game));
    come_to_rest(game);
    return true;
}

static outside_brain *launch_brain(struct game *game, const struct game_settings *settings,
                                   const gomoku_game *handle) {
    const char *refusal = outside_brain_refusal(handle);
    if (refusal) {
        game_say(game, "%s: %s", gomoku_game_opening_rule(handle), refusal);
        return NULL;
    }
    outside_settings limits = outside_settings_default();
    limits.turn_ms = move_time_ms(settings);
    limits.match_ms = settings->clock.start_ms;
    if (settings->clock.increment_ms > 0)
        limits.increment_ms = settings->clock.increment_ms;
    limits.nodes = settings->nodes;
    outside_brain *brain = outside_brain_create(settings->brain, &limits);
    if (!brain) {
        game_say(game, "%s", gomoku_status_text(GOMOKU_ERROR_OUT_OF_MEMORY));
        return NULL;
    }
    if (outside_brain_begin_game(brain, gomoku_game_board(handle)) == OUTSIDE_ANSWERED)
        return brain;
    game_say(game, "%s %s", settings->brain, outside_brain_error(brain));
    outside_brain_destroy(brain);
    return NULL;
}

static gomoku_status make_handle(const struct game_settings *settings, gomoku_game **handle) {
    gomoku_board_options options = chosen_board_options(&settings->board);
    gomoku_board *board = NULL;
    gomoku_status status = gomoku_board_create(&options, &board);
    if (status == GOMOKU_OK)
        status = gomoku_game_create(board, settings->opening_rule, handle);
    gomoku_board_destroy(board);
    return status;
}

/* The actions already taken become steps that cost no time. */
static void adopt_handle(struct game *game, gomoku_game *handle) {
    gomoku_game_destroy(game->handle);
    game->handle = handle;
    const gomoku_board *board = game->board = gomoku_game_board(handle);
    game->settings.board =
        (struct board_choice){gomoku_board_rule(board), gomoku_board_width(board),
                              gomoku_board_height(board), gomoku_board_line_length(board)};
    game->settings.opening_rule = gomoku_game_opening_rule(handle);
    int32_t actions[GOMOKU_MAX_ACTIONS];
    size_t count = 0;
    gomoku_game_history(handle, actions, GOMOKU_MAX_ACTIONS, &count);
    for (size_t i = 0; i < count; i++)
        game->steps[i] = (struct step){.action = actions[i]};
    game->step_count = (int)count;
    game->redo_count = 0;
    if (game->settings.colour == GOMOKU_EMPTY)
        game->settings.colour =
            gomoku_board_ending(board)
                ? GOMOKU_BLACK
                : gomoku_game_colour_of(handle, gomoku_game_seat_to_act(handle));
    game->first_seat = gomoku_game_colour_of(handle, 0) != game->settings.colour;
}

bool game_start(struct game *game, const struct game_settings *settings, gomoku_game *handle) {
    gomoku_status status =
        game->engine ? GOMOKU_OK : create_chosen_engine(&settings->engine, &game->engine);
    if (status == GOMOKU_OK && !handle)
        status = make_handle(settings, &handle);
    outside_brain *brain = NULL;
    if (status != GOMOKU_OK)
        game_say(game, "%s", gomoku_status_text(status));
    else if (settings->brain)
        brain = launch_brain(game, settings, handle);
    if (status != GOMOKU_OK || (settings->brain && !brain)) {
        gomoku_game_destroy(handle);
        return false;
    }
    begin_step(game);
    outside_brain_destroy(game->brain);
    game->brain = brain;
    game->settings = *settings;
    adopt_handle(game, handle);
    game->failed = false;
    game->message.text[0] = '\0';
    /* Each game of a sitting differs, and the seed repeats them all. */
    gomoku_engine_clear(game->engine);
    gomoku_engine_set(game->engine, GOMOKU_SETTING_SEED, settings->seed ^ game->games_started++);
    return true;
}

void game_free(struct game *game) {
    game_stop_thinking(game);
    outside_brain_destroy(game->brain);
    gomoku_engine_destroy(game->engine);
    gomoku_game_destroy(game->handle);
}
