/* From the text of a command to what must be run, and where. */
#ifndef EXAMPLES_PROCESS_PROCESS_COMMAND_H
#define EXAMPLES_PROCESS_PROCESS_COMMAND_H

#include <stdbool.h>

enum { COMMAND_MAX_LENGTH = 4096, COMMAND_MAX_WORDS = 128 };

struct process_command {
    char *words[COMMAND_MAX_WORDS + 1]; /* up to NULL; the first is the program */
    /*
     * A program given by a path alone runs in its own folder, where brains look for their files.
     * This is "" for any other, so that paths in arguments mean what they do in the shell.
     */
    char folder[COMMAND_MAX_LENGTH];
    char text[COMMAND_MAX_LENGTH + 2];
};

/*
 * Takes `text` whole if it names a file. Otherwise splits it at spaces, with the quotes and
 * backslashes of a shell but no expansion. Returns NULL, or what is wrong.
 */
const char *parse_process_command(const char *text, struct process_command *command);

#endif
