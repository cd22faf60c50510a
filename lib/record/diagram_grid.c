#include "record/diagram_grid.h"

#include "platform/ascii.h"

#include <string.h>

enum { NO_NUMBER = -1, LEAST_BARE_EMPTY_SIZE = 5 };

typedef struct grid_row {
    int64_t number;
    int width;
    char marks[GOMOKU_MAX_SIZE], last_mark;
    bool has_labels, has_stones, has_empty_points;
} grid_row;

/* Reads the sign for a point, and gives the one that stands for its kind; or NUL. */
static char read_mark(const char **cursor) {
    static const struct {
        const char *sign;
        char mark;
    } signs[] = {{".", '.'},
                 {"X", 'X'},
                 {"O", 'O'},
                 {"#", '#'},
                 {"x", 'x'},
                 {"o", 'o'},
                 {"!", '.'},
                 {"+", '.'},
                 {"\xc2\xb7", '.'},      /* · */
                 {"\xe2\x97\x8f", 'X'},  /* ● */
                 {"\xe2\x97\x8b", 'O'}}; /* ○ */
    for (size_t index = 0; index < sizeof signs / sizeof *signs; index++) {
        if (strncmp(*cursor, signs[index].sign, strlen(signs[index].sign)) == 0) {
            *cursor += strlen(signs[index].sign);
            return signs[index].mark;
        }
    }
    return '\0';
}

static size_t colour_code_length(const char *text) {
    if (*text != '\033' || text[1] != '[')
        return 0;
    size_t length = 2 + strspn(text + 2, "0123456789;");
    return length + (text[length] == 'm');
}

static bool is_no_break_space(const char *text) {
    return *text == '\xc2' && text[1] == '\xa0';
}

static const char *skip_gap(const char *text) {
    for (;;) {
        if (colour_code_length(text) > 0)
            text += colour_code_length(text);
        else if (is_no_break_space(text))
            text += 2;
        else if (*text && strchr(" \t[]()|,;", *text))
            text++;
        else
            return text;
    }
}

gomoku_caption gomoku_read_caption(const gomoku_text_line *line) {
    gomoku_caption caption = {""};
    size_t length = 0;
    for (const char *at = line->start; at < line->end && length + 1 < sizeof caption.text;) {
        if (colour_code_length(at) > 0) {
            at += colour_code_length(at);
            continue;
        }
        bool is_space = is_no_break_space(at) || gomoku_ascii_is_space(*at);
        if (!is_space || (length > 0 && caption.text[length - 1] != ' '))
            caption.text[length++] = (char)(is_space ? ' ' : gomoku_ascii_lower(*at));
        at += is_no_break_space(at) ? 2 : 1;
    }
    return caption;
}

static bool read_row(const gomoku_text_line *line, grid_row *row) {
    *row = (grid_row){.number = NO_NUMBER};
    const char *text = skip_gap(line->start);
    if (gomoku_ascii_is_digit(*text))
        gomoku_read_number(&text, &row->number);
    while ((text = skip_gap(text)) < line->end) {
        bool is_bracketed = text > line->start && text[-1] == '[';
        char mark = read_mark(&text);
        int64_t number;
        if (!mark && gomoku_ascii_is_digit(*text) && gomoku_read_number(&text, &number)) {
            if (number == row->number && skip_gap(text) >= line->end)
                return row->width >= GOMOKU_MIN_SIZE;
            mark = '.';
            row->has_labels = true;
        } else if (!mark && *text >= 'a' && *text <= 'z' && !gomoku_ascii_is_letter(text[1])) {
            mark = *text++;
            row->has_labels = true;
        } else if (!mark) {
            return false;
        } else {
            row->has_stones |= mark != '.' && mark != '#';
            row->has_empty_points |= mark == '.';
        }
        if (is_bracketed)
            row->last_mark = mark;
        if (row->width < GOMOKU_MAX_SIZE)
            row->marks[row->width] = mark;
        row->width++;
    }
    /* Digits and letters stand on points only between two copies of the row's number. */
    return row->width >= GOMOKU_MIN_SIZE && !row->has_labels;
}

static bool has_blank_line(const char *start, const char *end) {
    const char *line_start;
    return gomoku_text_line_number(start, end, &line_start) > 2;
}

/* Numbers run up or down by one. Without them, a blank line ends a board that is tall enough. */
static bool follows(const grid_row *row, const grid_row *above, int64_t step, bool may_end) {
    if (row->number == NO_NUMBER || above->number == NO_NUMBER)
        return row->number == above->number && !may_end;
    int64_t change = row->number - above->number;
    return step ? change == step : change == 1 || change == -1;
}

bool gomoku_read_grid(gomoku_text_line *line, gomoku_grid *grid) {
    grid_row row, next_row;
    if (!read_row(line, &row))
        return false;
    *grid = (gomoku_grid){.width = row.width};
    bool has_stones = false, has_empty_points = false;
    int64_t step = 0;
    for (gomoku_text_line next = *line;; *line = next, row = next_row) {
        if (grid->height < GOMOKU_MAX_SIZE)
            memcpy(grid->marks[grid->height], row.marks, sizeof row.marks);
        grid->height++;
        has_stones |= row.has_stones;
        has_empty_points |= row.has_empty_points;
        if (row.last_mark)
            grid->last_mark = row.last_mark;
        if (row.width != grid->width && !grid->uneven_row)
            grid->uneven_row = line->start;
        if (!gomoku_next_line(&next) || !read_row(&next, &next_row) ||
            !follows(&next_row, &row, step,
                     grid->height >= grid->width && has_blank_line(line->end, next.start)))
            break;
        step = next_row.number - row.number;
    }
    if (step < 0 && row.number > 1)
        grid->missing_rows = row.number > GOMOKU_MAX_SIZE ? GOMOKU_MAX_SIZE : (int)row.number - 1;
    bool is_empty_board = has_empty_points && !grid->uneven_row &&
                          (row.number != NO_NUMBER ||
                           (grid->width == grid->height && grid->width >= LEAST_BARE_EMPTY_SIZE));
    return grid->height >= GOMOKU_MIN_SIZE && (has_stones || is_empty_board);
}
