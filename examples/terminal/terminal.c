/* Signal handlers only write the signal's number to a pipe, which the event loop watches. */
#include "terminal.h"

#include "input.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

/* The second screen, no cursor, no wrapping, and reports of all mouse motion; then the reverse. */
static const char enter_codes[] = "\033[?1049h\033[?25l\033[?7l\033[?1002h\033[?1003h\033[?1006h";
static const char leave_codes[] =
    "\033[?1006l\033[?1003l\033[?1002l\033[0m\033[?7h\033[?25h\033[?1049l";

static const int caught_signals[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM,
                                     SIGHUP,   SIGQUIT, SIGABRT, SIGSEGV};

enum {
    SIGNAL_COUNT = sizeof caught_signals / sizeof *caught_signals,
    /* An escape byte that nothing follows for this long is the Escape key. */
    SEQUENCE_WAIT_MS = 50
};

static struct {
    bool open;
    struct termios original;
    struct sigaction original_actions[SIGNAL_COUNT];
    int signal_pipe[2];
    unsigned picture;
    unsigned char input[256];
    size_t input_count;
} terminal;

static volatile sig_atomic_t quit_signal;

static const char *variable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

static bool output_is_capable(void) {
    const char *name = variable("TERM");
    return isatty(STDOUT_FILENO) && name && strcmp(name, "dumb") != 0;
}

bool terminal_is_available(void) {
    return isatty(STDIN_FILENO) && output_is_capable();
}

bool terminal_can_print_colour(void) {
    return output_is_capable() && terminal_has_colour();
}

bool terminal_has_colour(void) {
    return !variable("NO_COLOR");
}

bool terminal_has_unicode(void) {
    static const char *const names[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const char *locale = variable(names[i]);
        if (locale)
            return strstr(locale, "UTF") || strstr(locale, "utf");
    }
    return false;
}

void terminal_write(const char *bytes, size_t count) {
    while (count > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, count);
        if (written < 0 && errno != EINTR)
            return;
        if (written > 0) {
            bytes += written;
            count -= (size_t)written;
        }
    }
}

static void enter(void) {
    struct termios raw = terminal.original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSADRAIN, &raw);
    terminal_write(enter_codes, sizeof enter_codes - 1);
}

static void leave(void) {
    terminal_write(leave_codes, sizeof leave_codes - 1);
    /* Flushing keeps unread mouse reports from reaching the shell. */
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &terminal.original);
}

static void restore_signals(void) {
    for (int i = 0; i < SIGNAL_COUNT; i++)
        sigaction(caught_signals[i], &terminal.original_actions[i], NULL);
}

static void on_signal(int number) {
    int saved_errno = errno;
    bool asks_to_quit = number == SIGINT || number == SIGTERM || number == SIGHUP;
    bool fatal = number == SIGQUIT || number == SIGABRT || number == SIGSEGV;
    /* A second Ctrl-C ends even a program that no longer reads events. */
    if (fatal || (asks_to_quit && quit_signal)) {
        leave();
        restore_signals();
        raise(number);
    } else if (asks_to_quit) {
        quit_signal = number;
    }
    unsigned char byte = (unsigned char)number;
    ssize_t ignored = write(terminal.signal_pipe[1], &byte, 1);
    (void)ignored;
    errno = saved_errno;
}

static void catch_signals(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    for (int i = 0; i < SIGNAL_COUNT; i++) {
        sigaction(caught_signals[i], NULL, &terminal.original_actions[i]);
        if (terminal.original_actions[i].sa_handler != SIG_IGN)
            sigaction(caught_signals[i], &action, NULL);
    }
}

bool terminal_open(void) {
    if (tcgetattr(STDIN_FILENO, &terminal.original) != 0 || pipe(terminal.signal_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(terminal.signal_pipe[end], F_SETFD, FD_CLOEXEC);
        fcntl(terminal.signal_pipe[end], F_SETFL, O_NONBLOCK);
    }
    terminal.open = true;
    terminal.picture++;
    atexit(terminal_close);
    catch_signals();
    enter();
    return true;
}

void terminal_close(void) {
    if (!terminal.open)
        return;
    terminal.open = false;
    leave();
    restore_signals();
    close(terminal.signal_pipe[0]);
    close(terminal.signal_pipe[1]);
}

void terminal_obey_signal(void) {
    terminal_close();
    if (quit_signal)
        raise((int)quit_signal);
}

unsigned terminal_size(int *width, int *height) {
    struct winsize size = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *width = known ? size.ws_col : 80;
    *height = known ? size.ws_row : 24;
    return terminal.picture;
}

static void suspend(void) {
    leave();
    restore_signals();
    raise(SIGTSTP);
    catch_signals();
    enter();
}

static struct event take_signal(void) {
    unsigned char number = 0;
    if (read(terminal.signal_pipe[0], &number, 1) == 1 && number == SIGTSTP)
        suspend();
    else if (number == SIGCONT)
        enter();
    if (quit_signal)
        return (struct event){.kind = EVENT_QUIT};
    terminal.picture++;
    return (struct event){.kind = EVENT_REDRAW};
}

static struct event take_buffered_event(void) {
    struct event event = {.kind = EVENT_NONE};
    while (terminal.input_count > 0 && event.kind == EVENT_NONE) {
        size_t used = decode_input(terminal.input, terminal.input_count, &event);
        if (used == 0)
            break;
        terminal.input_count -= used;
        memmove(terminal.input, terminal.input + used, terminal.input_count);
    }
    return event;
}

static struct event drop_unfinished_sequence(void) {
    bool is_escape_key = terminal.input_count == 1;
    terminal.input_count = 0;
    return (struct event){.kind = is_escape_key ? EVENT_KEY : EVENT_NONE, .key = KEY_ESCAPE};
}

struct event terminal_next_event(int timeout_ms) {
    for (;;) {
        struct event event = take_buffered_event();
        if (event.kind != EVENT_NONE)
            return event;
        struct pollfd sources[] = {{terminal.signal_pipe[0], POLLIN, 0}, {STDIN_FILENO, POLLIN, 0}};
        int ready = poll(sources, 2, terminal.input_count ? SEQUENCE_WAIT_MS : timeout_ms);
        if (ready < 0 && errno == EINTR)
            continue;
        if (sources[0].revents)
            return take_signal();
        if (ready <= 0 || terminal.input_count == sizeof terminal.input)
            return drop_unfinished_sequence();
        ssize_t count = read(STDIN_FILENO, terminal.input + terminal.input_count,
                             sizeof terminal.input - terminal.input_count);
        if (count <= 0)
            return (struct event){.kind = EVENT_QUIT};
        terminal.input_count += (size_t)count;
    }
}
