/* Standard output that cannot be written: a closed pipe, a full disk, a limit on file size. */
#ifndef EXAMPLES_COMMAND_LINE_OUTPUT_H
#define EXAMPLES_COMMAND_LINE_OUTPUT_H

/* Makes such a write fail, where it would otherwise kill the program without a word. */
void expect_failed_writes(void);

/* Flushes standard output, and returns `status`, or reports a failed write and returns 1. */
int finish_output(const char *program, int status);

#endif
