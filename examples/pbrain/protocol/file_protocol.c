/* The old protocol: the manager writes four files and runs the brain once for each move. */
#include "protocol/protocols.h"
#include "protocol/scan.h"
#include "protocol/system.h"
#include "text_lines.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_FILE_SIZE = 16384 };

typedef struct text_file {
    char name[sizeof "TIMEOUTS.DAT"];
    int line_number;
    char *rest; /* what has not been read */
    char text[MAX_FILE_SIZE + 1];
} text_file;

/* Says what is wrong to the user and to the manager, and returns false. */
static bool fail(const brain_session *session, const text_file *file, const char *cause) {
    FILE *outputs[] = {stderr, session->messages};
    for (size_t index = 0; index < 2 && outputs[index]; index++) {
        if (file->line_number > 0)
            fprintf(outputs[index], "%s, line %d: %s\n", file->name, file->line_number, cause);
        else
            fprintf(outputs[index], "%s: %s\n", file->name, cause);
    }
    return false;
}

/* Managers differ in the letter case of the names. A missing file reads as empty, if allowed. */
static bool load(const brain_session *session, text_file *file, const char *name, bool required) {
    snprintf(file->name, sizeof file->name, "%s", name);
    file->line_number = 0;
    file->rest = file->text;
    file->text[0] = '\0';
    if (!system_find_file(file->name))
        return !required || fail(session, file, "there is no such file in the working directory");
    FILE *stream = fopen(file->name, "rb");
    if (!stream)
        return fail(session, file, strerror(errno));
    size_t size = fread(file->text, 1, sizeof file->text, stream);
    bool failed = ferror(stream);
    fclose(stream);
    if (failed || size > MAX_FILE_SIZE)
        return fail(session, file, failed ? "it cannot be read" : "it is larger than 16 KiB");
    file->text[size] = '\0';
    if (strlen(file->text) != size)
        return fail(session, file, "it is not plain text; save it as ASCII or UTF-8, not UTF-16");
    file->rest += byte_order_mark_length(file->text);
    return true;
}

/* Returns the next line that is not blank, without its leading blanks, or NULL. */
static const char *next_line(text_file *file) {
    while (*file->rest) {
        char *line = file->rest;
        *pass_line(&file->rest, line + strlen(line)) = '\0';
        file->line_number++;
        if (!scan_is_done(line))
            return scan_skip_blanks(line);
    }
    return NULL;
}

static bool read_timeouts(brain_session *session, text_file *file) {
    if (!load(session, file, "TIMEOUTS.DAT", false))
        return false;
    for (int index = 0; index < 2; index++) {
        const char *line = next_line(file);
        int64_t time;
        if (!line)
            break;
        if (!scan_numbers(line, &time, 1))
            return fail(session, file, "a time must be a whole number");
        if (index == 0)
            settings_set(&session->settings, "timeout_turn",
                         time > INT32_MAX ? INT64_MAX
                         : time > 0       ? time * 1000
                                          : 0);
        else
            settings_set(&session->settings, "time_left", time);
    }
    return true;
}

static bool read_info(brain_session *session, text_file *file) {
    if (!load(session, file, "INFO.DAT", false))
        return false;
    for (const char *line; (line = next_line(file));) {
        const char *cause = settings_apply(&session->settings, line);
        if (cause)
            fail(session, file, cause); /* As on the pipe, a bad setting costs no game. */
    }
    return true;
}

static bool read_my_mark(const brain_session *session, text_file *file, char *mark) {
    if (!load(session, file, "TAH.DAT", true))
        return false;
    const char *line = next_line(file);
    if (!line || !(scan_word(&line, "x") || scan_word(&line, "o")) || !scan_is_done(line))
        return fail(session, file, "expected x or o, the side to move");
    *mark = (char)tolower((unsigned char)line[-1]);
    return true;
}

typedef struct diagram {
    int32_t width, height;
    char marks[GOMOKU_MAX_POINTS + 1];
} diagram;

static bool read_diagram(const brain_session *session, text_file *file, diagram *board) {
    if (!load(session, file, "PLOCHA.DAT", true))
        return false;
    *board = (diagram){0};
    for (const char *line; (line = next_line(file)); board->height++) {
        int32_t width = (int32_t)strspn(line, "-xoXO#");
        if (!scan_is_done(line + width))
            return fail(session, file, "a row may hold only -, x, o and #");
        if (width > GOMOKU_MAX_SIZE || board->height == GOMOKU_MAX_SIZE)
            return fail(session, file, gomoku_status_text(GOMOKU_ERROR_BOARD_SIZE));
        if (board->height > 0 && width != board->width)
            return fail(session, file, "the row is not as long as the first");
        board->width = width;
        for (int32_t x = 0; x < width; x++)
            board->marks[board->height * width + x] = (char)tolower((unsigned char)line[x]);
    }
    file->line_number = 0;
    return true;
}

static int32_t count_marks(const diagram *board, char mark) {
    int32_t count = 0;
    for (const char *at = board->marks; *at; at++)
        count += *at == mark;
    return count;
}

static void place_marks(brain_session *session, const diagram *board, char mark,
                        stone_owner owner) {
    for (int32_t point = 0; board->marks[point]; point++)
        if (board->marks[point] == mark)
            session_place(session, point, owner);
}

static bool read_game(brain_session *session, text_file *file) {
    diagram board;
    char mine;
    if (!read_diagram(session, file, &board))
        return false;
    gomoku_status status = session_start(session, board.width, board.height);
    if (status != GOMOKU_OK)
        return fail(session, file, gomoku_status_text(status));
    if (count_marks(&board, '-') == 0)
        return fail(session, file, "no empty point is left");
    if (!read_my_mark(session, file, &mine))
        return false;
    /* The order of the moves is lost. If the counts are uneven, the side with more is Black. */
    char theirs = mine == 'x' ? 'o' : 'x';
    bool mine_first = count_marks(&board, mine) >= count_marks(&board, theirs);
    place_marks(session, &board, mine_first ? mine : theirs,
                mine_first ? OWNER_ME : OWNER_OPPONENT);
    place_marks(session, &board, mine_first ? theirs : mine,
                mine_first ? OWNER_OPPONENT : OWNER_ME);
    place_marks(session, &board, '#', OWNER_DEAD);
    return true;
}

static bool write_move(brain_session *session, text_file *file, int32_t move) {
    file->line_number = 0;
    /* A full disk must leave the manager's file as it was. */
    static const char draft[] = "TAH.NEW";
    FILE *stream = fopen(draft, "w");
    if (stream) {
        fprintf(stream, "%s\n", session_point_text(session, move).text);
        if (fclose(stream) == 0 && system_replace_file(draft, file->name))
            return true;
    }
    fail(session, file, strerror(errno));
    remove(draft);
    return false;
}

bool file_protocol_is_offered(void) {
    char name[] = "PLOCHA.DAT";
    return system_find_file(name);
}

int file_protocol_run(brain_session *session) {
    char messages_name[] = "MSG.DAT";
    if (file_protocol_is_offered()) {
        system_find_file(messages_name);
        session->messages = fopen(messages_name, "w");
    }
    /*
     * INFO.DAT overrides TIMEOUTS.DAT, whose first line GomocupJudge writes in milliseconds and
     * not in seconds. TAH.DAT is read last, so `file` names it when the move is written.
     */
    text_file file;
    bool moved = read_timeouts(session, &file) && read_info(session, &file) &&
                 read_game(session, &file) && write_move(session, &file, session_move(session, 1));
    if (session->messages)
        fclose(session->messages);
    return moved ? EXIT_SUCCESS : EXIT_FAILURE;
}
