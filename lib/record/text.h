/* Reading the lines, words and numbers of a text. */
#ifndef GOMOKU_RECORD_TEXT_H
#define GOMOKU_RECORD_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Skips white space and byte-order marks, which joining files leaves in the middle too. */
const char *gomoku_skip_space(const char *text);

/* Reads a decimal number with an optional sign, and moves past it. A huge one saturates. */
bool gomoku_read_number(const char **cursor, int64_t *number);

/* A line that is not blank, without the white space around it. */
typedef struct gomoku_text_line {
    const char *start, *end;
} gomoku_text_line;

/* Where a word, given in small letters, first stands in any case before `end`; or NULL. */
const char *gomoku_find_word(const char *text, const char *end, const char *word);

/* Moves to the line after `line->end`, which may start as the start of the text. */
bool gomoku_next_line(gomoku_text_line *line);

/* The same, past the remark lines that start with `#`. */
bool gomoku_next_game_line(gomoku_text_line *line);

/* The number, from 1, of the line of `text` that holds `place`, and where that line starts. */
int32_t gomoku_text_line_number(const char *text, const char *place, const char **line_start);

/*
 * Reads the number at the cursor and the separator after it: white space, a comma or a semicolon.
 * It fails if the rest of the line does not start with such a field.
 */
bool gomoku_read_field(const char **cursor, const gomoku_text_line *line, int64_t *number);

/* Counts the fields of a line and stores the first `capacity`. Any other line gives 0. */
size_t gomoku_read_fields(const gomoku_text_line *line, int64_t *numbers, size_t capacity);

#endif
