/* What the readers of all formats share. */
#ifndef GOMOKU_RECORD_READER_H
#define GOMOKU_RECORD_READER_H

#include "record/record.h"

typedef struct gomoku_reader {
    gomoku_record *record;
    const char *text; /* ends in a NUL, and has no other, unless the format is binary */
    size_t size;
    gomoku_rules rules;   /* for games that do not state theirs */
    const char *encoding; /* named by the caller, or shown by a byte-order mark; else NULL */
    bool rule_given, format_given;
    bool size_assumed;   /* set by the format: the game being read took its size from `rules` */
    const char *message; /* the cause of a failure */
    const char *place;   /* of a failure */
} gomoku_reader;

static inline gomoku_status gomoku_reader_fail(gomoku_reader *reader, gomoku_status status,
                                               const char *place, const char *cause) {
    reader->place = place;
    reader->message = cause;
    return status;
}

static inline gomoku_status gomoku_syntax_error(gomoku_reader *reader, const char *place,
                                                const char *cause) {
    return gomoku_reader_fail(reader, GOMOKU_ERROR_SYNTAX, place, cause);
}

gomoku_status gomoku_outside_error(gomoku_reader *reader, const char *place);

/* Forgets all that was read, for another attempt. */
void gomoku_reader_start_again(gomoku_reader *reader);

/* Whether only white space is left. */
static inline bool gomoku_is_at_end(const char *text) {
    return !*gomoku_skip_space(text);
}

/* Takes a size that a file states. */
gomoku_status gomoku_reader_set_size(gomoku_reader *reader, const char *place, int64_t width,
                                     int64_t height, gomoku_rules *rules);

/* Appends a game of a format other than SGF. Its text is in `charset`, or for NULL in UTF-8. */
gomoku_status gomoku_reader_start_game(gomoku_reader *reader, const gomoku_rules *rules,
                                       const char *charset, int32_t *root);

/* The same, for the formats that are always 15x15. */
gomoku_status gomoku_reader_start_usual_game(gomoku_reader *reader, const char *charset,
                                             int32_t *root);

/* Appends the next colour's move on a column and row, from 0, and moves `*node` on to it. */
gomoku_status gomoku_reader_add_point(gomoku_reader *reader, const char *place, int64_t x,
                                      int64_t y, int32_t *node);

/* The same for a move such as h8 at the cursor, which it moves on. */
gomoku_status gomoku_reader_add_move(gomoku_reader *reader, const char **cursor, int32_t *node);

/* The same for a whole move string. `outcome` receives its closing result, if it has one. */
gomoku_status gomoku_reader_add_moves(gomoku_reader *reader, const gomoku_text_line *moves,
                                      int32_t *node, int *outcome);

/* Appends a value without the white space around it, unless that leaves nothing or `?`. */
gomoku_status gomoku_reader_add_info(gomoku_reader *reader, int32_t root, const char *name,
                                     gomoku_text_line text);

/* Gives a game the `stated` rule, or else the caller's, or else the `usual` one with a warning. */
gomoku_status gomoku_reader_set_rule(gomoku_reader *reader, int32_t root, int stated, int usual);

/* Ends a game with gomoku_reader_set_rule(), and its outcome or else the one that it shows. */
gomoku_status gomoku_reader_end_game(gomoku_reader *reader, int32_t root, int stated, int usual,
                                     int outcome);

/* The same, for a game that states nothing. */
gomoku_status gomoku_reader_end_bare_game(gomoku_reader *reader, int32_t root);

/* warnings.c */

/* Notes a gomoku_warning. Of several of a kind, the first one's phrase is kept. */
void gomoku_warn(gomoku_reader *reader, int warning, const char *phrase);
void gomoku_warn_cut_short(gomoku_reader *reader);
void gomoku_warn_ignored_text(gomoku_reader *reader);

/* Notes that a game's RU is unknown, if it has one, and tells whether it has. */
bool gomoku_warn_of_unknown_rule(gomoku_reader *reader, int32_t root);

/* The sum of the warnings. `first`, unless NULL, receives the phrase of the first, if any. */
int32_t gomoku_noted_warnings(const gomoku_record *record, const char **first);

#endif
