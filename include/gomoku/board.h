/**
 * @file
 * The board: stones, rules, history and outcome.
 *
 * A point, and so a move, is `y * width + x`, with y = 0 at the top.
 */
#ifndef GOMOKU_BOARD_H
#define GOMOKU_BOARD_H

#include <gomoku/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bounds for sizing buffers. */
enum gomoku_bound {
    GOMOKU_MIN_SIZE = 3,      /**< The least width or height. */
    GOMOKU_MAX_SIZE = 32,     /**< The greatest width or height. */
    GOMOKU_MAX_POINTS = 1024, /**< The points of the largest board. */
    GOMOKU_MAX_MOVES = 2050   /**< No game is longer, passes included. */
};

/** Moves that are not points. */
enum gomoku_special_move {
    GOMOKU_MOVE_NONE = -1, /**< No move. */
    GOMOKU_MOVE_PASS = -2  /**< A pass. Two in a row draw the game. */
};

/** The rules, numbered as in the Gomocup protocol. */
enum gomoku_rule {
    GOMOKU_RULE_FREESTYLE = 0,     /**< Five or more win. */
    GOMOKU_RULE_STANDARD = 1,      /**< Exactly five win. */
    GOMOKU_RULE_RENJU = 4,         /**< Black needs exactly five, and has forbidden points. */
    GOMOKU_RULE_CARO_OVERLINE = 8, /**< Six or more win; so do five, unless blocked at both ends. */
    GOMOKU_RULE_CARO = 9           /**< Exactly five win, unless blocked at both ends. */
};

/** What stands on a point. Black and white also name the players. */
enum gomoku_stone {
    GOMOKU_EMPTY = 0, /**< Nothing, or nobody. */
    GOMOKU_BLACK = 1, /**< Black, who moves first. */
    GOMOKU_WHITE = 2, /**< White. */
    GOMOKU_DEAD = 3   /**< Nobody's stone, which acts like the edge. */
};

/** Why renju forbids Black a point. */
enum gomoku_foul {
    GOMOKU_FOUL_NONE = 0,        /**< It does not. */
    GOMOKU_FOUL_OVERLINE = 1,    /**< Six or more in a row. */
    GOMOKU_FOUL_DOUBLE_FOUR = 2, /**< Two fours. */
    GOMOKU_FOUL_DOUBLE_THREE = 3 /**< Two threes that can each become a straight four. */
};

/** What playing a forbidden point does. */
enum gomoku_foul_policy {
    GOMOKU_FOULS_REFUSED = 0, /**< It is an error, and the point is not a legal move. */
    GOMOKU_FOULS_LOSE = 1     /**< It is a legal move that loses the game. */
};

/** How a game ended. */
enum gomoku_ending {
    GOMOKU_ENDING_NONE = 0,       /**< It goes on. */
    GOMOKU_ENDING_LINE = 1,       /**< The last move made a winning line. */
    GOMOKU_ENDING_FOUL = 2,       /**< Black played a forbidden point. */
    GOMOKU_ENDING_FULL_BOARD = 3, /**< The last move filled the board: a draw. */
    GOMOKU_ENDING_PASSES = 4      /**< Both players passed: a draw. */
};

/**
 * A symmetry is a number from 0 to 7, the sum of these steps, applied in this order.
 * Only a square board can be transposed.
 */
enum gomoku_symmetry_step {
    GOMOKU_SYMMETRY_MIRROR_X = 1, /**< Swaps left and right. */
    GOMOKU_SYMMETRY_MIRROR_Y = 2, /**< Swaps top and bottom. */
    GOMOKU_SYMMETRY_TRANSPOSE = 4 /**< Swaps x and y. */
};

/** A position with its rules and the moves that led to it. It takes under 4 KiB. */
typedef struct gomoku_board gomoku_board;

/** What to play, and on what. */
typedef struct gomoku_board_options {
    size_t struct_size;                /**< Set by gomoku_board_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    int32_t rule;                      /**< A ::gomoku_rule; freestyle by default. */
    int32_t width;                     /**< 3 to 32; 15 by default. */
    int32_t height;                    /**< 3 to 32; 15 by default. */
    int32_t line_length;               /**< 3 to 5, the default. Renju and caro need 5. */
    int32_t foul_policy;               /**< A ::gomoku_foul_policy; refused by default. */
} gomoku_board_options;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_board_options_init(gomoku_board_options *options, size_t size);

/**
 * Makes an empty board with Black to move. NULL @p options give freestyle on 15x15.
 * Fails with ::GOMOKU_ERROR_RULE, ::GOMOKU_ERROR_BOARD_SIZE, ::GOMOKU_ERROR_LINE_LENGTH or
 * ::GOMOKU_ERROR_OUT_OF_MEMORY.
 * A bad foul policy gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_board_create(const gomoku_board_options *options,
                                             gomoku_board **board);

/** Makes a new board equal to @p board, history included, with the same allocator. */
GOMOKU_API gomoku_status gomoku_board_clone(const gomoku_board *board, gomoku_board **clone);

/** Makes @p board equal to @p source, rules and size included. It allocates nothing. */
GOMOKU_API gomoku_status gomoku_board_copy(gomoku_board *board, const gomoku_board *source);

/** Frees @p board. */
GOMOKU_API void gomoku_board_destroy(gomoku_board *board);

/** Returns the ::gomoku_rule, or -1 for NULL. */
GOMOKU_API int32_t gomoku_board_rule(const gomoku_board *board);

/** Returns the number of columns, or 0 for NULL. */
GOMOKU_API int32_t gomoku_board_width(const gomoku_board *board);

/** Returns the number of rows, or 0 for NULL. */
GOMOKU_API int32_t gomoku_board_height(const gomoku_board *board);

/** Returns how many stones in a row win, or 0 for NULL. */
GOMOKU_API int32_t gomoku_board_line_length(const gomoku_board *board);

/** Returns the ::gomoku_foul_policy, or -1 for NULL. */
GOMOKU_API int32_t gomoku_board_foul_policy(const gomoku_board *board);

/** Returns the point in column @p x and row @p y, or ::GOMOKU_MOVE_NONE if there is none. */
GOMOKU_API int32_t gomoku_board_point(const gomoku_board *board, int32_t x, int32_t y);

/** Returns the column of @p point, from 0 at the left, or -1 if there is no such point. */
GOMOKU_API int32_t gomoku_board_point_x(const gomoku_board *board, int32_t point);

/** Returns the row of @p point, from 0 at the top, or -1 if there is no such point. */
GOMOKU_API int32_t gomoku_board_point_y(const gomoku_board *board, int32_t point);

/** Returns the ::gomoku_stone on @p point, or -1 if there is no such point. */
GOMOKU_API int32_t gomoku_board_stone(const gomoku_board *board, int32_t point);

/** Lists the ::gomoku_stone of every point. */
GOMOKU_API gomoku_status gomoku_board_stones(const gomoku_board *board, uint8_t *stones,
                                             size_t capacity, size_t *count);

/** Returns the number of empty points, or 0 for NULL. */
GOMOKU_API int32_t gomoku_board_empty_count(const gomoku_board *board);

/** Returns the colour to move, or ::GOMOKU_EMPTY for NULL. */
GOMOKU_API int32_t gomoku_board_turn(const gomoku_board *board);

/**
 * Returns a hash of the stones, the side to move, the rule and the size, or 0 for NULL.
 * It is the same on every platform, and does not depend on the order of the moves.
 */
GOMOKU_API uint64_t gomoku_board_hash(const gomoku_board *board);

/** Returns what gomoku_board_play() would return, without playing. */
GOMOKU_API gomoku_status gomoku_board_check_move(const gomoku_board *board, int32_t move);

/**
 * Plays a point or ::GOMOKU_MOVE_PASS for the side to move.
 * Fails with ::GOMOKU_ERROR_GAME_OVER, ::GOMOKU_ERROR_OUTSIDE, ::GOMOKU_ERROR_OCCUPIED or
 * ::GOMOKU_ERROR_FORBIDDEN.
 */
GOMOKU_API gomoku_status gomoku_board_play(gomoku_board *board, int32_t move);

/** Takes back the last move. Fails with ::GOMOKU_ERROR_NOTHING_TO_UNDO. */
GOMOKU_API gomoku_status gomoku_board_undo(gomoku_board *board);

/** Returns the number of moves played, passes included, or 0 for NULL. */
GOMOKU_API int32_t gomoku_board_move_count(const gomoku_board *board);

/** Returns the last move played, or ::GOMOKU_MOVE_NONE. */
GOMOKU_API int32_t gomoku_board_last_move(const gomoku_board *board);

/** Lists the moves played, oldest first. */
GOMOKU_API gomoku_status gomoku_board_history(const gomoku_board *board, int32_t *moves,
                                              size_t capacity, size_t *count);

/** Removes every stone and the history, and gives Black the move. */
GOMOKU_API gomoku_status gomoku_board_clear(gomoku_board *board);

/**
 * Sets up a position: puts any ::gomoku_stone on @p point, or empties it.
 * The position becomes the start of a new game: the history is dropped, and nothing is judged,
 * so a five that is set up wins nothing.
 * Fails with ::GOMOKU_ERROR_OUTSIDE or ::GOMOKU_ERROR_COLOUR.
 */
GOMOKU_API gomoku_status gomoku_board_set_stone(gomoku_board *board, int32_t point, int32_t stone);

/**
 * Sets up the side to move. Like gomoku_board_set_stone(), it starts a new game.
 * Fails with ::GOMOKU_ERROR_COLOUR.
 */
GOMOKU_API gomoku_status gomoku_board_set_turn(gomoku_board *board, int32_t colour);

/**
 * Returns the ::gomoku_foul that Black would commit on @p point, whoever is to move.
 * Other rules than renju, and occupied or outside points, give ::GOMOKU_FOUL_NONE.
 */
GOMOKU_API int32_t gomoku_board_foul(const gomoku_board *board, int32_t point);

/** Returns the ::gomoku_ending, which is zero while the game goes on and for NULL. */
GOMOKU_API int32_t gomoku_board_ending(const gomoku_board *board);

/** Returns the colour that has won, or ::GOMOKU_EMPTY. */
GOMOKU_API int32_t gomoku_board_winner(const gomoku_board *board);

/** Returns the ::gomoku_foul that ended the game, or ::GOMOKU_FOUL_NONE. */
GOMOKU_API int32_t gomoku_board_losing_foul(const gomoku_board *board);

/**
 * Lists the points of the line that won, from end to end; none unless a line ended the game.
 * Of several, it gives the first of: row, column, falling diagonal, rising diagonal.
 */
GOMOKU_API gomoku_status gomoku_board_winning_line(const gomoku_board *board, int32_t *points,
                                                   size_t capacity, size_t *count);

/**
 * Lists the longest unbroken line of one colour through the stone on @p point, as
 * gomoku_board_winning_line() would, though it need not win: an overline, say. It is empty unless
 * the stone is black or white. Fails with ::GOMOKU_ERROR_OUTSIDE.
 */
GOMOKU_API gomoku_status gomoku_board_longest_line(const gomoku_board *board, int32_t point,
                                                   int32_t *points, size_t capacity, size_t *count);

/** Returns the number of symmetries: 8 on a square board, 4 on another, 0 for NULL. */
GOMOKU_API int32_t gomoku_board_symmetry_count(const gomoku_board *board);

/**
 * Returns the image of @p move under @p symmetry (see ::gomoku_symmetry_step).
 * A pass stays a pass; a bad move or symmetry gives ::GOMOKU_MOVE_NONE.
 */
GOMOKU_API int32_t gomoku_board_transform_move(const gomoku_board *board, int32_t move,
                                               int32_t symmetry);

/** Applies @p symmetry to the stones and the history. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE. */
GOMOKU_API gomoku_status gomoku_board_transform(gomoku_board *board, int32_t symmetry);

/**
 * Returns a hash that all symmetric positions share, or 0 for NULL: the least gomoku_board_hash()
 * among them. @p symmetry, unless NULL, receives the first symmetry that leads to that position.
 */
GOMOKU_API uint64_t gomoku_board_canonical_hash(const gomoku_board *board, int32_t *symmetry);

/** Returns the symmetry that undoes @p symmetry, or -1 if that is not from 0 to 7. */
GOMOKU_API int32_t gomoku_symmetry_inverse(int32_t symmetry);

#ifdef __cplusplus
}
#endif

#endif
