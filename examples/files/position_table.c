#include "position_table.h"

#include "board_options.h"
#include "board_text.h"
#include "printable.h"
#include "text_lines.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum column { RULE, SIZE, BLACK, WHITE, TO_MOVE };

static const char *const column_names[POSITION_COLUMN_COUNT] = {"rule", "size", "black", "white",
                                                                "to_move"};

/* The cause may quote the file, so control characters are masked. Returns false. */
static bool fail(struct file_message *message, const char *format, ...) PRINTF_LIKE(2);

static bool fail(struct file_message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    make_printable(message->text, "");
    return false;
}

/* A line that is being cut into fields. `next` is NULL after the last. */
struct row {
    char *next, *end;
};

/* Where a field that a spreadsheet has quoted ends, as it may hold tabs and line breaks. */
static char *past_quotes(char *field, const char *end) {
    char *quote = field + strspn(field, " ");
    if (quote >= end || *quote != '"')
        return field;
    while ((quote = memchr(quote + 1, '"', (size_t)(end - quote - 1))) && quote[1] == '"')
        quote++;
    return quote && strchr("\t\r\n", quote[1 + strspn(quote + 1, " ")]) ? quote + 1 : field;
}

static char *field_end(char *field, const char *end) {
    char *at = past_quotes(field, end);
    while (at < end && *at != '\t' && *at != '\r' && *at != '\n')
        at++;
    return at;
}

static struct row take_row(struct position_table *table) {
    struct row row = {table->next, field_end(table->next, table->end)};
    while (*row.end == '\t')
        row.end = field_end(row.end + 1, table->end);
    table->line_number = table->lines_passed + 1;
    do
        table->lines_passed++;
    while (pass_line(&table->next, table->end) < row.end);
    return row;
}

static bool is_padding(char character) {
    return isspace((unsigned char)character) || character == '"';
}

/* The next field, without the spaces or a spreadsheet's quotes around it. */
static char *take_field(struct row *row) {
    char *start = row->next, *end = field_end(start, row->end);
    row->next = end < row->end ? end + 1 : NULL;
    while (start < end && is_padding(*start))
        start++;
    while (start < end && is_padding(end[-1]))
        end--;
    /* A NUL must not hide the rest of the field. */
    for (char *at = start; at < end; at++)
        *at = *at ? (char)tolower((unsigned char)*at) : '?';
    *end = '\0';
    return start;
}

bool has_next_position(struct position_table *table) {
    while (table->next < table->end) {
        char *ahead = table->next;
        if (table->next + strspn(table->next, " \t") < pass_line(&ahead, table->end))
            return true;
        take_row(table);
    }
    return false;
}

static bool read_header(struct position_table *table, const char *path,
                        struct file_message *message) {
    if (!has_next_position(table))
        return fail(message, "%s: the table is empty", path);
    bool found[POSITION_COLUMN_COUNT] = {false};
    struct row row = take_row(table);
    for (size_t index = 0; row.next; index++) {
        const char *name = take_field(&row);
        for (int column = 0; column < POSITION_COLUMN_COUNT; column++) {
            if (strcmp(name, column_names[column]) != 0)
                continue;
            if (found[column])
                return fail(message, "%s: the header has two columns '%s'", path, name);
            found[column] = true;
            table->columns[column] = index;
        }
    }
    for (int column = 0; column < POSITION_COLUMN_COUNT; column++)
        if (!found[column])
            return fail(message, "%s: the header has no column '%s' (tabs separate columns)", path,
                        column_names[column]);
    return true;
}

bool open_position_table(struct position_table *table, const char *path,
                         struct file_message *message) {
    size_t size = 0;
    char *start = NULL, *text = read_text_file(path, &size, &start, message);
    if (!text)
        return false;
    *table = (struct position_table){.text = text, .next = start, .end = text + size};
    if (read_header(table, path, message))
        return true;
    close_position_table(table);
    return false;
}

void close_position_table(struct position_table *table) {
    free(table->text);
}

bool set_up_stones(gomoku_board *board, int32_t colour, const char *text,
                   struct file_message *message) {
    const char *name = gomoku_colour_name(colour);
    int32_t points[GOMOKU_MAX_POINTS];
    size_t count = 0, offset = 0;
    gomoku_status status =
        gomoku_board_parse_moves(board, text, points, GOMOKU_MAX_POINTS, &count, &offset);
    if (status == GOMOKU_ERROR_BUFFER_TOO_SMALL)
        return fail(message, "%s has more stones than any board holds", name);
    if (status != GOMOKU_OK)
        return fail(message, "%s at '%.12s': %s", name, text + offset, gomoku_status_text(status));
    for (size_t i = 0; i < count; i++) {
        if (points[i] == GOMOKU_MOVE_PASS)
            return fail(message, "%s: a pass is not a stone", name);
        if (gomoku_board_stone(board, points[i]) != GOMOKU_EMPTY)
            return fail(message, "%s at '%s': %s", name, name_move(board, points[i]).text,
                        gomoku_status_text(GOMOKU_ERROR_OCCUPIED));
        gomoku_board_set_stone(board, points[i], colour);
    }
    return true;
}

static bool read_fields(struct position_table *table, const char **fields,
                        struct file_message *message) {
    struct row row = take_row(table);
    for (size_t index = 0; row.next; index++) {
        const char *field = take_field(&row);
        for (int column = 0; column < POSITION_COLUMN_COUNT; column++)
            if (table->columns[column] == index)
                fields[column] = field;
    }
    for (int column = 0; column < POSITION_COLUMN_COUNT; column++)
        if (!fields[column])
            return fail(message, "the row ends before the column '%s'", column_names[column]);
    return true;
}

static bool create_board(const char *const *fields, gomoku_board **board,
                         struct file_message *message) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    int32_t turn = GOMOKU_EMPTY;
    if (gomoku_rule_parse(fields[RULE], &options.rule) != GOMOKU_OK)
        return fail(message, "there is no rule '%.20s'", fields[RULE]);
    if (!parse_size(fields[SIZE], &options.width, &options.height))
        return fail(message, "the size '%.20s' is not from 3 to 32", fields[SIZE]);
    if (gomoku_colour_parse(fields[TO_MOVE], &turn) != GOMOKU_OK)
        return fail(message, "to_move is '%.20s', not black or white", fields[TO_MOVE]);
    gomoku_status status = gomoku_board_create(&options, board);
    if (status != GOMOKU_OK)
        return fail(message, "%s", gomoku_status_text(status));
    gomoku_board_set_turn(*board, turn);
    return true;
}

gomoku_board *read_next_position(struct position_table *table, struct file_message *message) {
    const char *fields[POSITION_COLUMN_COUNT] = {NULL};
    gomoku_board *board = NULL;
    if (read_fields(table, fields, message) && create_board(fields, &board, message) &&
        set_up_stones(board, GOMOKU_BLACK, fields[BLACK], message) &&
        set_up_stones(board, GOMOKU_WHITE, fields[WHITE], message))
        return board;
    gomoku_board_destroy(board);
    return NULL;
}
