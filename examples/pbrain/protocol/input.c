#include "protocol/input.h"

#include "protocol/scan.h"
#include "protocol/system.h"
#include "text_lines.h"

enum {
    QUEUE_SIZE = 1 << 16,
    /*
     * After the end of input each search may last this long. A short one that a script has piped
     * in can finish, and a brain whose manager has died does not linger.
     */
    GRACE_MS = 300,
    TICK_MS = 20
};

/* In the queue, a line is one of these bytes, its text and a NUL. */
enum { KIND_PLAIN = 1, KIND_STOP, KIND_TOO_LONG };

/* Shared by both threads, under the lock. Only the reading thread sets `ended`. */
static struct {
    char bytes[QUEUE_SIZE];
    size_t written, taken; /* they only grow, and wrap together */
    bool ended;
    const brain_table *thinker;
    int64_t search_began;
    system_polled stops;
    bool is_pondering;
    system_polled must_end; /* the present search, for want of grace or because pondering is over */
} queue;

static bool is_only(const char *text, const char *word) {
    return scan_word(&text, word) && scan_is_done(text);
}

static bool is_stop(const char *text) {
    int64_t time_ms;
    if (scan_word(&text, "info"))
        return scan_word(&text, "timeout_turn") && scan_numbers(text, &time_ms, 1) && time_ms <= 0;
    /* An END that comes before the search begins is a script's, and only ends the input. */
    return is_only(text, "yxstop") || is_only(text, "stop") ||
           (queue.thinker && is_only(text, "end"));
}

static void interrupt_thinker(void) {
    if (queue.thinker && queue.thinker->interrupt)
        queue.thinker->interrupt(queue.thinker->context);
}

static void end_pondering_if_due(void) {
    if (queue.is_pondering && (queue.taken != queue.written || queue.ended)) {
        queue.must_end = true;
        interrupt_thinker();
    }
}

static void put_byte(char byte) {
    queue.bytes[queue.written++ % QUEUE_SIZE] = byte;
}

static char take_byte(void) {
    return queue.bytes[queue.taken++ % QUEUE_SIZE];
}

static bool has_room(void) {
    return queue.written - queue.taken + INPUT_MAX_LINE + 2 <= QUEUE_SIZE;
}

/* Queues the line of `length` bytes that has been gathered. The caller holds the lock. */
static void put_line(input_line *line, size_t length) {
    line->text[length] = '\0';
    const char *text = scan_skip_blanks(line->text + byte_order_mark_length(line->text));
    if (!*text && !line->too_long)
        return;
    while (!has_room()) {
        end_pondering_if_due();
        system_wake();
        system_wait();
    }
    int kind = line->too_long ? KIND_TOO_LONG : is_stop(text) ? KIND_STOP : KIND_PLAIN;
    queue.ended = queue.ended || (!line->too_long && is_only(text, "end"));
    put_byte((char)kind);
    do
        put_byte(*text);
    while (*text++);
    line->too_long = false;
    if (kind == KIND_STOP) {
        queue.stops++;
        interrupt_thinker();
    }
}

static void end_long_searches(void) {
    for (;;) {
        system_sleep_ms(TICK_MS);
        system_lock();
        if (queue.thinker && system_microseconds() - queue.search_began >= GRACE_MS * 1000) {
            queue.must_end = true;
            interrupt_thinker();
        }
        system_unlock();
    }
}

/* Where the input is within a user's text, which Yixin-Board's fork passes on as it was typed. */
typedef enum text_state {
    OUTSIDE_TEXT,
    IN_QUOTES,
    AFTER_BACKSLASH,
    BEFORE_PATH,
    IN_PATH
} text_state;

/* Whether a byte that follows `line` is part of such text, which must never be read as commands. */
static bool is_users_text(text_state *state, input_line *line, size_t length, char byte) {
    bool ends_line = byte == '\r' || byte == '\n';
    switch (*state) {
    case OUTSIDE_TEXT:
        line->text[length] = '\0';
        if (ends_line && is_only(line->text, "yxsetdatabase"))
            *state = BEFORE_PATH;
        else if (byte == '"' && is_only(line->text, "yxedittextdatabase"))
            *state = IN_QUOTES;
        return *state == IN_QUOTES;
    case IN_QUOTES:
        *state = byte == '"' ? OUTSIDE_TEXT : byte == '\\' ? AFTER_BACKSLASH : IN_QUOTES;
        return true;
    case AFTER_BACKSLASH:
        *state = IN_QUOTES;
        return true;
    default:
        *state = !ends_line ? IN_PATH : *state == IN_PATH ? OUTSIDE_TEXT : BEFORE_PATH;
        return true;
    }
}

static void read_lines(void) {
    input_line line = {.too_long = false};
    text_state state = OUTSIDE_TEXT;
    size_t length = 0;
    while (!queue.ended) {
        char bytes[4096];
        size_t count = system_read_input(bytes, sizeof bytes);
        system_lock();
        for (size_t index = 0; index < count; index++) {
            if (is_users_text(&state, &line, length, bytes[index]))
                continue;
            if (bytes[index] == '\r' || bytes[index] == '\n') {
                put_line(&line, length);
                length = 0;
            } else if (length == INPUT_MAX_LINE) {
                line.too_long = true;
            } else {
                /* A NUL must not hide the rest of its line. */
                line.text[length++] = bytes[index] ? bytes[index] : '?';
            }
        }
        if (count == 0) {
            put_line(&line, length);
            queue.ended = true;
        }
        end_pondering_if_due();
        system_unlock();
        system_wake();
    }
    end_long_searches();
}

bool input_open(void) {
    return system_start_thread(read_lines);
}

bool input_next(input_line *line) {
    system_lock();
    while (queue.taken == queue.written && !queue.ended)
        system_wait();
    bool has_line = queue.taken != queue.written;
    if (has_line) {
        if (!has_room())
            system_wake();
        char kind = take_byte();
        line->too_long = kind == KIND_TOO_LONG;
        if (kind == KIND_STOP)
            queue.stops--;
        char *text = line->text;
        do
            *text = take_byte();
        while (*text++);
    }
    system_unlock();
    return has_line;
}

static void set_thinker(const brain_table *brain, bool is_pondering) {
    system_lock();
    queue.thinker = brain;
    queue.search_began = system_microseconds();
    queue.is_pondering = is_pondering;
    queue.must_end = false;
    end_pondering_if_due();
    system_unlock();
}

void input_set_thinker(const brain_table *brain) {
    set_thinker(brain, false);
}

void input_set_ponderer(const brain_table *brain) {
    set_thinker(brain, true);
}

bool input_has_stop(void) {
    return queue.stops > 0 || queue.must_end;
}
