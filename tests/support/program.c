#include "support/program.h"

#include <criterion/criterion.h>

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_MS = 300000, SIGNALLED = 128, NOT_RUN = 127 };

/* Only the copies made for a program may reach it, or its input would never end. */
static void open_private_pipe(int ends[2]) {
    cr_assert_eq(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static program start_reading_from(const char *const *command, int input) {
    char path[4096];
    snprintf(path, sizeof path, "%s%s", strchr(command[0], '/') ? "" : PROGRAM_FOLDER "/",
             command[0]);
    cr_assert_eq(access(path, X_OK), 0, "%s is not built", path);
    int output[2];
    open_private_pipe(output);
    program started = {.input = -1, .output = output[0], .errors = tmpfile()};
    cr_assert_not_null(started.errors);
    started.pid = fork();
    if (started.pid == 0) {
        signal(SIGPIPE, SIG_DFL);
        dup2(input, STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        dup2(fileno(started.errors), STDERR_FILENO);
        execv(path, (char *const *)command);
        _exit(NOT_RUN);
    }
    cr_assert_gt(started.pid, 0);
    close(output[1]);
    return started;
}

program program_start(const char *const *command) {
    signal(SIGPIPE, SIG_IGN);
    int input[2];
    open_private_pipe(input);
    program started = start_reading_from(command, input[0]);
    close(input[0]);
    started.input = input[1];
    return started;
}

void program_write(program *running, const char *text) {
    cr_assert(dprintf(running->input, "%s", text) >= 0 || errno == EPIPE);
}

void program_send(program *running, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int written = vdprintf(running->input, format, arguments);
    va_end(arguments);
    cr_assert(written >= 0 || errno == EPIPE);
    program_write(running, "\n");
}

bool program_has_output(const program *running, int milliseconds) {
    struct pollfd output = {.fd = running->output, .events = POLLIN};
    int ready;
    do
        ready = poll(&output, 1, milliseconds);
    while (ready < 0 && errno == EINTR);
    return ready > 0;
}

static void give_up(const program *running, const char *why) {
    kill(running->pid, SIGKILL);
    cr_assert_fail("the program %s", why);
}

/* Reads at most `most` bytes to line[length], and leaves room for a NUL. Gives 0 at the end. */
static size_t read_output(program *running, size_t length, size_t most) {
    if (length + most >= running->line_capacity) {
        running->line_capacity = 2 * (length + most);
        running->line = realloc(running->line, running->line_capacity);
        cr_assert_not_null(running->line);
    }
    if (!program_has_output(running, PATIENCE_MS))
        give_up(running, "is silent");
    ssize_t count = read(running->output, running->line + length, most);
    if (count < 0)
        give_up(running, "cannot be read");
    return (size_t)count;
}

const char *program_read_line(program *running) {
    size_t length = 0, count;
    while ((count = read_output(running, length, 1)) > 0 && running->line[length] != '\n')
        length++;
    running->line[length] = '\0';
    return count > 0 || length > 0 ? running->line : NULL;
}

static int await_exit(const program *running) {
    int status = 0;
    for (int waited = 0; waitpid(running->pid, &status, WNOHANG) == 0; waited++) {
        if (waited == PATIENCE_MS)
            give_up(running, "does not exit");
        poll(NULL, 0, 1);
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : SIGNALLED + WTERMSIG(status);
}

static char *read_and_close(FILE *file) {
    cr_assert_eq(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    cr_assert_not_null(text);
    rewind(file);
    cr_assert_eq(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

program_outcome program_finish(program *running) {
    if (running->input >= 0)
        close(running->input);
    size_t length = 0, count;
    while ((count = read_output(running, length, BUFSIZ)) > 0)
        length += count;
    running->line[length] = '\0';
    close(running->output);
    int status = await_exit(running);
    return (program_outcome){status, running->line, read_and_close(running->errors)};
}

program_outcome program_run(const char *const *command, const char *input) {
    /* A file, because a long input would fill a pipe while the program waits to write. */
    FILE *file = tmpfile();
    cr_assert_not_null(file);
    cr_assert_geq(fputs(input, file), 0);
    rewind(file);
    program running = start_reading_from(command, fileno(file));
    fclose(file);
    return program_finish(&running);
}

void program_outcome_free(program_outcome *outcome) {
    free(outcome->output);
    free(outcome->errors);
}
