/* The typed commands. The keys and buttons of the full-screen board come here too. */
#include "game.h"

#include "board_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const game_command_help[] = {"h8                 play on a point; also: pass, resign",
                                         "undo, redo         take back a move, or play it again",
                                         "hint               show a good move",
                                         "go, cancel         make the engine move, or pause it",
                                         "black, white, add  answer a Swap2 opening",
                                         "save FILE          save as SGF, or as .psq, .rec or .txt",
                                         "load FILE          open a record of any format",
                                         "level 1-10, colour black|white, players 0-2",
                                         "                   change who plays, in this game",
                                         "new, swap2         start again, or with a Swap2 opening",
                                         "rule renju, size 19, line-length 4, clock 5+3",
                                         "                   start again with this setting",
                                         "help, quit",
                                         NULL};

static bool is_person_to_act(struct game *game) {
    if (game_phase(game) == PHASE_OVER)
        game_say(game, "The game is over: undo, or start a new one.");
    else if (!game_awaits_person(game))
        game_say(game, "It is not your turn.");
    return game_awaits_person(game);
}

static bool is_choosing(const struct game *game) {
    return game_phase(game) == PHASE_FIRST_CHOICE || game_phase(game) == PHASE_SECOND_CHOICE;
}

void game_play(struct game *game, int32_t move) {
    if (!is_person_to_act(game))
        return;
    struct move_name name = name_move(game->board, move);
    gomoku_status status = gomoku_board_check_move(game->board, move);
    if (is_choosing(game)) {
        game_say(game, "First choose black or white%s.",
                 game_phase(game) == PHASE_FIRST_CHOICE ? ", or add" : "");
    } else if (game_phase(game) == PHASE_PLACING && move == GOMOKU_MOVE_PASS) {
        game_say(game, "There is no passing in the opening.");
    } else if (is_forbidden_now(game->board, move)) {
        game_say(game, "%s is forbidden to Black: %s.", name.text,
                 gomoku_foul_name(gomoku_board_foul(game->board, move)));
    } else if (status != GOMOKU_OK) {
        game_say(game, "%s: %s.", name.text, gomoku_status_text(status));
    } else {
        game_take_step(game, move);
        game->message.text[0] = '\0';
    }
}

static void choose(struct game *game, int32_t action) {
    if (!is_person_to_act(game))
        return;
    if (!is_choosing(game))
        game_say(game, "No Swap2 choice is open. To change sides: colour black, colour white.");
    else if (action == ADD_TWO_STONES && game_phase(game) == PHASE_SECOND_CHOICE)
        game_say(game, "Two stones have been added already: choose black or white.");
    else
        game_take_step(game, action);
}

static void take_black(struct game *game) {
    choose(game, TAKE_BLACK);
}

static void take_white(struct game *game) {
    choose(game, TAKE_WHITE);
}

static void add_two_stones(struct game *game) {
    choose(game, ADD_TWO_STONES);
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
    if (game_phase(game) == PHASE_PLAYING)
        game_start_hint(game);
    else
        game_say(game, "Hints start once the colours are chosen.");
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

static void restart(struct game *game, bool swap2) {
    struct game_settings settings = game->settings;
    settings.swap2 = swap2;
    game_start(game, &settings, NULL);
}

static void new_game(struct game *game) {
    restart(game, false);
}

static void new_swap2_game(struct game *game) {
    restart(game, true);
}

static const struct {
    const char *name;
    void (*obey)(struct game *game);
} commands[] = {
    {"undo", undo},     {"redo", redo},          {"hint", hint},        {"go", go},
    {"cancel", cancel}, {"resign", resign},      {"black", take_black}, {"white", take_white},
    {"new", new_game},  {"add", add_two_stones}, {"restart", new_game}, {"swap2", new_swap2_game}};

static void change_players(struct game *game, const struct game_settings *settings) {
    bool reseats =
        settings->players != game->settings.players || settings->colour != game->settings.colour;
    if (reseats && game->settings.swap2) {
        game_say(game, "In a Swap2 game the players keep their seats.");
        return;
    }
    game_stop_thinking(game);
    /* The clocks stay with the colours. */
    for (int i = 0; i < game->step_count + game->redo_count; i++)
        game->steps[i].seat ^= settings->colour != game->settings.colour;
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
    else if (option->target == &settings.level || option->target == &settings.colour ||
             option->target == &settings.players)
        change_players(game, &settings);
    else
        game_start(game, &settings, NULL);
    return true;
}

static void play_typed_move(struct game *game, const char *text) {
    int32_t move = GOMOKU_MOVE_NONE;
    gomoku_status status = gomoku_board_parse_move(game->board, text, &move);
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
