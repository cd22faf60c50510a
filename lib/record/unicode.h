/* UTF-8 and UTF-16: telling them from other bytes, and making UTF-8. */
#ifndef GOMOKU_RECORD_UNICODE_H
#define GOMOKU_RECORD_UNICODE_H

#include "record/list.h"
#include "record/output.h"

#include <stdbool.h>
#include <string.h>

#define GOMOKU_BYTE_ORDER_MARK "\xef\xbb\xbf"

static inline bool gomoku_starts_with_mark(const char *text) {
    return *text == *GOMOKU_BYTE_ORDER_MARK &&
           strncmp(text, GOMOKU_BYTE_ORDER_MARK, strlen(GOMOKU_BYTE_ORDER_MARK)) == 0;
}

void gomoku_put_code_point(gomoku_output *output, int32_t code);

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

#endif
