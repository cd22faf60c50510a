/* The typed commands. The keys and buttons of the full-screen board come here too. */
#include "game.h"

#include "board_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const game_command_help[] = {
    "h8                 play on a point; also: pass, resign",
    "undo, redo         take back a move, or play it again",
    "hint               show a good move",
    "go, cancel         make the engine move, or pause it",
    "black, white, add, offer, 3   choose or declare in an opening",
    "save FILE          save as SGF, or as .psq, .rec or .txt",
    "load FILE          open a record of any format",
    "level 1-10, colour black|white, players 0-2",
    "                   change who plays, in this game",
    "new, opening RULE  start again, freely or by an opening rule",
    "rule renju, size 19, line-length 4, clock 5+3",
    "                   start again with this setting",
    "help, quit",
    NULL};

static bool is_person_to_act(struct game *game) {
    if (game_duty(game) == GOMOKU_DUTY_OVER)
        game_say(game, "The game is over: undo, or start a new one.");
    else if (!game_awaits_person(game))
        game_say(game, "It is not your turn.");
    return game_awaits_person(game);
}

void game_play(struct game *game, int32_t action) {
    if (!is_person_to_act(game))
        return;
    char name[GOMOKU_ACTION_TEXT_SIZE] = "That";
    gomoku_game_format_action(game->handle, action, name, sizeof name, NULL);
    gomoku_status status = gomoku_game_check_action(game->handle, action);
    if (status == GOMOKU_ERROR_WRONG_ACTION && game_duty(game) == GOMOKU_DUTY_PLAY) {
        game_say(game, "No choice is open. To change sides: colour black, colour white.");
    } else if (status == GOMOKU_ERROR_FORBIDDEN ||
               (status == GOMOKU_OK && is_forbidden_now(game->board, action))) {
        game_say(game, "%s is forbidden to Black: %s.", name,
                 gomoku_foul_name(gomoku_board_foul(game->board, action)));
    } else if (status != GOMOKU_OK) {
        game_say(game, "%s: %s.", name, gomoku_status_text(status));
    } else {
        game_take_step(game, action);
        game->message.text[0] = '\0';
    }
}

static void resign(struct game *game) {
    if (is_person_to_act(game))
        game_take_step(game, RESIGN);
}

static void undo(struct game *game) {
    if (!game_undo(game))
        game_say(game, "There is no move to undo.");
}

static void redo(struct game *game) {
    if (!game_redo(game))
        game_say(game, "There is no move to redo.");
}

static void hint(struct game *game) {
    if (!is_person_to_act(game))
        return;
    if (game_duty(game) == GOMOKU_DUTY_PLAY)
        game_start_hint(game);
    else
        game_say(game, "Hints start once the opening is over.");
}

static void go(struct game *game) {
    if (game->task == TASK_TURN && game_player(game, game_seat_to_act(game)) == PLAYER_BRAIN)
        game_say(game, "An outside brain cannot be hurried, only cancelled.");
    else if (game->task != TASK_NONE)
        gomoku_engine_stop(game->engine);
    else if (!game_awaits_computer(game))
        game_say(game, "It is not an engine's turn.");
    game->paused = false;
}

static void cancel(struct game *game) {
    game_stop_thinking(game);
    game->paused = game_awaits_computer(game);
}

static void restart(struct game *game, const char *opening_rule) {
    struct game_settings settings = game->settings;
    settings.opening_rule = opening_rule;
    game_start(game, &settings, NULL);
}

static void new_game(struct game *game) {
    restart(game, NULL);
}

static void new_swap2_game(struct game *game) {
    restart(game, "swap2");
}

static const struct {
    const char *name;
    void (*obey)(struct game *game);
} commands[] = {{"undo", undo},    {"redo", redo},        {"hint", hint},
                {"go", go},        {"cancel", cancel},    {"resign", resign},
                {"new", new_game}, {"restart", new_game}, {"swap2", new_swap2_game}};

static void change_players(struct game *game, const struct game_settings *settings,
                           bool sets_colour) {
    bool changes_sides = sets_colour && settings->colour != game_colour_of(game, 0);
    if ((changes_sides || settings->players != game->settings.players) &&
        game_duty(game) > GOMOKU_DUTY_PLAY) {
        game_say(game, "During an opening the players keep their seats.");
        return;
    }
    game_stop_thinking(game);
    /* The clocks stay with the colours. */
    for (int i = 0; i < game->step_count + game->redo_count; i++)
        game->steps[i].seat ^= changes_sides;
    game->first_seat ^= changes_sides;
    game->settings = *settings;
    game->paused = game->paused && game_awaits_computer(game);
    game_say(game, "%s against %s.", game_player_name(game, 0).text,
             game_player_name(game, 1).text);
}

/* Returns false if `name` is not a setting. */
static bool change_setting(struct game *game, const char *name, const char *value) {
    struct game_settings settings = game->settings;
    const struct command_option options[] = {GAME_OPTIONS(&settings), END_OF_OPTIONS};
    const struct command_option *option = options;
    while (option->name && strcasecmp(option->name + strlen("--"), name) != 0)
        option++;
    if (!option->name)
        return false;
    struct phrase error;
    if (!apply_option(option, value, error.text, sizeof error.text))
        game_say(game, "%s %s.", name, error.text);
    else if (option->target == &settings.fine_level || option->target == &settings.colour ||
             option->target == &settings.players)
        change_players(game, &settings, option->target == &settings.colour);
    else
        game_start(game, &settings, NULL);
    return true;
}

static void play_typed_move(struct game *game, const char *text) {
    int32_t move = GOMOKU_MOVE_NONE;
    gomoku_status status = gomoku_game_parse_action(game->handle, text, &move);
    if (status == GOMOKU_OK)
        game_play(game, move);
    else if (status == GOMOKU_ERROR_NOTATION)
        game_say(game, "'%.40s' is neither a move, such as h8, nor a command: see help.", text);
    else
        game_say(game, "%.40s: %s.", text, gomoku_status_text(status));
}

static void obey(struct game *game, const char *name, const char *value, const char *line) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcasecmp(name, commands[i].name) != 0)
            continue;
        if (*value)
            game_say(game, "Nothing may follow %s.", name);
        else
            commands[i].obey(game);
        return;
    }
    if (strcasecmp(name, "save") == 0)
        game_save(game, value, !game->is_attended);
    else if (strcasecmp(name, "load") == 0)
        game_load(game, value);
    else if (strcasecmp(name, "opening") == 0)
        restart(game, value);
    else if (!change_setting(game, name, value))
        play_typed_move(game, line);
}

enum request game_command(struct game *game, char *line) {
    static const char blanks[] = " \t\r\n";
    line += strspn(line, blanks);
    for (size_t end = strlen(line); end > 0 && isspace((unsigned char)line[end - 1]);)
        line[--end] = '\0';
    game->message.text[0] = '\0';
    struct path asked = game->asked_path;
    game->asked_path.text[0] = '\0';
    if (*asked.text && (strcasecmp(line, "yes") == 0 || strcasecmp(line, "y") == 0)) {
        game_save(game, asked.text, true);
        return REQUEST_NONE;
    }
    if (*asked.text && (strcasecmp(line, "no") == 0 || strcasecmp(line, "n") == 0)) {
        game_say(game, "Not saved.");
        return REQUEST_NONE;
    }
    if (strcasecmp(line, "help") == 0 || strcmp(line, "?") == 0)
        return REQUEST_HELP;
    if (strcasecmp(line, "quit") == 0 || strcasecmp(line, "exit") == 0 || strcmp(line, "q") == 0)
        return REQUEST_QUIT;
    size_t length = strcspn(line, blanks);
    char name[16];
    snprintf(name, sizeof name, "%.*s", (int)length, line);
    if (*line)
        obey(game, name, line + length + strspn(line + length, blanks), line);
    return REQUEST_NONE;
}
