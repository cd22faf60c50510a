/**
 * @file
 * The threat solver: forced wins by continuous fours (VCF) or threats (VCT), and their defences.
 *
 * A **threat** is a move after which the attacker would have a VCF if the defender passed. Every
 * move of the attacker must leave a threat standing, the block of a counter-four included. A win
 * holds against every legal defence. Lengths count the moves of both sides, up to and including
 * the five or the forbidden block.
 *
 * With the same version, memory and options, and no time limit, gomoku_solver_solve() gives the
 * same result on every platform. A search allocates nothing but its thread, and needs under
 * 384 KiB of stack. While one runs, calls that return a status give ::GOMOKU_ERROR_BUSY, except
 * gomoku_solver_wait().
 */
#ifndef GOMOKU_SOLVER_H
#define GOMOKU_SOLVER_H

#include <gomoku/board.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The moves that the attacker may use. */
enum gomoku_solve_kind {
    GOMOKU_SOLVE_VCF = 0, /**< Fours. */
    GOMOKU_SOLVE_VCT = 1  /**< Fours, open threes, and quiet moves that threaten a VCF. */
};

/** What the solver has proven. */
enum gomoku_answer {
    GOMOKU_ANSWER_UNKNOWN = 0, /**< Nothing: it was stopped, or time, nodes or memory ran out. */
    GOMOKU_ANSWER_WIN = 1,     /**< The attacker wins by force. */
    GOMOKU_ANSWER_NONE = 2     /**< There is no win of the kind, threat depth and length asked. */
};

/** A threat searcher with its tables. It serves boards of any rule and size, one at a time. */
typedef struct gomoku_solver gomoku_solver;

/** How to make a solver. */
typedef struct gomoku_solver_options {
    size_t struct_size;                /**< Set by gomoku_solver_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    /** The cap on all the solver's memory, in bytes; 32 MiB by default. It is touched as needed. */
    int64_t memory;
} gomoku_solver_options;

/** What a search found. Fill it with gomoku_solve_result_init() before use. */
typedef struct gomoku_solve_result {
    size_t struct_size;  /**< Set by gomoku_solve_result_init(). */
    int64_t nodes;       /**< Positions visited. */
    int64_t time_ms;     /**< Time used. */
    int32_t answer;      /**< A ::gomoku_answer. */
    int32_t move;        /**< The attacker's first move, or ::GOMOKU_MOVE_NONE without a win. */
    int32_t length;      /**< The length of gomoku_solver_line(); 0 without a win. */
    int32_t is_shortest; /**< 1 if the shortest win was asked for, and none is shorter; else 0. */
} gomoku_solve_result;

/** Is called many times a second. It returns 0 to go on, or anything else to stop the search. */
typedef int32_t (*gomoku_solve_callback)(void *context, const gomoku_solve_result *result);

/** What to look for, and for how long. Each limit is ::GOMOKU_NO_LIMIT by default. */
typedef struct gomoku_solve_options {
    size_t struct_size; /**< Set by gomoku_solve_options_init(). */
    int64_t time_ms;    /**< The most time. */
    int64_t nodes;      /**< The most nodes. */
    int32_t kind;       /**< A ::gomoku_solve_kind; VCT by default. */
    /**
     * The colour that attacks; ::GOMOKU_EMPTY, the default, is the side to move. The attacker
     * always moves first, as if the other side had passed.
     */
    int32_t attacker;
    /** In a VCT, the most fours of the VCF that a move threatens. An open three needs 1. */
    int32_t threat_depth;
    int32_t max_length; /**< The greatest length of a win, against the longest defence. */
    /** 1 asks for the shortest win. If a limit comes first, the best so far is given. */
    int32_t shortest;
    /** Optional, for the blocking calls only. It runs on the calling thread. */
    gomoku_solve_callback progress;
    void *context; /**< Passed to the callback. */
    /**
     * The win may not start with these points, though it may use them later. Leave out a puzzle's
     * solution, and ::GOMOKU_ANSWER_NONE shows that it is the only one.
     */
    const int32_t *exclude_moves;
    size_t exclude_count; /**< The length of #exclude_moves. */
} gomoku_solve_options;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_solver_options_init(gomoku_solver_options *options, size_t size);

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_solve_options_init(gomoku_solve_options *options, size_t size);

/** Makes @p result, of @p size bytes, ready to be written. */
GOMOKU_API gomoku_status gomoku_solve_result_init(gomoku_solve_result *result, size_t size);

/**
 * Makes a solver. @p options may be NULL.
 * Fails with ::GOMOKU_ERROR_MEMORY_CAP or ::GOMOKU_ERROR_OUT_OF_MEMORY.
 */
GOMOKU_API gomoku_status gomoku_solver_create(const gomoku_solver_options *options,
                                              gomoku_solver **solver);

/** Stops any background search, and frees @p solver. */
GOMOKU_API void gomoku_solver_destroy(gomoku_solver *solver);

/** Returns the least memory cap that a solver accepts. */
GOMOKU_API int64_t gomoku_solver_least_memory(void);

/**
 * Looks for a forced win on the calling thread, forgetting earlier searches. NULL @p options look
 * for a VCT for up to one second. Fails with ::GOMOKU_ERROR_GAME_OVER, ::GOMOKU_ERROR_COLOUR,
 * ::GOMOKU_ERROR_OUT_OF_RANGE, or ::GOMOKU_ERROR_OUTSIDE for a bad excluded move.
 */
GOMOKU_API gomoku_status gomoku_solver_solve(gomoku_solver *solver, const gomoku_board *board,
                                             const gomoku_solve_options *options,
                                             gomoku_solve_result *result);

/**
 * Reads the proof: gives the attacker's reply on @p board, which is the solved position after the
 * attacker's moves so far and any legal defences. It searches further if need be.
 *
 * The attacker, kind, threat depth and excluded moves are those of the last gomoku_solver_solve()
 * or gomoku_solver_defend(), whatever @p options say. It fails as they do; with
 * ::GOMOKU_ERROR_NO_RESULT before either; and with ::GOMOKU_ERROR_POSITION if the attacker is not
 * to move, or the rule or size differs.
 */
GOMOKU_API gomoku_status gomoku_solver_reply(gomoku_solver *solver, const gomoku_board *board,
                                             const gomoku_solve_options *options,
                                             gomoku_solve_result *result);

/**
 * Looks for the moves with which the side to move stops the opponent's forced win.
 *
 * The result and line are the opponent's, had the side to move passed. If that is a win, every
 * legal move is tried against it: see gomoku_solver_defences(). It fails as gomoku_solver_solve()
 * does; with ::GOMOKU_ERROR_POSITION if @p options name the side to move as the attacker; and with
 * ::GOMOKU_ERROR_OUT_OF_RANGE if they exclude moves.
 */
GOMOKU_API gomoku_status gomoku_solver_defend(gomoku_solver *solver, const gomoku_board *board,
                                              const gomoku_solve_options *options,
                                              gomoku_solve_result *result);

/**
 * Starts gomoku_solver_solve() on a thread of the solver's own, and returns. The board and options
 * are copied. Options with a callback give ::GOMOKU_ERROR_OUT_OF_RANGE, and a build without threads
 * gives ::GOMOKU_ERROR_UNSUPPORTED.
 * It fails as gomoku_solver_solve() does, and with ::GOMOKU_ERROR_THREAD.
 */
GOMOKU_API gomoku_status gomoku_solver_start(gomoku_solver *solver, const gomoku_board *board,
                                             const gomoku_solve_options *options);

/** Starts gomoku_solver_reply() in the background, as gomoku_solver_start() does. */
GOMOKU_API gomoku_status gomoku_solver_start_reply(gomoku_solver *solver, const gomoku_board *board,
                                                   const gomoku_solve_options *options);

/** Starts gomoku_solver_defend() in the background, as gomoku_solver_start() does. */
GOMOKU_API gomoku_status gomoku_solver_start_defend(gomoku_solver *solver,
                                                    const gomoku_board *board,
                                                    const gomoku_solve_options *options);

/** Returns 1 while a search runs, else 0. It never blocks, and is safe from any thread. */
GOMOKU_API int32_t gomoku_solver_is_searching(const gomoku_solver *solver);

/**
 * Asks the running search to end, and returns. It is safe from any thread and from a signal
 * handler. It has no effect on a search that starts later.
 */
GOMOKU_API void gomoku_solver_stop(gomoku_solver *solver);

/**
 * Waits for the background search to end, and gives the last result unless @p result is NULL.
 * Fails with ::GOMOKU_ERROR_NO_RESULT.
 */
GOMOKU_API gomoku_status gomoku_solver_wait(gomoku_solver *solver, gomoku_solve_result *result);

/**
 * Lists the winning line of the last search: the moves of both sides, the attacker's first, with
 * no passes. It is empty without a win. Fails with ::GOMOKU_ERROR_NO_RESULT.
 */
GOMOKU_API gomoku_status gomoku_solver_line(const gomoku_solver *solver, int32_t *moves,
                                            size_t capacity, size_t *count);

/**
 * Lists, in rising order, the defender's legal points after which the attacker has a given
 * ::gomoku_answer. ::GOMOKU_ANSWER_NONE gives the moves that refute the win, ::GOMOKU_ANSWER_WIN
 * those that lose, and ::GOMOKU_ANSWER_UNKNOWN those that the limits left open. All three are empty
 * if there was no win to refute. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE, or with
 * ::GOMOKU_ERROR_NO_RESULT unless the last search was gomoku_solver_defend().
 */
GOMOKU_API gomoku_status gomoku_solver_defences(const gomoku_solver *solver, int32_t answer,
                                                int32_t *moves, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
