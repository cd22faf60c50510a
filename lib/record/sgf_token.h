/* Cutting SGF into tokens, and finding where its games start. */
#ifndef GOMOKU_RECORD_SGF_TOKEN_H
#define GOMOKU_RECORD_SGF_TOKEN_H

#include "record/reader.h"

typedef struct sgf_token {
    enum { END = 0, OPEN = '(', CLOSE = ')', NODE = ';', VALUE = '[' } kind;
    const char *start, *end; /* a value's are those of the text in its brackets */
    gomoku_escapes escapes;
    char name[GOMOKU_MAX_PROPERTY_NAME + 1];
} sgf_token;

/* Moves on to the next token. A property that the end of the file cuts off is the END. */
gomoku_status gomoku_sgf_next_token(gomoku_reader *reader, sgf_token *token);

/* The `(` of the next game, or NULL. After prose it takes more to be one than at once. */
const char *gomoku_sgf_find_game(const char *text);

/* The value of the CA of the game that starts here, found without knowing its escapes; or NULL. */
const char *gomoku_sgf_find_charset(const char *game);

#endif
