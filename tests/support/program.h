/*
 * Runs a program with pipes, for end-to-end tests. Each call fails the test on an error, and when
 * the program keeps it waiting for five minutes: the counters of a coverage build are slow.
 */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* A command line. The program is one of ours, such as "gomoku", or a path with a slash. */
#define COMMAND(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct program {
    pid_t pid;
    int input, output;
    FILE *errors;
    char *line;
    size_t line_capacity;
} program;

/* How a program ended. Free it with program_outcome_free(). */
typedef struct program_outcome {
    int status;   /* the exit status, or 128 plus the signal that killed it */
    char *output; /* the standard output that was not read before */
    char *errors; /* all of the standard error */
} program_outcome;

program program_start(const char *const *command);

/* Writes text to the standard input as it is. A program that has exited is no error. */
void program_write(program *running, const char *text);

/* Writes a formatted line, and adds the line feed. */
void program_send(program *running, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* The next line without its line feed, valid until the next call; NULL at the end of output. */
const char *program_read_line(program *running);

/* Whether output, or its end, arrives within this time. */
bool program_has_output(const program *running, int milliseconds);

/* Closes the standard input, and waits for the program to exit. */
program_outcome program_finish(program *running);

/* Runs a program to its end on an input of any length. */
program_outcome program_run(const char *const *command, const char *input);

void program_outcome_free(program_outcome *outcome);

#endif
