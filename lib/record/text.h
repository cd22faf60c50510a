/* Bytes and lines of text, in and out. */
#ifndef GOMOKU_RECORD_TEXT_H
#define GOMOKU_RECORD_TEXT_H

#include "record/list.h"

#include <stdbool.h>

/* Where text goes. With no buffer it only counts, so a first pass can find the size. */
typedef struct gomoku_output {
    char *buffer;
    size_t length;
} gomoku_output;

void gomoku_put_bytes(gomoku_output *output, const char *bytes, size_t count);
void gomoku_put_char(gomoku_output *output, int character);
void gomoku_put_text(gomoku_output *output, const char *text);
void gomoku_put_number(gomoku_output *output, int64_t number);
void gomoku_put_code_point(gomoku_output *output, int32_t code);

/* Gives what `put` writes to a caller's buffer, with a NUL, as gomoku/base.h describes. */
typedef void gomoku_text_source(gomoku_output *output, const void *context);
gomoku_status gomoku_give_text(gomoku_text_source *put, const void *context, char *text,
                               size_t capacity, size_t *count);

/* Follows bytes to tell whether they are UTF-8. It starts as all zeros. */
typedef struct gomoku_utf8_check {
    int pending; /* bytes that the last character still needs */
    int longest; /* the most bytes that a character has needed after its first */
    uint8_t last;
    bool broken;
} gomoku_utf8_check;

void gomoku_utf8_feed(gomoku_utf8_check *check, uint8_t byte);

static inline bool gomoku_utf8_is_whole(const gomoku_utf8_check *check) {
    return !check->broken && check->pending == 0;
}

/* With a character of three bytes or more, text is hardly ever UTF-8 by chance. */
static inline bool gomoku_utf8_is_certain(const gomoku_utf8_check *check) {
    return gomoku_utf8_is_whole(check) && check->longest > 1;
}

bool gomoku_is_utf8(const char *bytes, size_t count);

/*
 * Copies a file into `text`, a list of char with a NUL after its count: without end-of-file
 * padding, and as UTF-8 if it was UTF-16. Other encodings stay as they are. `is_unicode` tells
 * whether the file was UTF-16, or UTF-8 with a byte-order mark.
 */
gomoku_status gomoku_decode_text(const uint8_t *data, size_t size,
                                 const gomoku_allocator *allocator, gomoku_list *text,
                                 bool *is_unicode);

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
