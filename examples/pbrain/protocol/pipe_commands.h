/* The commands of the pipe protocol, as the loop that reads them sees them. */
#ifndef PBRAIN_PIPE_COMMANDS_H
#define PBRAIN_PIPE_COMMANDS_H

#include "protocol/session.h"

typedef struct pipe_state pipe_state;

typedef struct command {
    const char *name;
    /* It gets the rest of the line, and returns NULL or the cause of an ERROR. */
    const char *(*run)(pipe_state *pipe, const char *arguments);
    int flags;
} command;

enum {
    NEEDS_GAME = 1,
    HAS_ARGUMENTS = 2,
    /* Lines of stones follow, and the command runs at their DONE. */
    OPENS_LIST = 4,
    /* It may come between the lines of a list. */
    ANY_TIME = 8,
    /* Its list is of points, with no owners. */
    LISTS_POINTS = 16 | OPENS_LIST | NEEDS_GAME
};

struct pipe_state {
    brain_session *session;
    bool ended;
    const command *listing; /* the command whose list is being read, or NULL */
    const command *running;
    int64_t list_number; /* the argument of the command that opened the list */
    position list;
    char list_error[160]; /* the first fault in the list, or empty */
};

/* The start of a line, safe to show. */
typedef struct quotation {
    char text[48];
} quotation;

quotation pipe_quote(const char *line);

/* Takes the name of a command from the start of a line, or returns NULL. */
const command *pipe_find_command(const char **text);

/* Stands for Yixin-Board's other commands, whose lists, if they have one, are skipped. */
extern const command pipe_ignored_command;

void pipe_refuse_setting(const char *setting, const char *cause);

#endif
