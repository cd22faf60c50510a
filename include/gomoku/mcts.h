/**
 * @file
 * Monte Carlo tree search for the caller's network, with one tree for each game of a batch.
 *
 * Begin a search. Then ask for **leaves**, the positions that need judging, and tell their values
 * and policies, until there are none. Then read the results.
 *
 * A **simulation** walks from the root to one new leaf or to a proven position. At each node it
 * takes the move with the greatest `Q + exploration * P * sqrt(N) / (1 + n)` (PUCT), and of equals
 * the lowest. P is the move's share of the policy, n its visits, and N those of the node, its own
 * evaluation included. Q is the move's mean value, or the node's while the move has none. A leaf
 * that waits for its value counts in n and N alone. A move whose P is 0 is tried only when all
 * others have lost.
 *
 * Wins, losses and draws are proven from the rules (MCTS-Solver). A lost move is not tried again,
 * and a proven root ends its search. The same options and calls give the same results.
 */
#ifndef GOMOKU_MCTS_H
#define GOMOKU_MCTS_H

#include <gomoku/batch.h>

#ifdef __cplusplus
extern "C" {
#endif

/** A search tree for each game of a batch. */
typedef struct gomoku_mcts gomoku_mcts;

/** How to search. */
typedef struct gomoku_mcts_options {
    size_t struct_size;                /**< Set by gomoku_mcts_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    /**
     * The cap on all its memory, in bytes, of which each game gets an equal share. A full tree
     * forgets its least visited nodes and goes on. ::GOMOKU_NO_LIMIT, the default, takes 256 MiB,
     * or four times the least if that is more.
     */
    int64_t memory;
    uint64_t seed;      /**< Chooses the noise; 0 by default. */
    double exploration; /**< The weight of the policy, up to a million; 1.5 by default. */
    /** The share of Dirichlet noise in each root's policy, from 0, the default, to 1. */
    double noise;
    /** From 0.001 to 100; 0.3 by default. The less, the fewer moves the noise favours. */
    double noise_alpha;
    /** The most leaves of one game that wait for values together, up to 4,096; 1 by default. */
    int32_t leaves_per_game;
} gomoku_mcts_options;

/** The caller's arrays, with one row for each game. An array that is NULL is skipped. */
typedef struct gomoku_mcts_output {
    size_t struct_size; /**< Set by gomoku_mcts_output_init(). */
    size_t game_count;  /**< The rows that each array has room for. */
    size_t point_count; /**< The values in a row of visits or a policy. */
    /** The best move. It is a pass if no point is legal, and none if the game is over. */
    int32_t *moves;
    float *values;     /**< For the side to move, from -1 to 1; exact if it is proven. */
    int32_t *verdicts; /**< A ::gomoku_verdict. */
    int32_t *visits;   /**< Of each point, those of a kept subtree included. */
    /**
     * The visits as shares of 1, but only of the quickest wins if there is one, and of lost moves
     * only if all are lost. If that leaves no visits, the root's own policy stands in.
     */
    float *policies;
} gomoku_mcts_output;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_mcts_options_init(gomoku_mcts_options *options, size_t size);

/** Fills @p output, of @p size bytes, with zeros and NULLs. */
GOMOKU_API gomoku_status gomoku_mcts_output_init(gomoku_mcts_output *output, size_t size);

/** Returns the least memory for the games of @p batch, or -1 for NULL or a bad number. */
GOMOKU_API int64_t gomoku_mcts_least_memory(const gomoku_batch *batch, int32_t leaves_per_game);

/**
 * Makes trees for batches with the length, rules and size of @p batch. No later call allocates.
 * @p options may be NULL. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, ::GOMOKU_ERROR_MEMORY_CAP or
 * ::GOMOKU_ERROR_OUT_OF_MEMORY.
 */
GOMOKU_API gomoku_status gomoku_mcts_create(const gomoku_batch *batch,
                                            const gomoku_mcts_options *options, gomoku_mcts **mcts);

/** Frees @p mcts. */
GOMOKU_API void gomoku_mcts_destroy(gomoku_mcts *mcts);

/** Ends the search and forgets the trees, as a network that has changed needs. */
GOMOKU_API gomoku_status gomoku_mcts_clear(gomoku_mcts *mcts);

/**
 * Begins a search of so many more @p simulations for each game of @p batch, which is copied.
 * Judging a new root counts as none. A game that has gone on from its last root, by any number of
 * moves, keeps that subtree. Leaves that still wait for values are dropped.
 * It fails as gomoku_batch_copy() does, and with ::GOMOKU_ERROR_OUT_OF_RANGE for a negative number.
 */
GOMOKU_API gomoku_status gomoku_mcts_begin(gomoku_mcts *mcts, const gomoku_batch *batch,
                                           int32_t simulations);

/**
 * Gives @p count leaves, as the rows of @p planes and @p masks; no leaves means that the search is
 * over. Each has a legal point. Until they are told of, it gives the same ones again.
 *
 * The arrays are laid out as in ::gomoku_batch_output, and either may be NULL. They must have a
 * @p capacity of `leaves_per_game` rows for each game, which is also the count that
 * ::GOMOKU_ERROR_BUFFER_TOO_SMALL gives.
 */
GOMOKU_API gomoku_status gomoku_mcts_ask(gomoku_mcts *mcts, float *planes, uint8_t *masks,
                                         size_t capacity, size_t *count);

/**
 * Returns the leaves that wait for values as a batch, which belongs to @p mcts and follows it, or
 * NULL if there are none. It suits gomoku_engine_evaluate_batch(), or planes of your own.
 */
GOMOKU_API const gomoku_batch *gomoku_mcts_leaves(const gomoku_mcts *mcts);

/**
 * Takes a value and a policy for each of the @p count leaves.
 *
 * A value is for the leaf's side to move, from -1 for a loss to 1 for a win. A policy has a weight
 * of at least 0 for each point, and is scaled to sum to 1 over the legal ones; all zeros count as
 * equal weights. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE for another count or a bad number.
 */
GOMOKU_API gomoku_status gomoku_mcts_tell(gomoku_mcts *mcts, const float *values,
                                          const float *policies, size_t count);

/**
 * Fills @p output with what the search has found so far. A root that has yet to be judged has no
 * move. It fails as gomoku_batch_observe() does.
 */
GOMOKU_API gomoku_status gomoku_mcts_result(const gomoku_mcts *mcts,
                                            const gomoku_mcts_output *output);

#ifdef __cplusplus
}
#endif

#endif
