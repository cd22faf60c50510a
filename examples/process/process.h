/*
 * A child process that is spoken to in lines. No call waits past its deadline, whatever the child
 * does, and neither the child nor what it starts outlives us, even if we are killed.
 * Different threads may each have their own.
 */
#ifndef EXAMPLES_PROCESS_PROCESS_H
#define EXAMPLES_PROCESS_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct child_process child_process;

enum {
    PROCESS_MAX_LINE = 1 << 16,  /* a longer line is a flood */
    PROCESS_MAX_OUTPUT = 1 << 24 /* and so is more output than this between two writes */
};

typedef enum process_event {
    PROCESS_LINE,
    PROCESS_TIMEOUT,
    PROCESS_ENDED,
    PROCESS_FLOOD
} process_event;

/* The clock of the deadlines, in microseconds. */
int64_t process_now(void);

void process_sleep_until(int64_t deadline);

/* Starts a command (see process_command.h). Returns NULL with the cause in `error`. */
child_process *process_start(const char *command, char *error, size_t error_size);

/* The number by which the system knows it. */
int64_t process_id(const child_process *process);

/* Waits until the deadline for it to end, then kills it and all that it started. Accepts NULL. */
void process_destroy(child_process *process, int64_t deadline);

/* Fails if the child has left so much input unread that the pipe is full. */
bool process_write(child_process *process, const char *text, size_t length);

/* Gives the next line of standard output that is not blank, trimmed and made printable. */
process_event process_read_line(child_process *process, int64_t deadline, const char **line);

/* After PROCESS_ENDED: how it ended, with the last line of its standard error. */
void process_describe_end(child_process *process, char *text, size_t size);

#endif
