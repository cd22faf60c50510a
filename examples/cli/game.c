#include "game.h"

#include <stdarg.h>

/* In Swap2, the numbers of the steps that are choices. The second follows only ADD_TWO_STONES. */
enum { FIRST_CHOICE = 3, SECOND_CHOICE = 6 };

void game_say(struct game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->message.text, sizeof game->message.text, format, arguments);
    va_end(arguments);
}

static bool is_move(int32_t action) {
    return action >= GOMOKU_MOVE_PASS;
}

/* The step that settles the colours, as far as the steps so far show it. */
static int settling_step(const struct game *game) {
    bool added =
        game->step_count > FIRST_CHOICE && game->steps[FIRST_CHOICE].action == ADD_TWO_STONES;
    return added ? SECOND_CHOICE : FIRST_CHOICE;
}

enum phase game_phase(const struct game *game) {
    int count = game->step_count;
    int32_t last = count ? game->steps[count - 1].action : GOMOKU_MOVE_NONE;
    if (gomoku_board_ending(game->board) || last == RESIGN || last == RUN_OUT_OF_TIME)
        return PHASE_OVER;
    if (!game->settings.swap2 || count > settling_step(game))
        return PHASE_PLAYING;
    if (count == FIRST_CHOICE)
        return PHASE_FIRST_CHOICE;
    return count == SECOND_CHOICE ? PHASE_SECOND_CHOICE : PHASE_PLACING;
}

static int seat_of(int32_t colour, int32_t first_seat_colour) {
    return colour == first_seat_colour ? 0 : 1;
}

int32_t game_seat_colour(const struct game *game, int seat) {
    int black_seat = seat_of(GOMOKU_BLACK, game->settings.colour);
    if (game->settings.swap2 && game->step_count > settling_step(game)) {
        const struct step *choice = &game->steps[settling_step(game)];
        if (choice->action == TAKE_BLACK || choice->action == TAKE_WHITE)
            black_seat = choice->action == TAKE_BLACK ? choice->seat : !choice->seat;
    }
    return seat == black_seat ? GOMOKU_BLACK : GOMOKU_WHITE;
}

int game_seat_to_act(const struct game *game) {
    int count = game->step_count;
    if (game->settings.swap2 && count <= settling_step(game)) {
        int opener = seat_of(GOMOKU_BLACK, game->settings.colour);
        return count < FIRST_CHOICE || count == SECOND_CHOICE ? opener : !opener;
    }
    return seat_of(gomoku_board_turn(game->board), game_seat_colour(game, 0));
}

enum player game_player(const struct game *game, int seat) {
    if (seat < game->settings.players)
        return PLAYER_PERSON;
    return seat == 1 && game->brain ? PLAYER_BRAIN : PLAYER_ENGINE;
}

bool game_awaits_person(const struct game *game) {
    return game_phase(game) != PHASE_OVER &&
           game_player(game, game_seat_to_act(game)) == PLAYER_PERSON;
}

bool game_awaits_computer(const struct game *game) {
    return game_phase(game) != PHASE_OVER && !game_awaits_person(game);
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
    if (is_move(action))
        gomoku_board_play(game->board, action);
    game->redo_count--;
}

static void step_back(struct game *game) {
    if (is_move(game->steps[--game->step_count].action))
        gomoku_board_undo(game->board);
    game->redo_count++;
}

void game_take_step(struct game *game, int32_t action) {
    bool earns_time = is_move(action) && game_phase(game) == PHASE_PLAYING;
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
    /* An engine places its Swap2 stones all at once. */
    return game->step_count == 0 || game_phase(game) != PHASE_PLACING;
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
                                   const gomoku_board *board) {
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
    if (outside_brain_begin_game(brain, board) == OUTSIDE_ANSWERED)
        return brain;
    game_say(game, "%s %s", settings->brain, outside_brain_error(brain));
    outside_brain_destroy(brain);
    return NULL;
}

static gomoku_status make_engine_and_board(struct game *game, const struct game_settings *settings,
                                           gomoku_board **board) {
    gomoku_status status =
        game->engine ? GOMOKU_OK : create_chosen_engine(&settings->engine, &game->engine);
    gomoku_board_options options = chosen_board_options(&settings->board);
    return status == GOMOKU_OK && !*board ? gomoku_board_create(&options, board) : status;
}

/* The moves already on the board become steps that cost no time. */
static void adopt_board(struct game *game, gomoku_board *board) {
    gomoku_board_destroy(game->board);
    game->board = board;
    game->settings.board =
        (struct board_choice){gomoku_board_rule(board), gomoku_board_width(board),
                              gomoku_board_height(board), gomoku_board_line_length(board)};
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    for (size_t i = 0; i < count; i++)
        game->steps[i] = (struct step){.action = moves[i]};
    game->step_count = (int)count;
    game->redo_count = 0;
    if (gomoku_board_empty_count(board) < gomoku_board_width(board) * gomoku_board_height(board) ||
        count > 0)
        game->settings.swap2 = false;
    if (game->settings.colour == GOMOKU_EMPTY)
        game->settings.colour =
            gomoku_board_ending(board) ? GOMOKU_BLACK : gomoku_board_turn(board);
}

bool game_start(struct game *game, const struct game_settings *settings, gomoku_board *board) {
    gomoku_status status = make_engine_and_board(game, settings, &board);
    outside_brain *brain = NULL;
    if (status != GOMOKU_OK)
        game_say(game, "%s", gomoku_status_text(status));
    else if (settings->brain)
        brain = launch_brain(game, settings, board);
    if (status != GOMOKU_OK || (settings->brain && !brain)) {
        gomoku_board_destroy(board);
        return false;
    }
    begin_step(game);
    outside_brain_destroy(game->brain);
    game->brain = brain;
    game->settings = *settings;
    adopt_board(game, board);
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
    gomoku_board_destroy(game->board);
}
