/**
 * @file
 * Moves, boards, rules and colours as text.
 *
 * A point reads `h8`: letters from the left with none skipped (`aa` follows `z`), and rows from 1
 * at the bottom. A pass is `--`. A move string runs moves together: `h8i9--g7`. On input, capitals
 * are the same as small letters, `pass` is a pass, and white space, commas, semicolons, `_` and
 * move numbers such as `1.` or `1` may stand between moves. A closing result, such as `1-0` or
 * `1/2-1/2`, is passed over.
 */
#ifndef GOMOKU_NOTATION_H
#define GOMOKU_NOTATION_H

#include <gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bounds for sizing text buffers. */
enum gomoku_text_bound {
    GOMOKU_MOVE_TEXT_SIZE = 5 /**< The bytes that any one move needs as text, with its NUL. */
};

/** The bound for gomoku_board_format_diagram(). */
enum gomoku_diagram_bound {
    GOMOKU_DIAGRAM_TEXT_SIZE = 3267 /**< The bytes that any board needs, with its NUL. */
};

/** Writes @p move as text. Fails with ::GOMOKU_ERROR_OUTSIDE. */
GOMOKU_API gomoku_status gomoku_board_format_move(const gomoku_board *board, int32_t move,
                                                  char *text, size_t capacity, size_t *count);

/** Writes @p move_count moves as a move string. Fails with ::GOMOKU_ERROR_OUTSIDE. */
GOMOKU_API gomoku_status gomoku_board_format_moves(const gomoku_board *board, const int32_t *moves,
                                                   size_t move_count, char *text, size_t capacity,
                                                   size_t *count);

/**
 * Draws @p board as lines of text, with its coordinates and no final line break. `X` is Black, `O`
 * White and `#` a dead stone. gomoku_record_read() reads it back.
 */
GOMOKU_API gomoku_status gomoku_board_format_diagram(const gomoku_board *board, char *text,
                                                     size_t capacity, size_t *count);

/**
 * Reads exactly one move, legal or not.
 * Fails with ::GOMOKU_ERROR_NOTATION or ::GOMOKU_ERROR_OUTSIDE.
 */
GOMOKU_API gomoku_status gomoku_board_parse_move(const gomoku_board *board, const char *text,
                                                 int32_t *move);

/**
 * Reads a move string without playing it. On ::GOMOKU_ERROR_NOTATION or ::GOMOKU_ERROR_OUTSIDE,
 * @p error_offset, unless NULL, receives the byte at which the bad move starts.
 */
GOMOKU_API gomoku_status gomoku_board_parse_moves(const gomoku_board *board, const char *text,
                                                  int32_t *moves, size_t capacity, size_t *count,
                                                  size_t *error_offset);

/**
 * Plays a move string: all of it, or none. It fails as gomoku_board_parse_moves() and
 * gomoku_board_play() do, with @p error_offset at the bad move.
 */
GOMOKU_API gomoku_status gomoku_board_play_moves(gomoku_board *board, const char *text,
                                                 size_t *error_offset);

/** Returns "freestyle", "standard", "renju", "caro" or "caro-overline"; NULL for no rule. */
GOMOKU_API const char *gomoku_rule_name(int32_t rule);

/** Reads a rule's name, in any letter case. Fails with ::GOMOKU_ERROR_RULE. */
GOMOKU_API gomoku_status gomoku_rule_parse(const char *text, int32_t *rule);

/** Returns "black" or "white"; NULL for anything else. */
GOMOKU_API const char *gomoku_colour_name(int32_t colour);

/** Reads a colour's name, in any letter case. Fails with ::GOMOKU_ERROR_COLOUR. */
GOMOKU_API gomoku_status gomoku_colour_parse(const char *text, int32_t *colour);

/** Returns "overline", "double four" or "double three"; NULL for anything else. */
GOMOKU_API const char *gomoku_foul_name(int32_t foul);

/** Returns "unknown", "win", "loss" or "draw" for a ::gomoku_verdict; NULL for anything else. */
GOMOKU_API const char *gomoku_verdict_name(int32_t verdict);

#ifdef __cplusplus
}
#endif

#endif
