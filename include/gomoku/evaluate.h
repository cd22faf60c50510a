/**
 * @file
 * What the engine thinks of positions: the network's value and policy, with no search.
 */
#ifndef GOMOKU_EVALUATE_H
#define GOMOKU_EVALUATE_H

#include <gomoku/batch.h>
#include <gomoku/engine.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * Judges @p board with the engine's network, whatever its level. It leaves the hash table and the
 * last search's result alone. For lines shorter than five, the pattern evaluator stands in.
 *
 * @p score, unless NULL, receives the value for the side to move: see gomoku_score_to_win_chance().
 * It is never a proof. The network knows only quiet positions, so a forced block is played before
 * it is asked, and a five or open four that cannot be stopped scores 6,000 either way.
 *
 * @p policy receives each point's chance of being the best move. The chances sum to 1, unless the
 * mover must pass. They are 0 outside gomoku_patterns_candidates(), if there are any candidates.
 *
 * Fails with ::GOMOKU_ERROR_GAME_OVER or ::GOMOKU_ERROR_BUSY.
 */
GOMOKU_API gomoku_status gomoku_engine_evaluate(gomoku_engine *engine, const gomoku_board *board,
                                                int32_t *score, float *policy, size_t capacity,
                                                size_t *count);

/** The caller's arrays, with one row for each game. An array that is NULL is skipped. */
typedef struct gomoku_evaluate_output {
    size_t struct_size; /**< Set by gomoku_evaluate_output_init(). */
    size_t game_count;  /**< The rows that each array has room for. */
    size_t point_count; /**< The values in a policy: the width times the height. */
    int32_t *scores;    /**< For the side to move. */
    float *win_chances; /**< The same, from 0 to 1. */
    float *policies;    /**< Each point's chance of being the best move. */
} gomoku_evaluate_output;

/** Fills @p output, of @p size bytes, with zeros and NULLs. */
GOMOKU_API gomoku_status gomoku_evaluate_output_init(gomoku_evaluate_output *output, size_t size);

/**
 * Does as gomoku_engine_evaluate() for each game of @p batch. A game that is over has a policy of
 * zeros, and scores ::GOMOKU_SCORE_WIN, its negative or 0. Fails with ::GOMOKU_ERROR_BUSY, or as
 * gomoku_batch_observe() does.
 */
GOMOKU_API gomoku_status gomoku_engine_evaluate_batch(gomoku_engine *engine,
                                                      const gomoku_batch *batch,
                                                      const gomoku_evaluate_output *output);

#ifdef __cplusplus
}
#endif

#endif
