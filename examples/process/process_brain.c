/* Launching an outside brain, getting it ready for a game, and ending it. */
#include "brain_link.h"
#include "printable.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { START_WAIT_MS = 10000, RESTART_WAIT_MS = 1000, END_WAIT_MS = 500 };

outside_settings outside_settings_default(void) {
    return (outside_settings){.turn_ms = GOMOKU_NO_LIMIT,
                              .match_ms = GOMOKU_NO_LIMIT,
                              .increment_ms = GOMOKU_NO_LIMIT,
                              .nodes = GOMOKU_NO_LIMIT,
                              .depth = GOMOKU_NO_LIMIT,
                              .memory = GOMOKU_NO_LIMIT,
                              .threads = GOMOKU_NO_LIMIT,
                              .start_ms = START_WAIT_MS};
}

static const char *expect_reply(outside_brain *brain, const char *to, int64_t deadline) {
    const char *line = link_next_reply(brain, deadline);
    if (!line && brain->process)
        link_fail(brain, OUTSIDE_HUNG, "did not answer %s within %" PRId64 " ms", to,
                  brain->settings.start_ms);
    if (line && after_word(line, "ERROR")) {
        link_fail(brain, OUTSIDE_BAD_REPLY, "refused %s: %.200s", to, line);
        return NULL;
    }
    return line;
}

/* Sends what has been said and waits for OK, past any banner. */
static bool expect_ok(outside_brain *brain, const char *to, int64_t wait_ms) {
    int64_t deadline = deadline_after(wait_ms);
    if (!link_send(brain))
        return false;
    for (const char *line; (line = expect_reply(brain, to, deadline));) {
        if (after_word(line, "OK"))
            return true;
        if (after_word(line, "UNKNOWN"))
            return link_fail(brain, OUTSIDE_BAD_REPLY, "does not know %s", to);
    }
    return false;
}

static bool launch(outside_brain *brain, int width, int height) {
    char cause[TEXT_SIZE];
    brain->process = process_start(brain->command, cause, sizeof cause);
    if (!brain->process)
        return link_fail(brain, OUTSIDE_NOT_STARTED, "could not be started: %s", cause);
    char start[40];
    if (width == height)
        snprintf(start, sizeof start, "START %d", width);
    else
        snprintf(start, sizeof start, "RECTSTART %d,%d", width, height);
    link_say(brain, "%s", start);
    return expect_ok(brain, start, brain->settings.start_ms);
}

static bool restart(outside_brain *brain, int width, int height) {
    if (brain->state != OUTSIDE_THINKING && !brain->cannot_restart &&
        width == gomoku_board_width(brain->known) && height == gomoku_board_height(brain->known)) {
        link_pause_after_move(brain);
        link_say(brain, "RESTART");
        if (expect_ok(brain, "RESTART", RESTART_WAIT_MS))
            return true;
        brain->cannot_restart = brain->state != OUTSIDE_HUNG || !link_lengthen_pause(brain);
    }
    link_kill(brain);
    return false;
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
    link_say_setting(brain, "rule", rule);
    link_say_setting(brain, "timeout_turn",
                     settings->turn_ms != GOMOKU_NO_LIMIT ? settings->turn_ms : settings->match_ms);
    link_say_setting(brain, "timeout_match", has_clock ? settings->match_ms : 0);
    link_say_setting(brain, "time_left", has_clock ? settings->match_ms : INT32_MAX);
    link_say_setting(brain, "time_increment", settings->increment_ms);
    link_say_setting(brain, "max_memory", settings->memory);
    link_say_setting(brain, "thread_num", settings->threads);
    link_say_setting(brain, "max_node", settings->nodes);
    link_say_setting(brain, "max_depth", settings->depth);
    if (brain->seed_support != SEED_REFUSED)
        link_say_setting(brain, "seed", brain->seed);
    for (size_t i = 0; i < settings->info_count; i++)
        link_say(brain, "INFO %s", settings->info[i]);
    link_say(brain, "ABOUT");
    if (!link_send(brain))
        return false;
    const char *about = expect_reply(brain, "its settings", deadline_after(settings->start_ms));
    if (about && is_trying_seed(brain) && after_word(about, "UNKNOWN"))
        return link_fail(brain, OUTSIDE_BAD_REPLY, "does not know INFO seed");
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
        link_pause_after_move(brain);
        link_say(brain, "END");
        process_destroy(brain->process, link_flush(brain) ? deadline_after(END_WAIT_MS) : 0);
    }
    gomoku_board_destroy(brain->known);
    gomoku_game_destroy(brain->asked);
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

const char *outside_brain_error(const outside_brain *brain) {
    return brain->error;
}

const char *outside_brain_name(const outside_brain *brain) {
    return brain->name;
}

const char *outside_brain_message(const outside_brain *brain) {
    return brain->message;
}
