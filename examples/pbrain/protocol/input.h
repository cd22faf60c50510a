/*
 * Standard input as a queue of lines. A thread fills it, so that a stop is seen during a search.
 *
 * A stop (STOP, YXSTOP, INFO timeout_turn 0, or END during a search) is in force for as long as it
 * waits in the queue. So it ends every search that was asked for before it, begun or not, and none
 * asked for after.
 */
#ifndef PBRAIN_INPUT_H
#define PBRAIN_INPUT_H

#include "protocol/brain.h"

enum { INPUT_MAX_LINE = 4096 };

typedef struct input_line {
    bool too_long; /* then `text` is only its start */
    char text[INPUT_MAX_LINE + 1];
} input_line;

/* Starts to read. */
bool input_open(void);

/* Waits for the next line that is not blank. Returns false at the end of input. */
bool input_next(input_line *line);

/* Names the brain that a stop interrupts from now on, or NULL once it has answered. */
void input_set_thinker(const brain_table *brain);

/* The same for thought that any input ends. */
void input_set_ponderer(const brain_table *brain);

bool input_has_stop(void);

#endif
