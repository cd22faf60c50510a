/* An outside brain's state, and the lines that pass to and from it. Only this folder sees them. */
#ifndef EXAMPLES_PROCESS_BRAIN_LINK_H
#define EXAMPLES_PROCESS_BRAIN_LINK_H

#include "options.h"
#include "process.h"
#include "process_brain.h"

enum { LONGEST_PAUSE_MS = 64, TEXT_SIZE = 256, REQUEST_SIZE = 16384 };

struct outside_brain {
    outside_settings settings;
    child_process *process; /* NULL until it is launched, and after a failure */
    gomoku_board *known;    /* the position as the brain sees it */
    gomoku_game *asked;     /* the game of the latest question, or NULL */
    outside_state state;
    bool fresh;          /* it has been told nothing of the position since the game began */
    bool cannot_restart; /* it is relaunched for every game */
    enum { SEED_UNTRIED, SEED_ACCEPTED, SEED_REFUSED } seed_support;
    bool hurried; /* the question came soon after its last move */
    int64_t clock_ms;
    bool in_swap2, has_suggested;
    int64_t seed;
    int64_t asked_at, answered_at;
    outside_answer answer;
    char error[2 * TEXT_SIZE], name[TEXT_SIZE], message[TEXT_SIZE];
    size_t request_length; /* lines are gathered, to reach the brain in one piece */
    char request[REQUEST_SIZE];
    char command[];
};

int64_t deadline_after(int64_t milliseconds);

/* Returns what follows `word`, in any letter case, at the start of the line; or NULL. */
const char *after_word(const char *line, const char *word);

/* These add a line to the request. A setting of GOMOKU_NO_LIMIT is left out. */
void link_say(outside_brain *brain, const char *format, ...) PRINTF_LIKE(2);
void link_say_setting(outside_brain *brain, const char *key, int64_t value);

/* These send the request. If the brain does not take it, only the second fails the brain. */
bool link_flush(outside_brain *brain);
bool link_send(outside_brain *brain);

/* Returns the next line that is not a message; NULL at the deadline or after a failure. */
const char *link_next_reply(outside_brain *brain, int64_t deadline);

void link_kill(outside_brain *brain);

/* Notes the cause and kills the brain. Returns false, for the caller to return in turn. */
bool link_fail(outside_brain *brain, outside_state state, const char *format, ...) PRINTF_LIKE(3);

/* Some brains drop a command that comes straight after their move. */
void link_pause_after_move(const outside_brain *brain);

/* Returns false if the pause is so long already that haste cannot be the cause. */
bool link_lengthen_pause(outside_brain *brain);

#endif
