#include "record/text.h"

#include "platform/ascii.h"
#include "record/unicode.h"

#include <string.h>

#define HUGE_NUMBER (INT64_MAX / 10 - 1)

const char *gomoku_skip_space(const char *text) {
    while (gomoku_ascii_is_space(*text) || gomoku_starts_with_mark(text))
        text += gomoku_ascii_is_space(*text) ? 1 : strlen(GOMOKU_BYTE_ORDER_MARK);
    return text;
}

const char *gomoku_find_word(const char *text, const char *end, const char *word) {
    for (size_t length = strlen(word); end - text >= (ptrdiff_t)length; text++)
        if (gomoku_ascii_match(text, word))
            return text;
    return NULL;
}

bool gomoku_read_number(const char **cursor, int64_t *number) {
    const char *text = *cursor + (**cursor == '-' || **cursor == '+');
    if (!gomoku_ascii_is_digit(*text))
        return false;
    int64_t value = 0;
    for (; gomoku_ascii_is_digit(*text); text++)
        value = value < HUGE_NUMBER ? value * 10 + (*text - '0') : value;
    *number = **cursor == '-' ? -value : value;
    *cursor = text;
    return true;
}

bool gomoku_next_line(gomoku_text_line *line) {
    line->start = gomoku_skip_space(line->end);
    line->end = line->start + strcspn(line->start, "\r\n");
    while (line->end > line->start && gomoku_ascii_is_space(line->end[-1]))
        line->end--;
    return line->end > line->start;
}

bool gomoku_next_game_line(gomoku_text_line *line) {
    while (gomoku_next_line(line))
        if (*line->start != '#')
            return true;
    return false;
}

int32_t gomoku_text_line_number(const char *text, const char *place, const char **line_start) {
    int32_t number = 1;
    for (*line_start = text; text < place; text++) {
        if (*text == '\n' || (*text == '\r' && text[1] != '\n')) {
            number++;
            *line_start = text + 1;
        }
    }
    return number;
}

bool gomoku_read_field(const char **cursor, const gomoku_text_line *line, int64_t *number) {
    const char *text = *cursor;
    if (text >= line->end || !gomoku_read_number(&text, number))
        return false;
    /* Spreadsheets pad short rows with separators. */
    if (text + strspn(text, " \t,;") >= line->end) {
        *cursor = line->end;
        return true;
    }
    const char *next = text + strspn(text, " \t");
    next += *next == ',' || *next == ';';
    if (next == text)
        return false;
    *cursor = next + strspn(next, " \t");
    return true;
}

size_t gomoku_read_fields(const gomoku_text_line *line, int64_t *numbers, size_t capacity) {
    const char *cursor = line->start;
    size_t count = 0;
    for (int64_t number; gomoku_read_field(&cursor, line, &number); count++)
        if (count < capacity)
            numbers[count] = number;
    return cursor == line->end ? count : 0;
}
