#include "brain_link.h"

#include "printable.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* Long enough to mean "for ever", and short enough to add to the clock. */
#define LONGEST_WAIT_MS (INT64_MAX / 4000)

int64_t deadline_after(int64_t milliseconds) {
    return process_now() + 1000 * (milliseconds < LONGEST_WAIT_MS ? milliseconds : LONGEST_WAIT_MS);
}

static void log_line(const outside_brain *brain, char direction, const char *line) {
    if (brain->settings.log)
        fprintf(brain->settings.log, "%" PRId64 " %s %c %s\n", process_now() / 1000, brain->command,
                direction, line);
}

void link_say(outside_brain *brain, const char *format, ...) {
    if (brain->request_length >= REQUEST_SIZE)
        return;
    char *line = brain->request + brain->request_length;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(line, REQUEST_SIZE - brain->request_length, format, arguments);
    va_end(arguments);
    log_line(brain, '<', line);
    brain->request_length += (size_t)length + 2;
    if (brain->request_length < REQUEST_SIZE) {
        line[length] = '\r';
        line[length + 1] = '\n';
    }
}

bool link_flush(outside_brain *brain) {
    size_t length = brain->request_length;
    brain->request_length = 0;
    return length < REQUEST_SIZE && process_write(brain->process, brain->request, length);
}

void link_kill(outside_brain *brain) {
    process_destroy(brain->process, 0);
    brain->process = NULL;
    brain->request_length = 0;
}

bool link_fail(outside_brain *brain, outside_state state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(brain->error, sizeof brain->error, format, arguments);
    va_end(arguments);
    make_printable(brain->error, "");
    brain->state = state;
    link_kill(brain);
    return false;
}

void link_pause_after_move(const outside_brain *brain) {
    process_sleep_until(brain->answered_at + 1000 * brain->settings.pause_ms);
}

bool link_lengthen_pause(outside_brain *brain) {
    int64_t *pause_ms = &brain->settings.pause_ms;
    if (*pause_ms >= LONGEST_PAUSE_MS)
        return false;
    *pause_ms = *pause_ms ? 2 * *pause_ms : 2;
    return true;
}

bool link_send(outside_brain *brain) {
    if (brain->request_length >= REQUEST_SIZE)
        return link_fail(brain, OUTSIDE_BAD_REPLY, "has over %d bytes of settings", REQUEST_SIZE);
    return link_flush(brain) || link_fail(brain, OUTSIDE_HUNG, "stopped reading its input");
}

const char *after_word(const char *line, const char *word) {
    for (; *word; line++, word++)
        if (toupper((unsigned char)*line) != *word)
            return NULL;
    return isalnum((unsigned char)*line) ? NULL : line + strspn(line, " ");
}

const char *link_next_reply(outside_brain *brain, int64_t deadline) {
    const char *line = NULL;
    process_event event;
    while ((event = process_read_line(brain->process, deadline, &line)) == PROCESS_LINE) {
        log_line(brain, '>', line);
        const char *message = after_word(line, "MESSAGE");
        if (message) {
            snprintf(brain->message, sizeof brain->message, "%s", message);
            make_printable(brain->message, "");
        } else if (!after_word(line, "DEBUG")) {
            return line;
        }
    }
    if (event == PROCESS_FLOOD) {
        link_fail(brain, OUTSIDE_FLOODED, "flooded its output");
    } else if (event == PROCESS_ENDED) {
        char how[TEXT_SIZE];
        process_describe_end(brain->process, how, sizeof how);
        link_fail(brain, OUTSIDE_CRASHED, "%s", how);
    }
    return NULL;
}

void link_say_setting(outside_brain *brain, const char *key, int64_t value) {
    if (value != GOMOKU_NO_LIMIT)
        link_say(brain, "INFO %s %" PRId64, key, value);
}
