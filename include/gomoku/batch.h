/**
 * @file
 * Positions as arrays for learning code, and many games stepped by one call.
 *
 * An action is a move. A plane, a mask or a policy has one value for each point, in the order of
 * the points, so row by row from the top.
 */
#ifndef GOMOKU_BATCH_H
#define GOMOKU_BATCH_H

#include <gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The planes of an observation, which hold 0 and 1. Dead stones are in none of them. */
enum gomoku_plane {
    GOMOKU_PLANE_OWN = 0,          /**< The stones of the side to move. */
    GOMOKU_PLANE_OPPONENT = 1,     /**< The stones of the other side. */
    GOMOKU_PLANE_BLACK_TO_MOVE = 2 /**< All ones if Black is to move, else all zeros. */
};

/** The number of planes in an observation. */
enum { GOMOKU_PLANE_COUNT = 3 };

/** Games of one rule and size that are stepped together. */
typedef struct gomoku_batch gomoku_batch;

/** How to make a batch. */
typedef struct gomoku_batch_options {
    size_t struct_size;                /**< Set by gomoku_batch_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    /** If 1, the step that ends a game also restarts it, and observes the new game. Default 0. */
    int32_t auto_reset;
} gomoku_batch_options;

/** The caller's arrays, with one row for each game. An array that is NULL is skipped. */
typedef struct gomoku_batch_output {
    size_t struct_size; /**< Set by gomoku_batch_output_init(). */
    size_t game_count;  /**< The rows that each array has room for. */
    size_t point_count; /**< The values in a plane or mask: the width times the height. */
    float *planes;      /**< See gomoku_board_planes(). */
    uint8_t *masks;     /**< See gomoku_board_legal_mask(). */
    float *rewards;     /**< For the side that acted: 1 if that won, -1 if it lost, else 0. */
    uint8_t *ended;     /**< 1 if the game is over, or if this step ended and restarted it. */
    /** ::GOMOKU_OK, or why the action was refused, as from gomoku_board_play(). */
    gomoku_status *statuses;
} gomoku_batch_output;

/** Lists the values of each ::gomoku_plane in turn. */
GOMOKU_API gomoku_status gomoku_board_planes(const gomoku_board *board, float *planes,
                                             size_t capacity, size_t *count);

/**
 * Lists 1 for each point that gomoku_board_play() accepts, and 0 for the others.
 * In renju a game that goes on can have no such point; Black must then pass.
 */
GOMOKU_API gomoku_status gomoku_board_legal_mask(const gomoku_board *board, uint8_t *mask,
                                                 size_t capacity, size_t *count);

/**
 * Applies @p symmetry, in place, to any number of planes, masks or policies of the size of
 * @p board: @p value_count values in all, of @p value_size bytes each, from 1 to 8. The value of
 * each point goes where gomoku_board_transform_move() sends the point.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, also if the values do not make whole planes.
 */
GOMOKU_API gomoku_status gomoku_board_transform_planes(const gomoku_board *board, void *values,
                                                       size_t value_count, size_t value_size,
                                                       int32_t symmetry);

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_batch_options_init(gomoku_batch_options *options, size_t size);

/** Fills @p output, of @p size bytes, with zeros and NULLs. */
GOMOKU_API gomoku_status gomoku_batch_output_init(gomoku_batch_output *output, size_t size);

/**
 * Makes @p game_count games, at least one, that start and restart as copies of @p start.
 * Each takes under 4 KiB. @p options may be NULL. Fails with ::GOMOKU_ERROR_GAME_OVER,
 * ::GOMOKU_ERROR_OUT_OF_RANGE or ::GOMOKU_ERROR_OUT_OF_MEMORY.
 */
GOMOKU_API gomoku_status gomoku_batch_create(const gomoku_board *start, size_t game_count,
                                             const gomoku_batch_options *options,
                                             gomoku_batch **batch);

/** Frees @p batch. */
GOMOKU_API void gomoku_batch_destroy(gomoku_batch *batch);

/** Returns the number of games, or 0 for NULL. */
GOMOKU_API size_t gomoku_batch_game_count(const gomoku_batch *batch);

/** Returns the board of @p game, which belongs to @p batch and follows it; NULL for no game. */
GOMOKU_API const gomoku_board *gomoku_batch_board(const gomoku_batch *batch, size_t game);

/**
 * Makes @p game a copy of @p board. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, or with
 * ::GOMOKU_ERROR_POSITION if the rules, size or foul policy are not those of the batch.
 */
GOMOKU_API gomoku_status gomoku_batch_load(gomoku_batch *batch, size_t game,
                                           const gomoku_board *board);

/**
 * Makes each game a copy of the same game in @p source, which must have as many.
 * It fails as gomoku_batch_load() does.
 */
GOMOKU_API gomoku_status gomoku_batch_copy(gomoku_batch *batch, const gomoku_batch *source);

/**
 * Makes game i a copy of game `games[i]` of @p source, which may have any number of games and may
 * be @p batch itself. @p count must be the number of games in @p batch. It fails as
 * gomoku_batch_load() does, and from itself, which takes a copy, with ::GOMOKU_ERROR_OUT_OF_MEMORY.
 */
GOMOKU_API gomoku_status gomoku_batch_gather(gomoku_batch *batch, const gomoku_batch *source,
                                             const int32_t *games, size_t count);

/**
 * Restarts the games for which @p chosen is not 0, or all of them if it is NULL. Otherwise
 * @p count must be the number of games, or the call fails with ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_batch_reset(gomoku_batch *batch, const uint8_t *chosen,
                                            size_t count);

/**
 * Plays one action in each game, and fills @p output unless that is NULL. It allocates nothing.
 *
 * ::GOMOKU_MOVE_NONE leaves a game as it is. So does an illegal action, which is reported in its
 * own row of gomoku_batch_output::statuses and does not fail the call. Fails with
 * ::GOMOKU_ERROR_OUT_OF_RANGE unless @p count is the number of games, and as
 * gomoku_batch_observe() does.
 */
GOMOKU_API gomoku_status gomoku_batch_step(gomoku_batch *batch, const int32_t *actions,
                                           size_t count, const gomoku_batch_output *output);

/**
 * Fills @p output as a step without actions would. Fails with ::GOMOKU_ERROR_BUFFER_TOO_SMALL for
 * too few rows, or ::GOMOKU_ERROR_BOARD_SIZE for another number of points.
 */
GOMOKU_API gomoku_status gomoku_batch_observe(const gomoku_batch *batch,
                                              const gomoku_batch_output *output);

#ifdef __cplusplus
}
#endif

#endif
