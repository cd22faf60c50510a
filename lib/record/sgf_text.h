/* Text between SGF's brackets: where it ends, and its escapes. */
#ifndef GOMOKU_RECORD_SGF_TEXT_H
#define GOMOKU_RECORD_SGF_TEXT_H

#include "record/text.h"
#include "record/unicode.h"

/* Moves past the letters and digits of a property's name. */
const char *gomoku_sgf_skip_name(const char *text);

/* Which bytes can start a character whose second byte is `\` or `]`. */
typedef enum gomoku_escapes {
    GOMOKU_ESCAPES_UNKNOWN, /* perhaps any, unless the text is UTF-8 */
    GOMOKU_ESCAPES_BYTEWISE,
    GOMOKU_ESCAPES_CHINESE, /* GBK and Big5 */
    GOMOKU_ESCAPES_SHIFT_JIS
} gomoku_escapes;

/* A place in a value. It starts with only `text` and `escapes` set. */
typedef struct gomoku_sgf_scanner {
    const char *text;
    gomoku_escapes escapes;
    gomoku_utf8_check utf8;
    bool after_first_byte;
} gomoku_sgf_scanner;

/* The next byte without its escape, or -1 with `text` at the closing `]` or, failing that, NUL. */
int gomoku_sgf_next_byte(gomoku_sgf_scanner *scanner);

/* Writes text with GOMOKU_ESCAPES_BYTEWISE. */
void gomoku_sgf_put_escaped(gomoku_output *output, const char *text, size_t length);

/* Writes a stored value and its `]`, to be read with `escapes`; if it can be, as it came. */
void gomoku_sgf_put_value(gomoku_output *output, gomoku_sgf_scanner value, gomoku_escapes escapes);

#endif
