/* The pipe protocol's loop: it gathers lines into commands and their lists. */
#include "protocol/input.h"
#include "protocol/pipe_commands.h"
#include "protocol/protocols.h"
#include "protocol/scan.h"

#include <stdlib.h>

static void note_list_error(pipe_state *pipe, const char *line, const char *cause) {
    if (cause && !pipe->list_error[0])
        snprintf(pipe->list_error, sizeof pipe->list_error, "%s: %s", pipe_quote(line).text, cause);
}

static const char *add_to_list(pipe_state *pipe, const char *text) {
    int64_t numbers[3] = {0, 0, OWNER_OPPONENT};
    bool has_field = (pipe->listing->flags & LISTS_POINTS) != LISTS_POINTS;
    if (!scan_numbers(text, numbers, has_field ? 3 : 2))
        return has_field ? "expected x,y,field or DONE" : "expected x,y or DONE";
    int32_t point = session_point(pipe->session, numbers);
    if (point == GOMOKU_MOVE_NONE)
        return gomoku_status_text(GOMOKU_ERROR_OUTSIDE);
    if (numbers[2] < OWNER_ME || numbers[2] > OWNER_DEAD)
        return "the field must be 1, 2 or 3";
    if (pipe->list.owners[point] != OWNER_NONE)
        return "the point is listed twice";
    position_add(&pipe->list, point, (stone_owner)numbers[2]);
    return NULL;
}

static void close_list(pipe_state *pipe, const char *line) {
    pipe->running = pipe->listing;
    if (!pipe->list_error[0])
        note_list_error(pipe, line, pipe->listing->run(pipe, ""));
    if (pipe->list_error[0] && pipe->listing != &pipe_ignored_command)
        printf("ERROR %s\n", pipe->list_error);
    pipe->listing = NULL;
}

static void open_list(pipe_state *pipe, const command *opener) {
    pipe->listing = opener;
    pipe->list_error[0] = '\0';
    position_init(&pipe->list, pipe->session->game.width, pipe->session->game.height);
}

/* Some clients put the list on the command's own line, with blanks between its items. */
static void read_list_in_line(pipe_state *pipe, const char *text) {
    while (pipe->listing && !scan_is_done(text)) {
        const char *start = scan_skip_blanks(text);
        text = scan_skip_word(start);
        char item[sizeof(quotation)];
        snprintf(item, sizeof item, "%.*s", (int)(text - start), start);
        if (scan_word(&start, "done") && scan_is_done(start))
            close_list(pipe, item);
        else
            note_list_error(pipe, item, add_to_list(pipe, item));
    }
}

static void run_command(pipe_state *pipe, const command *found, const char *line,
                        const char *arguments) {
    if (pipe->listing && !(found->flags & ANY_TIME)) {
        note_list_error(pipe, line, "the list of stones has no DONE");
        close_list(pipe, line);
    }
    const char *error = NULL;
    if (found->flags & NEEDS_GAME && !pipe->session->board)
        error = "no game has started: send START first";
    else if (!(found->flags & (HAS_ARGUMENTS | OPENS_LIST)) && !scan_is_done(arguments))
        error = "the command takes no arguments";
    pipe->running = found;
    if (found->flags & OPENS_LIST) {
        open_list(pipe, found);
        note_list_error(pipe, line, error);
        if (!(found->flags & HAS_ARGUMENTS))
            read_list_in_line(pipe, arguments);
        else if (!scan_numbers(arguments, &pipe->list_number, 1))
            note_list_error(pipe, line, "the number of offers must follow");
    } else if (error || (error = found->run(pipe, arguments))) {
        printf("ERROR %s: %s\n", pipe_quote(line).text, error);
    }
}

static void refuse_long_line(pipe_state *pipe, const char *text) {
    static const char cause[] = "the line is too long";
    if (scan_word(&text, "info"))
        pipe_refuse_setting(text, cause);
    else if (pipe->listing && pipe->listing != &pipe_ignored_command)
        note_list_error(pipe, text, cause);
    else
        printf("ERROR %s: %s\n", pipe_quote(text).text, cause);
}

static void run_line(pipe_state *pipe, const char *line) {
    const char *rest = line;
    const command *found = pipe_find_command(&rest);
    bool in_ignored_list = pipe->listing == &pipe_ignored_command;
    if (found)
        run_command(pipe, found, line, rest);
    else if (pipe->listing && scan_word(&rest, "done") && scan_is_done(rest))
        close_list(pipe, line);
    else if (pipe->listing && !in_ignored_list)
        note_list_error(pipe, line, add_to_list(pipe, line));
    else if (pipe->session->settings.yixin && scan_starts_with(line, pipe_ignored_command.name))
        open_list(pipe, &pipe_ignored_command);
    else if (!in_ignored_list)
        printf("UNKNOWN %s: there is no such command\n", pipe_quote(line).text);
}

int pipe_protocol_run(brain_session *session) {
    if (!input_open()) {
        printf("ERROR %s\n", gomoku_status_text(GOMOKU_ERROR_THREAD));
        return EXIT_FAILURE;
    }
    session->messages = stdout;
    pipe_state pipe = {.session = session};
    input_line line;
    while (!pipe.ended && input_next(&line)) {
        if (line.too_long)
            refuse_long_line(&pipe, line.text);
        else
            run_line(&pipe, line.text);
        if (fflush(stdout) != 0)
            return EXIT_FAILURE;
        session_ponder(session);
    }
    return EXIT_SUCCESS;
}
