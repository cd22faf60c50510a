/* The part of files.h that opens and saves records, and words what the library reports. */
#include "files.h"

#include "board_text.h"
#include "printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

gomoku_record_options record_options(const struct board_choice *choice) {
    gomoku_record_options options;
    gomoku_record_options_init(&options, sizeof options);
    if (choice->rule != NOT_CHOSEN)
        options.rule = choice->rule;
    if (choice->width != NOT_CHOSEN) {
        options.width = choice->width;
        options.height = choice->height;
    }
    return options;
}

static void add_fault(struct file_message *message, const char *path,
                      const gomoku_record_report *report) {
    if (report->line > 0)
        add_to_message(message, "%s: line %d, column %d: %s", path, (int)report->line,
                       (int)report->column, report->message);
    else if (report->column > 0)
        add_to_message(message, "%s: byte %d: %s", path, (int)report->column, report->message);
    else
        add_to_message(message, "%s: %s", path, report->message);
}

static void warn_of_unused_options(const char *path, const gomoku_record *record,
                                   const gomoku_record_options *options,
                                   struct file_message *message) {
    gomoku_board *board = NULL;
    if (gomoku_record_board(record, gomoku_record_root(record, 0), &board, NULL) != GOMOKU_OK)
        return;
    int width = gomoku_board_width(board), height = gomoku_board_height(board);
    if (options->width > 0 && (options->width != width || options->height != height))
        add_to_message(message, "%s: the file's own size is used, %dx%d", path, width, height);
    if (options->rule >= 0 && options->rule != gomoku_board_rule(board))
        add_to_message(message, "%s: the file's own rule is used, %s", path,
                       gomoku_rule_name(gomoku_board_rule(board)));
    gomoku_board_destroy(board);
}

gomoku_record *open_record(const char *path, const gomoku_record_options *options,
                           struct file_message *message) {
    size_t size = 0;
    char *data = read_file(path, &size, message);
    if (!data)
        return NULL;
    gomoku_record *record = NULL;
    gomoku_record_report report;
    gomoku_record_report_init(&report, sizeof report);
    gomoku_record_read(data, size, options, &record, &report);
    free(data);
    if (!record) {
        add_fault(message, path, &report);
        return NULL;
    }
    char warnings[sizeof message->text] = "";
    gomoku_record_warnings(record, warnings, sizeof warnings, NULL);
    if (*warnings)
        add_to_message(message, "%s: %s", path, warnings);
    if (options)
        warn_of_unused_options(path, record, options, message);
    return record;
}

static int move_number(const gomoku_record *record, int32_t node) {
    int number = 0;
    for (; node != GOMOKU_NODE_NONE; node = gomoku_record_parent(record, node))
        number += gomoku_record_move(record, node) != GOMOKU_MOVE_NONE;
    return number;
}

gomoku_board *play_main_line(const char *path, const gomoku_record *record, int32_t game,
                             struct file_message *message) {
    int32_t end = gomoku_record_line_end(record, gomoku_record_root(record, game));
    if (end == GOMOKU_NODE_NONE) {
        add_to_message(message, "%s: there is no game %d, only %d", path, (int)game + 1,
                       (int)gomoku_record_game_count(record));
        return NULL;
    }
    gomoku_board *board = NULL;
    int32_t illegal = GOMOKU_NODE_NONE;
    gomoku_status cause = GOMOKU_OK;
    gomoku_status status = gomoku_record_legal_board(record, end, &board, &illegal, &cause);
    if (!board)
        add_to_message(message, "%s: %s", path, gomoku_status_text(status));
    else if (cause != GOMOKU_OK)
        add_to_message(message, "%s: game %d stops being legal at move %d, %s: %s", path,
                       (int)game + 1, move_number(record, illegal),
                       name_move(board, gomoku_record_move(record, illegal)).text,
                       gomoku_status_text(cause));
    return board;
}

/* An opening that cannot be followed costs only itself: the stones are played freely. */
static gomoku_game *restore_game(const char *path, const gomoku_record *record, int32_t game,
                                 const gomoku_board *board, struct file_message *message) {
    gomoku_game *whole = NULL;
    int32_t root = gomoku_record_root(record, game);
    gomoku_status status = GOMOKU_OK;
    if (gomoku_record_property(record, root, "OR", 0, NULL, 0, NULL) != GOMOKU_ERROR_NO_RESULT)
        status = gomoku_record_restore_game(record, gomoku_record_line_end(record, root), &whole);
    if (status != GOMOKU_OK)
        add_to_message(message, "%s: its opening rule is ignored: %s", path,
                       gomoku_status_text(status));
    if (!whole && (status = gomoku_game_create(board, NULL, &whole)) != GOMOKU_OK)
        add_to_message(message, "%s", gomoku_status_text(status));
    return whole;
}

gomoku_game *open_game(const char *path, const gomoku_record_options *options, int32_t game,
                       struct file_message *message) {
    gomoku_record *record = open_record(path, options, message);
    gomoku_board *board = record ? play_main_line(path, record, game, message) : NULL;
    if (board && gomoku_record_game_count(record) > 1)
        add_to_message(message, "%s: opened game %d of %d", path, (int)game + 1,
                       (int)gomoku_record_game_count(record));
    gomoku_game *whole = board ? restore_game(path, record, game, board, message) : NULL;
    gomoku_board_destroy(board);
    gomoku_record_destroy(record);
    return whole;
}

int32_t format_of_path(const char *path) {
    const char *dot = strrchr(path, '.');
    int32_t format = GOMOKU_FORMAT_SGF;
    if (dot && (strcmp(dot, ".txt") == 0 || strcmp(dot, ".TXT") == 0))
        return GOMOKU_FORMAT_MOVES;
    if (dot)
        gomoku_format_parse(dot + 1, &format);
    return gomoku_format_is_writable(format) ? format : GOMOKU_FORMAT_SGF;
}

static void warn_of_omissions(const gomoku_record_report *report, struct file_message *message) {
    char names[256] = "";
    for (int32_t bit = 1; gomoku_omission_name(bit); bit *= 2)
        if (report->omissions & bit)
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s",
                     *names ? ", " : "", gomoku_omission_name(bit));
    if (*names)
        add_to_message(message, "the %s format drops: %s", gomoku_format_name(report->format),
                       names);
}

char *record_text(const gomoku_record *record, int32_t game, int32_t format,
                  gomoku_record_report *report) {
    gomoku_record_report_init(report, sizeof *report);
    size_t size = 0;
    if (gomoku_record_write(record, game, format, NULL, 0, &size, report) !=
        GOMOKU_ERROR_BUFFER_TOO_SMALL)
        return NULL;
    char *text = malloc(size);
    if (text)
        gomoku_record_write(record, game, format, text, size, NULL, report);
    else
        report->message = gomoku_status_text(GOMOKU_ERROR_OUT_OF_MEMORY);
    return text;
}

static bool print_text(char *text, struct file_message *message) {
    if (isatty(STDOUT_FILENO) && make_printable(text, "\t\r\n"))
        add_to_message(message, "bytes that a terminal cannot show are ?; a file gets them all");
    if (fputs(text, stdout) >= 0 && fflush(stdout) == 0)
        return true;
    add_to_message(message, "cannot write to standard output");
    return false;
}

bool save_record(const char *path, const gomoku_record *record, int32_t game, int32_t format,
                 struct file_message *message) {
    message->text[0] = '\0';
    gomoku_record_report report;
    char *text = record_text(record, game, format, &report);
    if (!text) {
        add_to_message(message, "cannot convert: %s", report.message);
        return false;
    }
    bool saved = strcmp(path, "-") == 0 ? print_text(text, message)
                                        : save_file(path, text, strlen(text), message);
    free(text);
    if (saved)
        warn_of_omissions(&report, message);
    return saved;
}
