/*
 * The manager's side of the Gomocup pipe protocol: playing against a brain in another process.
 *
 *     outside_brain *brain = outside_brain_create("./pbrain-x", &settings);
 *     outside_brain_begin_game(brain, gomoku_game_board(game));
 *     outside_brain_ask(brain, game, GOMOKU_NO_LIMIT);
 *     while (outside_brain_wait(brain, 20, &answer) == OUTSIDE_THINKING)
 *         redraw();
 *
 * A brain that fails is killed, and launched afresh when it is next needed.
 */
#ifndef EXAMPLES_PROCESS_PROCESS_BRAIN_H
#define EXAMPLES_PROCESS_PROCESS_BRAIN_H

#include <gomoku/gomoku.h>
#include <stdbool.h>
#include <stdio.h>

typedef struct outside_brain outside_brain;

/* What the brain is told at the start of a game. GOMOKU_NO_LIMIT leaves a setting out. */
typedef struct outside_settings {
    int64_t turn_ms, match_ms, increment_ms, nodes, depth;
    int64_t memory; /* in bytes */
    int64_t threads;
    const char *const *info; /* further settings, each "key value"; they must outlive the brain */
    size_t info_count;
    int64_t start_ms; /* how long it may take to get ready for a game */
    int64_t pause_ms; /* the least time from its move to our next command; it grows if need be */
    FILE *log;        /* takes every line sent and received, unless NULL */
} outside_settings;

typedef enum outside_state {
    OUTSIDE_THINKING,
    OUTSIDE_ANSWERED,
    /* The rest are failures, which outside_brain_error() explains. */
    OUTSIDE_NOT_STARTED,
    OUTSIDE_CRASHED,
    OUTSIDE_HUNG,
    OUTSIDE_FLOODED,
    OUTSIDE_BAD_REPLY,
    OUTSIDE_ILLEGAL_MOVE
} outside_state;

typedef struct outside_answer {
    int32_t actions[GOMOKU_MAX_DECISION]; /* its whole turn, which is legal */
    size_t count;
    int64_t microseconds; /* since the question; set in every state */
} outside_answer;

/* No limits, 10 s to get ready, no pause and no log. */
outside_settings outside_settings_default(void);

/* `command` is a path, or a program and arguments quoted as in a shell. NULL if out of memory. */
outside_brain *outside_brain_create(const char *command, const outside_settings *settings);

/* Says END, and kills whatever is left of the brain after a moment. Accepts NULL. */
void outside_brain_destroy(outside_brain *brain);

/* The seed to send, as INFO seed, with the games that follow. A brain may refuse it. */
void outside_brain_set_seed(outside_brain *brain, int64_t seed);

/*
 * Launches the brain if need be, and waits until it is ready for a game of the board's size and
 * rule. Returns OUTSIDE_ANSWERED or a failure.
 */
outside_state outside_brain_begin_game(outside_brain *brain, const gomoku_board *board);

/*
 * Asks for its turn in any position of the game begun, also after undo or set-up. It blocks only to
 * relaunch the brain. `clock_ms` is its time left, or GOMOKU_NO_LIMIT. A failure shows in the wait.
 */
void outside_brain_ask(outside_brain *brain, const gomoku_game *game, int64_t clock_ms);

/* Why no brain can be asked for the next step of this game, or NULL if one can. */
const char *outside_brain_refusal(const gomoku_game *game);

/* Waits up to `wait_ms`, which may be 0, for the answer. The caller decides what is too late. */
outside_state outside_brain_wait(outside_brain *brain, int64_t wait_ms, outside_answer *answer);

/* Drops the question, if one is open, by killing the brain: the protocol has no other way. */
void outside_brain_cancel(outside_brain *brain);

/*
 * The texts below are one line with no control characters, and last until the next call.
 */

/* The cause of the last failure, to follow the brain's name: "was killed by signal 11". */
const char *outside_brain_error(const outside_brain *brain);

/* The name that it gave in answer to ABOUT, or "". */
const char *outside_brain_name(const outside_brain *brain);

/* Its latest MESSAGE since the question, or "". */
const char *outside_brain_message(const outside_brain *brain);

#endif
