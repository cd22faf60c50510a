/*
 * Each child lives in a process group of its own, led by a guard: a shell that waits on a pipe
 * which only we can write. However we end, the pipe closes, and the guard kills the group,
 * and the child by its number in case it has founded another.
 */
#include "process.h"

#include "process_command.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { READ_END, WRITE_END };
enum { INPUT, OUTPUT, ERRORS, LIFELINE, EXEC_REPORT, PIPE_COUNT };

/* How often to look whether the child has died while something it started keeps the pipe open. */
enum { CHECK_INTERVAL_MS = 100 };

struct child_process {
    pid_t guard, child;
    /* We keep both ends of INPUT, so that a write to a dead child raises no SIGPIPE. */
    int pipes[PIPE_COUNT][2];
    size_t output_since_write;
    size_t start, end; /* the part of `buffer` that has not been given out */
    bool error_line_ended;
    char last_error[160];
    char buffer[PROCESS_MAX_LINE + 1];
};

/* No thread may fork while another has pipes that are not yet marked close-on-exec. */
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

int64_t process_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

void process_sleep_until(int64_t deadline) {
    for (int64_t left = deadline - process_now(); left > 0; left = deadline - process_now()) {
        struct timespec pause = {(time_t)(left / 1000000), (long)(left % 1000000) * 1000};
        nanosleep(&pause, NULL);
    }
}

static void close_end(int *descriptor) {
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

static bool open_pipes(child_process *process) {
    for (int i = 0; i < PIPE_COUNT; i++) {
        int ends[2];
        if (pipe(ends) != 0)
            return false;
        /* Moved clear of the standard descriptors, in case one of ours is closed. */
        for (int end = 0; end < 2; end++) {
            process->pipes[i][end] = fcntl(ends[end], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
            close(ends[end]);
        }
        if (process->pipes[i][READ_END] < 0 || process->pipes[i][WRITE_END] < 0)
            return false;
    }
    return fcntl(process->pipes[INPUT][WRITE_END], F_SETFL, O_NONBLOCK) == 0;
}

/* Runs `words` in the guard's group. A failure comes back as an errno through EXEC_REPORT. */
static pid_t spawn(const child_process *process, char *const *words, const char *folder,
                   int input) {
    pid_t pid = fork();
    if (pid > 0)
        setpgid(pid, process->guard); /* on both sides, so that it holds whichever runs first */
    if (pid != 0)
        return pid;
    bool is_guard = input == LIFELINE;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (setpgid(0, process->guard) == 0 && (!*folder || chdir(folder) == 0) &&
        dup2(process->pipes[input][READ_END], STDIN_FILENO) >= 0) {
        if (is_guard) {
            close(STDOUT_FILENO);
            close(STDERR_FILENO);
        } else {
            dup2(process->pipes[OUTPUT][WRITE_END], STDOUT_FILENO);
            dup2(process->pipes[ERRORS][WRITE_END], STDERR_FILENO);
        }
        execvp(words[0], words);
    }
    int cause = errno;
    _exit(write(process->pipes[EXEC_REPORT][WRITE_END], &cause, sizeof cause) < 0 ? 126 : 127);
}

/* Returns 0 or an errno. */
static int launch(child_process *process, const struct process_command *command) {
    char shell[] = "/bin/sh", option[] = "-c";
    char script[] = "trap '' HUP INT TERM; read child; read end;"
                    "kill -s KILL -- ${child:+$child -$child} 0";
    char *const guard_words[] = {shell, option, script, NULL};

    pthread_mutex_lock(&spawn_lock);
    if (open_pipes(process))
        process->guard = spawn(process, guard_words, "", LIFELINE);
    if (process->guard > 0)
        process->child = spawn(process, command->words, command->folder, INPUT);
    int cause = process->child > 0 ? 0 : errno;
    if (!cause)
        dprintf(process->pipes[LIFELINE][WRITE_END], "%ld\n", (long)process->child);
    close_end(&process->pipes[OUTPUT][WRITE_END]);
    close_end(&process->pipes[ERRORS][WRITE_END]);
    close_end(&process->pipes[EXEC_REPORT][WRITE_END]);
    close_end(&process->pipes[LIFELINE][READ_END]);
    pthread_mutex_unlock(&spawn_lock);

    while (!cause && read(process->pipes[EXEC_REPORT][READ_END], &cause, sizeof cause) < 0 &&
           errno == EINTR)
        continue;
    close_end(&process->pipes[EXEC_REPORT][READ_END]);
    return cause;
}

child_process *process_start(const char *command, char *error, size_t error_size) {
    struct process_command parsed;
    const char *problem = parse_process_command(command, &parsed);
    if (problem) {
        snprintf(error, error_size, "%s", problem);
        return NULL;
    }
    child_process *process = calloc(1, sizeof *process);
    int cause = ENOMEM;
    if (process) {
        memset(process->pipes, -1, sizeof process->pipes);
        cause = launch(process, &parsed);
    }
    if (!cause)
        return process;
    snprintf(error, error_size, "%s", strerror(cause));
    process_destroy(process, 0);
    return NULL;
}

int64_t process_id(const child_process *process) {
    return process->child;
}

/* Leaves the child unreaped, so that its number cannot pass to another process. */
static bool has_exited(const child_process *process, siginfo_t *info) {
    memset(info, 0, sizeof *info);
    return waitid(P_PID, (id_t)process->child, info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info->si_pid != 0;
}

/* Kills the process, and the group that it leads if there is one. */
static void reap(pid_t pid) {
    if (pid <= 0)
        return;
    kill(pid, SIGKILL);
    kill(-pid, SIGKILL);
    while (waitpid(pid, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void process_destroy(child_process *process, int64_t deadline) {
    if (!process)
        return;
    close_end(&process->pipes[INPUT][WRITE_END]);
    const char *line = NULL;
    while (process_now() < deadline && process_read_line(process, deadline, &line) == PROCESS_LINE)
        continue;
    reap(process->child);
    reap(process->guard);
    for (int i = 0; i < PIPE_COUNT; i++) {
        close_end(&process->pipes[i][READ_END]);
        close_end(&process->pipes[i][WRITE_END]);
    }
    free(process);
}

bool process_write(child_process *process, const char *text, size_t length) {
    process->output_since_write = 0;
    return write(process->pipes[INPUT][WRITE_END], text, length) == (ssize_t)length;
}

/* Replaces control characters, those of UTF-8's second block too, which a terminal would obey. */
static void make_printable(char *text, size_t length) {
    unsigned char *bytes = (unsigned char *)text;
    for (size_t i = 0; i < length; i++) {
        if (bytes[i] < ' ' || bytes[i] == 0x7f)
            bytes[i] = bytes[i] == '\t' ? ' ' : '?';
        else if (i > 0 && bytes[i - 1] == 0xc2 && bytes[i] >= 0x80 && bytes[i] < 0xa0)
            bytes[i - 1] = bytes[i] = '?';
    }
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

/* Returns the next whole line in the buffer that is not blank, or NULL. */
static const char *take_line(child_process *process) {
    for (size_t i = process->start; i < process->end; i++) {
        if (!is_line_end(process->buffer[i]))
            continue;
        char *line = process->buffer + process->start;
        size_t length = i - process->start;
        process->start = i + 1;
        make_printable(line, length);
        while (length > 0 && line[length - 1] == ' ')
            length--;
        line[length] = '\0';
        if (length > 0)
            return line + strspn(line, " ");
    }
    process->end -= process->start;
    memmove(process->buffer, process->buffer + process->start, process->end);
    process->start = 0;
    return NULL;
}

/* Reads from a pipe that is ready, and closes it at its end. */
static size_t read_pipe(child_process *process, int which, char *into, size_t room) {
    ssize_t count = read(process->pipes[which][READ_END], into, room);
    if (count == 0 || (count < 0 && errno != EINTR))
        close_end(&process->pipes[which][READ_END]);
    if (count <= 0)
        return 0;
    process->output_since_write += (size_t)count;
    return (size_t)count;
}

/* Drains standard error, so that the child never blocks on it. The last line may explain a crash.
 */
static void read_errors(child_process *process) {
    char chunk[4096];
    size_t count = read_pipe(process, ERRORS, chunk, sizeof chunk);
    size_t length = strlen(process->last_error);
    for (size_t i = 0; i < count; i++) {
        bool ends_line = is_line_end(chunk[i]);
        if (!ends_line && process->error_line_ended)
            length = 0;
        if (!ends_line && length + 1 < sizeof process->last_error)
            process->last_error[length++] = chunk[i];
        process->error_line_ended = ends_line;
    }
    make_printable(process->last_error, length);
    process->last_error[length] = '\0';
}

/* Reads whatever arrives first. Returns whether anything did. */
static bool receive(child_process *process, int64_t deadline) {
    struct pollfd sources[] = {{process->pipes[OUTPUT][READ_END], POLLIN, 0},
                               {process->pipes[ERRORS][READ_END], POLLIN, 0}};
    int64_t wait_ms = (deadline - process_now() + 999) / 1000;
    wait_ms = wait_ms < 0 ? 0 : wait_ms > CHECK_INTERVAL_MS ? CHECK_INTERVAL_MS : wait_ms;
    if (poll(sources, 2, (int)wait_ms) <= 0)
        return false;
    if (sources[0].revents)
        process->end += read_pipe(process, OUTPUT, process->buffer + process->end,
                                  sizeof process->buffer - process->end);
    if (sources[1].revents)
        read_errors(process);
    return true;
}

process_event process_read_line(child_process *process, int64_t deadline, const char **line) {
    for (;;) {
        *line = take_line(process);
        if (*line)
            return PROCESS_LINE;
        if (process->end > PROCESS_MAX_LINE || process->output_since_write > PROCESS_MAX_OUTPUT)
            return PROCESS_FLOOD;
        if (process->pipes[OUTPUT][READ_END] < 0)
            return PROCESS_ENDED;
        if (receive(process, deadline))
            continue;
        siginfo_t info;
        if (has_exited(process, &info) && !receive(process, 0))
            return PROCESS_ENDED;
        if (process_now() >= deadline)
            return PROCESS_TIMEOUT;
    }
}

void process_describe_end(child_process *process, char *text, size_t size) {
    /* Its pipes close a moment before it can be waited for. */
    siginfo_t info;
    int64_t deadline = process_now() + (int64_t)CHECK_INTERVAL_MS * 5000;
    while (!has_exited(process, &info) && process_now() < deadline)
        process_sleep_until(process_now() + 1000);
    while (process->output_since_write <= PROCESS_MAX_OUTPUT && process->end <= PROCESS_MAX_LINE &&
           receive(process, 0))
        continue;

    char how[48] = "closed its output";
    if (info.si_pid != 0)
        snprintf(how, sizeof how, "%s %d",
                 info.si_code == CLD_EXITED ? "exited with status" : "was killed by signal",
                 info.si_status);
    snprintf(text, size, "%s%s%s", how, *process->last_error ? ": " : "", process->last_error);
}
