/*
 * A game at the terminal, apart from how it is shown: who is to act, clocks, undo and redo.
 *
 * Two seats play. The first is a person's, or the engine's when nobody plays; the second is the
 * opponent's. All that they do is a list of steps: the library's actions, resignation, loss on
 * time. The clocks follow from that list, so undo restores them too.
 */
#ifndef EXAMPLES_CLI_GAME_H
#define EXAMPLES_CLI_GAME_H

#include "files.h"
#include "game_settings.h"
#include "phrases.h"
#include "process_brain.h"

enum player { PLAYER_PERSON, PLAYER_ENGINE, PLAYER_BRAIN };

/* Steps that end a game outside its rules. */
enum { RESIGN = INT32_MIN, RUN_OUT_OF_TIME };

/* What a search, or an outside brain, is working on. */
enum task { TASK_NONE, TASK_TURN, TASK_HINT };

struct step {
    int32_t action; /* the library's, or one of those two */
    int seat;
    int64_t clock_change_ms;
};

enum { MAX_STEPS = GOMOKU_MAX_ACTIONS + 1 };

struct path {
    char text[4096];
};

/* A file that a game of this sitting came from or went to. */
struct game_file {
    struct path path;
    int64_t game;  /* `games_started` at the time */
    int32_t index; /* of that game in the file */
};

struct game {
    struct game_settings settings;
    struct board_choice given_board; /* by the command line, for files that state none */
    gomoku_game *handle;
    const gomoku_board *board; /* the handle's */
    int first_seat;            /* the handle's number for our first seat */
    struct step steps[MAX_STEPS];
    int step_count;
    int redo_count;   /* the steps that follow those and were taken back */
    int64_t spent_ms; /* on the present step */
    bool paused;      /* neither engines nor clocks run */
    bool is_attended; /* by a person at a terminal, who can answer a question */
    int32_t hint;
    struct file_message message; /* the latest news or complaint, or "" */
    struct game_file loaded, saved;
    struct path asked_path; /* a file that is replaced if the next command is yes; or "" */

    gomoku_engine *engine;
    outside_brain *brain;
    enum task task;
    bool failed; /* an engine could not move, and has not since */
    int64_t games_started;
    int64_t pace_ms; /* a pause before an engine starts, so that the eye can follow */
    int64_t updated_at_ms, stepped_at_ms;
};

/* game.c: the state. */

/*
 * Goes on with `handle`, which it takes over, or starts afresh if that is NULL. `game` is all
 * zero at first. A failure leaves the old game as it was, and a message.
 */
bool game_start(struct game *game, const struct game_settings *settings, gomoku_game *handle);
void game_free(struct game *game);

void game_say(struct game *game, const char *format, ...) PRINTF_LIKE(2);

/* A gomoku_duty. */
int32_t game_duty(const struct game *game);
bool game_allows(const struct game *game, int32_t action);

/* Lists the offers that are yet to be settled, and returns their number. */
size_t game_open_offers(const struct game *game, int32_t *points);

int game_seat_to_act(const struct game *game);
int32_t game_colour_of(const struct game *game, int seat);
enum player game_player(const struct game *game, int seat);
bool game_awaits_person(const struct game *game);
bool game_awaits_computer(const struct game *game);

/* The time left, or GOMOKU_NO_LIMIT. */
int64_t game_clock_ms(const struct game *game, int seat);

/* Records a step for the seat to act. An action must be legal. */
void game_take_step(struct game *game, int32_t action);

/* Go to the previous or next point at which a person acts. They return false if there is none. */
bool game_undo(struct game *game);
bool game_redo(struct game *game);

/* game_thinking.c: engines and time. */

/*
 * Runs the clock, sets engines thinking and takes their answers. With `wait` it returns only when
 * the answer is there. Returns whether there is a new message.
 */
bool game_update(struct game *game, bool wait);

/* Charges nobody for the time since the last update. */
void game_skip_time(struct game *game);

void game_start_hint(struct game *game);
void game_stop_thinking(struct game *game);

/* game_text.c: the state in words. */

/* "You", "Level 5", an outside brain's name, or "Player 1". */
struct phrase game_player_name(const struct game *game, int seat);

/* The actions, with a space before each. */
struct phrase game_action_names(const struct game *game, const int32_t *actions, size_t count);

/* What is awaited, or how the game ended. */
struct phrase game_status(const struct game *game);

/* game_commands.c: what people can ask for. */

/* What is left for the front end to do. */
enum request { REQUEST_NONE, REQUEST_HELP, REQUEST_QUIT };

/* Trims and obeys a line such as "h8" or "save a.sgf", and replaces the message. */
enum request game_command(struct game *game, char *line);

/* Takes a person's action, or says why not. */
void game_play(struct game *game, int32_t action);

/* The commands, as lines of help up to a NULL. */
extern const char *const game_command_help[];

/* game_files.c */

/* Reads a leading "~/" as a shell does. */
struct path expand_home(const char *path);

/* Whether this game wrote the file at `saved.path`. */
bool game_has_own_file(const struct game *game);

/* Notes that the present game is number `index`, from 0, of a file. */
void game_note_source(struct game *game, const char *path, int32_t index);

/* Where saving would lose something, and `may_replace` is false, it only sets `asked_path`. */
void game_save(struct game *game, const char *path, bool may_replace);
void game_load(struct game *game, const char *path);

/* game_record.c */

/* Appends the game, with its result and, unless the format has no place for them, its names. */
gomoku_status game_append_to(const struct game *game, int32_t format, gomoku_record *record);

/*
 * Makes the game the main line of game `*index` of a record, and keeps all that is there. If that
 * does not start as this one does, or is -1, it appends the game and sets `*index`.
 */
gomoku_status game_merge_into(const struct game *game, int32_t format, gomoku_record *record,
                              int32_t *index);

/* The front ends. Each returns when the user leaves. */

void play_plain(struct game *game);
void play_full_screen(struct game *game);

#endif
