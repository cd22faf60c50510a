/**
 * @file
 * Openings: balanced positions to start games from, even moves, and the decisions of a game.
 *
 * Each is a task of several searches. The time, clock and node limits of the search options cover
 * the whole task, and the depth limit each search; at least one limit must be set, else the call
 * gives ::GOMOKU_ERROR_OUT_OF_RANGE. The callbacks are passed on to each search, and a stop ends
 * the task with the best answer so far. The other options are ignored unless a call says
 * otherwise. The engine is cleared first, so that on one thread equal seeds and node limits give
 * equal answers.
 */
#ifndef GOMOKU_OPENING_H
#define GOMOKU_OPENING_H

#include <gomoku/engine.h>
#include <gomoku/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Bounds for sizing buffers. */
enum gomoku_opening_bound {
    GOMOKU_MAX_SWAP2_MOVES = 3,   /**< No Swap2 decision places more stones. */
    GOMOKU_MAX_EVEN_MOVES = 3,    /**< The most that gomoku_engine_find_even_moves() finds. */
    GOMOKU_MAX_OPENING_MOVES = 32 /**< No opening is longer. */
};

/** What kind of opening to make. */
typedef struct gomoku_opening_options {
    size_t struct_size; /**< Set by gomoku_opening_options_init(). */
    uint64_t seed;      /**< Chooses the opening; 0 by default. */
    int32_t min_moves;  /**< The fewest moves, from 1; 2 by default. */
    int32_t max_moves;  /**< The most, up to ::GOMOKU_MAX_OPENING_MOVES; 9 by default. */
    /**
     * What the side that is to move before the opening should score after it, within
     * ::GOMOKU_SCORE_MAX_ESTIMATE. 0, the default, is even, and 200 is worth 73% of a point.
     */
    int64_t score;
} gomoku_opening_options;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_opening_options_init(gomoku_opening_options *options, size_t size);

/**
 * Lists moves that lead from @p board, usually an empty one, to a position as even, or as near the
 * options' score, as the search can find. They form a cluster anywhere from the centre to near the
 * edge.
 *
 * NULL @p options are the defaults, and NULL @p search spends up to 4,000 nodes; more nodes give
 * a better balance. The buffer must hold `max_moves`, which is also the count that a buffer too
 * small is told. Where no opening is even, as on a tiny board, the least uneven one is given.
 * Fails with ::GOMOKU_ERROR_POSITION if no `min_moves` moves were found that leave the game open,
 * and as gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_make_opening(gomoku_engine *engine,
                                                    const gomoku_board *board,
                                                    const gomoku_opening_options *options,
                                                    const gomoku_search_options *search,
                                                    int32_t *moves, size_t capacity, size_t *count);

/**
 * Lists @p move_count moves in a row, from 1 to ::GOMOKU_MAX_EVEN_MOVES, after which the side that
 * is now to move scores as near to @p score as the search can find: 0 asks for an even position.
 *
 * It compares up to 96 candidates near the stones, fewer under small limits, and
 * ::GOMOKU_SETTING_SEED varies them. The lists of moves in @p search apply to the first move, and
 * NULL thinks for up to one second. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, with
 * ::GOMOKU_ERROR_POSITION if it finds no such moves that leave the game open, and as
 * gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_find_even_moves(
    gomoku_engine *engine, const gomoku_board *board, int32_t move_count, int32_t score,
    const gomoku_search_options *search, int32_t *moves, size_t capacity, size_t *count);

/**
 * Decides the next step of @p game for the seat to act, and lists the actions to take, in order.
 *
 * Stones that the seat places in a row are one step, and so are its offers, and Swap2's adding
 * with its two stones. A move that no swap can follow is an ordinary search, which neither clears
 * the engine nor needs a limit. NULL @p search thinks for up to one second. The buffer must hold
 * ::GOMOKU_MAX_DECISION. It fails as gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_decide(gomoku_engine *engine, const gomoku_game *game,
                                              const gomoku_search_options *search, int32_t *actions,
                                              size_t capacity, size_t *count);

/**
 * Makes the Swap2 decision that @p board calls for, and lists the moves to play on it.
 *
 * | Stones | Moves listed | Meaning |
 * |---|---|---|
 * | 0 | 3 | Black, white, black: the opponent chooses. |
 * | 3 or 5 | 0 | Swap: take Black. The opponent plays White's next move. |
 * | 3 or 5 | 1 | Take White, and play this move. |
 * | 3 | 2 | White, black: the opponent chooses. |
 *
 * NULL @p search thinks for up to one second. ::GOMOKU_SETTING_SEED varies the stones proposed.
 * The buffer must hold ::GOMOKU_MAX_SWAP2_MOVES, which is also the count that a buffer too small
 * is told. Fails with ::GOMOKU_ERROR_POSITION unless the board is empty with Black to move, or
 * has 3 or 5 stones with White to move, and as gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_decide_swap2(gomoku_engine *engine,
                                                    const gomoku_board *board,
                                                    const gomoku_search_options *search,
                                                    int32_t *moves, size_t capacity, size_t *count);

/** Begins gomoku_engine_make_opening() as a task. See gomoku/engine.h for how to drive it. */
GOMOKU_API gomoku_status gomoku_engine_begin_opening(gomoku_engine *engine,
                                                     const gomoku_board *board,
                                                     const gomoku_opening_options *options,
                                                     const gomoku_search_options *search);

/** Begins gomoku_engine_find_even_moves() as a task. */
GOMOKU_API gomoku_status gomoku_engine_begin_even_moves(gomoku_engine *engine,
                                                        const gomoku_board *board,
                                                        int32_t move_count, int32_t score,
                                                        const gomoku_search_options *search);

/** Begins gomoku_engine_decide() as a task. */
GOMOKU_API gomoku_status gomoku_engine_begin_decision(gomoku_engine *engine,
                                                      const gomoku_game *game,
                                                      const gomoku_search_options *search);

/**
 * Lists the moves or actions that the last task chose, which must be one of these and have ended.
 * Fails with ::GOMOKU_ERROR_BUSY or ::GOMOKU_ERROR_NO_RESULT.
 */
GOMOKU_API gomoku_status gomoku_engine_opening_result(const gomoku_engine *engine, int32_t *moves,
                                                      size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
