#include "process_brain.h"

#include "options.h"
#include "printable.h"
#include "process.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    END_WAIT_MS = 500,
    RESTART_WAIT_MS = 1000,
    LONGEST_PAUSE_MS = 64,
    TEXT_SIZE = 256,
    REQUEST_SIZE = 16384
};

/* Long enough to mean "for ever", and short enough to add to the clock. */
#define LONGEST_WAIT_MS (INT64_MAX / 4000)

struct outside_brain {
    outside_settings settings;
    child_process *process; /* NULL until it is launched, and after a failure */
    gomoku_board *known;    /* the position as the brain sees it */
    outside_state state;
    bool fresh;          /* it has been told nothing of the position since the game began */
    bool cannot_restart; /* it is relaunched for every game */
    enum { SEED_UNTRIED, SEED_ACCEPTED, SEED_REFUSED } seed_support;
    bool hurried; /* the question came soon after its last move */
    int64_t clock_ms;
    bool in_swap2, has_suggested;
    int64_t seed;
    int64_t asked_at, answered_at;
    outside_answer answer;
    char error[2 * TEXT_SIZE], name[TEXT_SIZE], message[TEXT_SIZE];
    size_t request_length; /* lines are gathered, to reach the brain in one piece */
    char request[REQUEST_SIZE];
    char command[];
};

outside_settings outside_settings_default(void) {
    return (outside_settings){.turn_ms = GOMOKU_NO_LIMIT,
                              .match_ms = GOMOKU_NO_LIMIT,
                              .increment_ms = GOMOKU_NO_LIMIT,
                              .nodes = GOMOKU_NO_LIMIT,
                              .depth = GOMOKU_NO_LIMIT,
                              .memory = GOMOKU_NO_LIMIT,
                              .threads = GOMOKU_NO_LIMIT,
                              .start_ms = 10000};
}

static int64_t deadline_after(int64_t milliseconds) {
    return process_now() + 1000 * (milliseconds < LONGEST_WAIT_MS ? milliseconds : LONGEST_WAIT_MS);
}

static void log_line(const outside_brain *brain, char direction, const char *line) {
    if (brain->settings.log)
        fprintf(brain->settings.log, "%" PRId64 " %s %c %s\n", process_now() / 1000, brain->command,
                direction, line);
}

PRINTF_LIKE(2) static void say(outside_brain *brain, const char *format, ...) {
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

static bool flush(outside_brain *brain) {
    size_t length = brain->request_length;
    brain->request_length = 0;
    return length < REQUEST_SIZE && process_write(brain->process, brain->request, length);
}

static void kill_brain(outside_brain *brain) {
    process_destroy(brain->process, 0);
    brain->process = NULL;
    brain->request_length = 0;
}

/* Returns false, for the caller to return in turn. */
PRINTF_LIKE(3)
static bool fail(outside_brain *brain, outside_state state, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(brain->error, sizeof brain->error, format, arguments);
    va_end(arguments);
    make_printable(brain->error, "");
    brain->state = state;
    kill_brain(brain);
    return false;
}

/* Some brains drop a command that comes straight after their move. */
static void pause_after_move(const outside_brain *brain) {
    process_sleep_until(brain->answered_at + 1000 * brain->settings.pause_ms);
}

/* Returns false if the pause is so long already that haste cannot be the cause. */
static bool lengthen_pause(outside_brain *brain) {
    int64_t *pause_ms = &brain->settings.pause_ms;
    if (*pause_ms >= LONGEST_PAUSE_MS)
        return false;
    *pause_ms = *pause_ms ? 2 * *pause_ms : 2;
    return true;
}

static bool send_request(outside_brain *brain) {
    if (brain->request_length >= REQUEST_SIZE)
        return fail(brain, OUTSIDE_BAD_REPLY, "has over %d bytes of settings", REQUEST_SIZE);
    return flush(brain) || fail(brain, OUTSIDE_HUNG, "stopped reading its input");
}

/* Returns what follows `word`, in any letter case, at the start of the line; or NULL. */
static const char *after_word(const char *line, const char *word) {
    for (; *word; line++, word++)
        if (toupper((unsigned char)*line) != *word)
            return NULL;
    return isalnum((unsigned char)*line) ? NULL : line + strspn(line, " ");
}

/* Returns the next line that is not a message; NULL at the deadline or after a failure. */
static const char *next_reply(outside_brain *brain, int64_t deadline) {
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
        fail(brain, OUTSIDE_FLOODED, "flooded its output");
    } else if (event == PROCESS_ENDED) {
        char how[TEXT_SIZE];
        process_describe_end(brain->process, how, sizeof how);
        fail(brain, OUTSIDE_CRASHED, "%s", how);
    }
    return NULL;
}

static const char *expect_reply(outside_brain *brain, const char *to, int64_t deadline) {
    const char *line = next_reply(brain, deadline);
    if (!line && brain->process)
        fail(brain, OUTSIDE_HUNG, "did not answer %s within %" PRId64 " ms", to,
             brain->settings.start_ms);
    if (line && after_word(line, "ERROR")) {
        fail(brain, OUTSIDE_BAD_REPLY, "refused %s: %.200s", to, line);
        return NULL;
    }
    return line;
}

/* Sends what has been said and waits for OK, past any banner. */
static bool expect_ok(outside_brain *brain, const char *to, int64_t wait_ms) {
    int64_t deadline = deadline_after(wait_ms);
    if (!send_request(brain))
        return false;
    for (const char *line; (line = expect_reply(brain, to, deadline));) {
        if (after_word(line, "OK"))
            return true;
        if (after_word(line, "UNKNOWN"))
            return fail(brain, OUTSIDE_BAD_REPLY, "does not know %s", to);
    }
    return false;
}

static bool launch(outside_brain *brain, int width, int height) {
    char cause[TEXT_SIZE];
    brain->process = process_start(brain->command, cause, sizeof cause);
    if (!brain->process)
        return fail(brain, OUTSIDE_NOT_STARTED, "could not be started: %s", cause);
    char start[40];
    if (width == height)
        snprintf(start, sizeof start, "START %d", width);
    else
        snprintf(start, sizeof start, "RECTSTART %d,%d", width, height);
    say(brain, "%s", start);
    return expect_ok(brain, start, brain->settings.start_ms);
}

static bool restart(outside_brain *brain, int width, int height) {
    if (brain->state != OUTSIDE_THINKING && !brain->cannot_restart &&
        width == gomoku_board_width(brain->known) && height == gomoku_board_height(brain->known)) {
        pause_after_move(brain);
        say(brain, "RESTART");
        if (expect_ok(brain, "RESTART", RESTART_WAIT_MS))
            return true;
        brain->cannot_restart = brain->state != OUTSIDE_HUNG || !lengthen_pause(brain);
    }
    kill_brain(brain);
    return false;
}

static void say_setting(outside_brain *brain, const char *key, int64_t value) {
    if (value != GOMOKU_NO_LIMIT)
        say(brain, "INFO %s %" PRId64, key, value);
}

static void read_name(outside_brain *brain, const char *about) {
    const char *name = strstr(about, "name=\"");
    name = name ? strchr(name, '"') + 1 : "";
    snprintf(brain->name, sizeof brain->name, "%.*s", (int)strcspn(name, "\""), name);
    make_printable(brain->name, "");
}

static bool is_trying_seed(const outside_brain *brain) {
    return brain->seed != GOMOKU_NO_LIMIT && brain->seed_support == SEED_UNTRIED;
}

/* INFO has no answer, so ABOUT follows it: that keeps the work of setting up off the clock. */
static bool send_settings(outside_brain *brain, int32_t rule) {
    const outside_settings *settings = &brain->settings;
    bool has_clock = settings->match_ms != GOMOKU_NO_LIMIT;
    say_setting(brain, "rule", rule);
    say_setting(brain, "timeout_turn",
                settings->turn_ms != GOMOKU_NO_LIMIT ? settings->turn_ms : settings->match_ms);
    say_setting(brain, "timeout_match", has_clock ? settings->match_ms : 0);
    say_setting(brain, "time_left", has_clock ? settings->match_ms : INT32_MAX);
    say_setting(brain, "time_increment", settings->increment_ms);
    say_setting(brain, "max_memory", settings->memory);
    say_setting(brain, "thread_num", settings->threads);
    say_setting(brain, "max_node", settings->nodes);
    say_setting(brain, "max_depth", settings->depth);
    if (brain->seed_support != SEED_REFUSED)
        say_setting(brain, "seed", brain->seed);
    for (size_t i = 0; i < settings->info_count; i++)
        say(brain, "INFO %s", settings->info[i]);
    say(brain, "ABOUT");
    if (!send_request(brain))
        return false;
    const char *about = expect_reply(brain, "its settings", deadline_after(settings->start_ms));
    if (about && is_trying_seed(brain) && after_word(about, "UNKNOWN"))
        return fail(brain, OUTSIDE_BAD_REPLY, "does not know INFO seed");
    if (about)
        read_name(brain, about);
    return about != NULL;
}

outside_brain *outside_brain_create(const char *command, const outside_settings *settings) {
    size_t command_size = strlen(command) + 1;
    outside_brain *brain = calloc(1, sizeof *brain + command_size);
    if (!brain || gomoku_board_create(NULL, &brain->known) != GOMOKU_OK) {
        free(brain);
        return NULL;
    }
    memcpy(brain->command, command, command_size);
    brain->settings = *settings;
    brain->seed = GOMOKU_NO_LIMIT;
    brain->state = OUTSIDE_ANSWERED;
    return brain;
}

void outside_brain_destroy(outside_brain *brain) {
    if (!brain)
        return;
    if (brain->process) {
        pause_after_move(brain);
        say(brain, "END");
        process_destroy(brain->process, flush(brain) ? deadline_after(END_WAIT_MS) : 0);
    }
    gomoku_board_destroy(brain->known);
    free(brain);
}

void outside_brain_set_seed(outside_brain *brain, int64_t seed) {
    brain->seed = seed;
}

static bool get_ready(outside_brain *brain, const gomoku_board *board) {
    int width = gomoku_board_width(board), height = gomoku_board_height(board);
    return ((brain->process && restart(brain, width, height)) || launch(brain, width, height)) &&
           send_settings(brain, gomoku_board_rule(board));
}

outside_state outside_brain_begin_game(outside_brain *brain, const gomoku_board *board) {
    bool ready = get_ready(brain, board);
    /* The seed is our own idea, so a brain that objects to unknown settings plays without it. */
    if (is_trying_seed(brain) && ready) {
        brain->seed_support = SEED_ACCEPTED;
    } else if (is_trying_seed(brain) && brain->state == OUTSIDE_BAD_REPLY) {
        brain->seed_support = SEED_REFUSED;
        ready = get_ready(brain, board);
    }
    if (ready) {
        gomoku_board_copy(brain->known, board);
        gomoku_board_clear(brain->known);
        brain->fresh = true;
        brain->state = OUTSIDE_ANSWERED;
    }
    return brain->state;
}

static void say_stone(outside_brain *brain, const gomoku_board *board, int32_t point) {
    int width = gomoku_board_width(board), stone = gomoku_board_stone(board, point);
    int field = stone == GOMOKU_DEAD ? 3 : stone == gomoku_board_turn(board) ? 1 : 2;
    if (brain->in_swap2)
        say(brain, "%d,%d", point % width, point / width);
    else
        say(brain, "%d,%d,%d", point % width, point / width, field);
}

/* Brains take the order of the stones for that of play, so set-up stones alternate from Black. */
static void say_board(outside_brain *brain, const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    uint8_t set_up[GOMOKU_MAX_POINTS];
    size_t move_count = 0, point_count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &move_count);
    gomoku_board_stones(board, set_up, sizeof set_up, &point_count);
    for (size_t i = 0; i < move_count; i++)
        if (moves[i] >= 0)
            set_up[moves[i]] = GOMOKU_EMPTY;

    say(brain, brain->in_swap2 ? "SWAP2BOARD" : "BOARD");
    for (bool found = true; found;) {
        found = false;
        for (int stone = GOMOKU_BLACK; stone <= GOMOKU_DEAD; stone++) {
            uint8_t *next = memchr(set_up, stone, point_count);
            if (next) {
                say_stone(brain, board, (int32_t)(next - set_up));
                *next = GOMOKU_EMPTY;
                found = true;
            }
        }
    }
    for (size_t i = 0; i < move_count; i++)
        if (moves[i] >= 0)
            say_stone(brain, board, moves[i]);
    say(brain, "DONE");
}

/* Whether the board is the position that the brain knows, and one stone of its opponent. */
static bool is_one_move_on(outside_brain *brain, const gomoku_board *board) {
    int32_t last = gomoku_board_last_move(board);
    return brain->process && brain->state == OUTSIDE_ANSWERED && !brain->fresh && last >= 0 &&
           gomoku_board_play(brain->known, last) == GOMOKU_OK &&
           gomoku_board_hash(brain->known) == gomoku_board_hash(board);
}

/* Reads what it has written since its move, which must be no more than messages. */
static bool has_kept_quiet(outside_brain *brain) {
    for (const char *line; (line = next_reply(brain, 0));)
        if (!brain->fresh)
            return fail(brain, OUTSIDE_BAD_REPLY, "said \"%.80s\" out of turn", line);
    return brain->process != NULL;
}

static void ask(outside_brain *brain, const gomoku_board *board, int64_t clock_ms, bool swap2) {
    bool by_turn = !swap2 && !brain->in_swap2 && is_one_move_on(brain, board);
    brain->in_swap2 = swap2;
    brain->has_suggested = false;
    brain->answer = (outside_answer){0};
    bool ready = by_turn || (brain->process && brain->fresh) ||
                 outside_brain_begin_game(brain, board) == OUTSIDE_ANSWERED;
    pause_after_move(brain);
    if (!ready || !has_kept_quiet(brain))
        return;

    int width = gomoku_board_width(board), last = gomoku_board_last_move(board);
    say_setting(brain, "time_left", clock_ms);
    if (by_turn)
        say(brain, "TURN %d,%d", last % width, last / width);
    else if (!swap2 && gomoku_board_empty_count(board) == width * gomoku_board_height(board))
        say(brain, "BEGIN");
    else
        say_board(brain, board);
    gomoku_board_copy(brain->known, board);
    brain->fresh = false;
    brain->message[0] = '\0';
    brain->state = OUTSIDE_THINKING;
    brain->clock_ms = clock_ms;
    brain->asked_at = process_now();
    brain->hurried = by_turn && brain->asked_at - brain->answered_at < 1000 * LONGEST_PAUSE_MS;
    send_request(brain);
}

void outside_brain_ask_move(outside_brain *brain, const gomoku_board *board, int64_t clock_ms) {
    ask(brain, board, clock_ms, false);
}

const char *outside_brain_refusal(const char *opening_rule) {
    bool is_carried = strcmp(opening_rule, "none") == 0 || strcmp(opening_rule, "swap2") == 0;
    return is_carried ? NULL : "the Gomocup protocol carries no opening rule but swap2";
}

void outside_brain_ask_swap2(outside_brain *brain, const gomoku_board *board, int64_t clock_ms) {
    ask(brain, board, clock_ms, true);
}

/* Reads "x,y", and returns what follows it; or NULL. A point off the board is GOMOKU_MOVE_NONE. */
static const char *read_point(const gomoku_board *board, const char *text, int32_t *point) {
    int32_t coordinates[2];
    for (int i = 0; i < 2; i++) {
        char *end = NULL;
        long value = strtol(text, &end, 10);
        if (end == text)
            return NULL;
        coordinates[i] = value >= 0 && value < GOMOKU_MAX_SIZE ? (int32_t)value : -1;
        text = end + strspn(end, " ");
        if (i == 0 && *text++ != ',')
            return NULL;
    }
    *point = gomoku_board_point(board, coordinates[0], coordinates[1]);
    return text;
}

static bool is_answer_length(const outside_brain *brain, const outside_answer *answer) {
    if (!brain->in_swap2)
        return answer->count == 1;
    gomoku_game *game = NULL;
    gomoku_game_create(brain->known, "swap2", &game);
    gomoku_status status =
        gomoku_game_infer_turn(game, answer->moves, answer->count, NULL, 0, NULL);
    gomoku_game_destroy(game);
    return game && status != GOMOKU_ERROR_WRONG_ACTION;
}

static bool take_answer(outside_brain *brain, const char *line) {
    outside_answer *answer = &brain->answer;
    const char *rest = after_word(line, "SWAP");
    if (!rest) {
        for (rest = line; rest && *rest && answer->count < GOMOKU_MAX_SWAP2_MOVES;)
            rest = read_point(brain->known, rest, &answer->moves[answer->count++]);
    }
    if (!rest || *rest || !is_answer_length(brain, answer))
        return fail(brain, OUTSIDE_BAD_REPLY, "said \"%.80s\" instead of a %s", line,
                    brain->in_swap2 ? "Swap2 decision" : "move");
    for (size_t i = 0; i < answer->count; i++) {
        gomoku_status status = gomoku_board_play(brain->known, answer->moves[i]);
        if (status != GOMOKU_OK && status != GOMOKU_ERROR_FORBIDDEN)
            return fail(brain, OUTSIDE_ILLEGAL_MOVE, "played %.80s: %s", line,
                        gomoku_status_text(status));
    }
    brain->state = OUTSIDE_ANSWERED;
    return true;
}

/*
 * A brain that dropped the first word of a hurried question calls the rest an unknown command. That
 * says nothing of its play, so it is launched afresh and asked again, with more patience from now
 * on.
 */
static bool ask_again_if_misheard(outside_brain *brain, const char *line) {
    const char *error = after_word(line, "ERROR");
    gomoku_board *board = NULL;
    if (!brain->hurried || !after_word(error ? error : line, "UNKNOWN") || !lengthen_pause(brain) ||
        gomoku_board_clone(brain->known, &board) != GOMOKU_OK)
        return false;
    kill_brain(brain);
    ask(brain, board, brain->clock_ms, false);
    gomoku_board_destroy(board);
    return true;
}

outside_state outside_brain_wait(outside_brain *brain, int64_t wait_ms, outside_answer *answer) {
    int64_t deadline = deadline_after(wait_ms);
    while (brain->state == OUTSIDE_THINKING) {
        const char *line = next_reply(brain, deadline);
        int64_t now = process_now();
        brain->answer.microseconds = now - brain->asked_at;
        if (!line)
            break;
        brain->answered_at = now;
        /* A brain that suggests a move waits to be told to play it. */
        const char *suggestion = after_word(line, "SUGGEST");
        if (suggestion && !brain->has_suggested) {
            brain->has_suggested = true;
            say(brain, "PLAY %.80s", suggestion);
            send_request(brain);
        } else if (!ask_again_if_misheard(brain, line)) {
            take_answer(brain, line);
        }
    }
    *answer = brain->answer;
    return brain->state;
}

void outside_brain_cancel(outside_brain *brain) {
    if (brain->state == OUTSIDE_THINKING)
        fail(brain, OUTSIDE_HUNG, "was stopped while it thought");
}

const char *outside_brain_error(const outside_brain *brain) {
    return brain->error;
}

const char *outside_brain_name(const outside_brain *brain) {
    return brain->name;
}

const char *outside_brain_message(const outside_brain *brain) {
    return brain->message;
}
