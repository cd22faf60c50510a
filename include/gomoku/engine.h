/**
 * @file
 * The engine: timed alpha-beta search, blocking, in the background or in slices.
 *
 * The engine works on one **task** at a time: a search, a review or an opening decision. Each has a
 * blocking call, such as gomoku_engine_search(), and a call that only begins it, such as
 * gomoku_engine_begin_search(). A task that has begun is driven by gomoku_engine_step(),
 * gomoku_engine_run_in_background() or gomoku_engine_wait(). Until it ends, calls that would change
 * the engine give ::GOMOKU_ERROR_BUSY.
 *
 * With the same version, settings and node or depth limit, a new or cleared one-thread engine gives
 * the same result on every platform. A task allocates nothing but its threads, and needs under
 * 256 KiB of stack.
 */
#ifndef GOMOKU_ENGINE_H
#define GOMOKU_ENGINE_H

#include <gomoku/patterns.h>

#ifdef __cplusplus
extern "C" {
#endif

/** The scale of scores, which are always from the mover's side. */
enum gomoku_score {
    GOMOKU_SCORE_MAX_ESTIMATE = 20000, /**< No score without a proof is further from zero. */
    GOMOKU_SCORE_WIN = 30000           /**< A proven win scores this, less its distance. */
};

/** What a search has proven. */
enum gomoku_verdict {
    GOMOKU_VERDICT_UNKNOWN = 0, /**< Nothing: the score is an estimate. */
    GOMOKU_VERDICT_WIN = 1,     /**< The mover wins. */
    GOMOKU_VERDICT_LOSS = 2,    /**< The mover loses. */
    GOMOKU_VERDICT_DRAW = 3     /**< Nobody can still make a line. */
};

/** The keys of gomoku_engine_set(). gomoku_setting_bounds() gives their ranges and defaults. */
enum gomoku_setting {
    /** The cap, in bytes, on what the engine allocates. Its tables take what is left. */
    GOMOKU_SETTING_MEMORY = 0,
    /** The number of search threads. */
    GOMOKU_SETTING_THREADS = 1,
    /** Varies the choice among near-equal moves. Equal seeds repeat a game. */
    GOMOKU_SETTING_SEED = 2,
    /**
     * Playing strength, from 1 to 10, which is full strength and the default. Below 10, a search
     * for one move thinks of only a few, and its score and verdict are those of the one it plays.
     */
    GOMOKU_SETTING_LEVEL = 3,
    /**
     * The level in hundredths, from 100 to 1000: 350 is halfway from level 3 to level 4. Setting
     * either changes the other, and the level is rounded down.
     */
    GOMOKU_SETTING_FINE_LEVEL = 4
};

/** A searcher with its hash table. It serves boards of any rule and size, one at a time. */
typedef struct gomoku_engine gomoku_engine;

/** How to make an engine. */
typedef struct gomoku_engine_options {
    size_t struct_size;                /**< Set by gomoku_engine_options_init(). */
    const gomoku_allocator *allocator; /**< NULL, the default, uses `malloc`. */
    int64_t memory;                    /**< The first ::GOMOKU_SETTING_MEMORY; 32 MiB by default. */
} gomoku_engine_options;

/** What a search found. Fill it with gomoku_search_result_init() before use. */
typedef struct gomoku_search_result {
    size_t struct_size; /**< Set by gomoku_search_result_init(). */
    int64_t nodes;      /**< Positions visited, those of the threat search included. */
    int64_t time_ms;    /**< Time used. */
    /** The move. It is a pass only when every empty point is forbidden. */
    int32_t move;
    int32_t score;      /**< See ::gomoku_score and gomoku_score_to_win_chance(). */
    int32_t verdict;    /**< A ::gomoku_verdict. */
    int32_t distance;   /**< For a win or loss, the moves of both sides up to the five; else 0. */
    int32_t depth;      /**< The last depth searched in full. */
    int32_t best_count; /**< The number of ranks that gomoku_engine_result() can give. */
} gomoku_search_result;

/**
 * Hears of each finished depth; with several threads, some may be skipped. It returns 0 to go on,
 * or anything else to stop the task.
 */
typedef int32_t (*gomoku_progress_callback)(void *context, const gomoku_search_result *result);

/**
 * Stores in @p value what the position is worth to the side to move, in score units: for a
 * winning chance p, that is 200 ln(p / (1 - p)). The search clamps it to 6,000 either way. It
 * returns 0, or anything else to fail the search with ::GOMOKU_ERROR_CALLBACK.
 */
typedef int32_t (*gomoku_evaluator_callback)(void *context, const gomoku_board *board,
                                             int32_t *value);

/**
 * What to search, and for how long. Each limit is ::GOMOKU_NO_LIMIT by default, and the first one
 * reached ends the search. With none, it runs until it is stopped or proves the result.
 */
typedef struct gomoku_search_options {
    size_t struct_size;   /**< Set by gomoku_search_options_init(). */
    int64_t time_ms;      /**< The most time for this move. */
    int64_t clock_ms;     /**< The time left for the game; the engine budgets it. */
    int64_t increment_ms; /**< The time that each move adds to the clock; 0 by default. */
    int64_t nodes;        /**< The most nodes, for each thread. */
    int32_t depth;        /**< The greatest depth. */
    int32_t best_count;   /**< How many of the best moves to rank; 1 by default. */
    /** If #include_count is not 0, only these moves are searched. */
    const int32_t *include_moves;
    size_t include_count;         /**< The length of #include_moves. */
    const int32_t *exclude_moves; /**< These moves are not searched. */
    size_t exclude_count;         /**< The length of #exclude_moves. */
    /** Optional, but not for the background. It runs on the calling thread. */
    gomoku_progress_callback progress;
    /**
     * Optional, but not for the background: replaces the built-in evaluation. It runs on the
     * calling thread, which then searches alone.
     */
    gomoku_evaluator_callback evaluator;
    void *context; /**< Passed to both callbacks. */
    /**
     * 0, the default, plays a forced move after a glance. Anything else uses the limits even then,
     * so that the score can be trusted.
     */
    int64_t analysis;
    /** Unless 0, the default, only one of each set of mirror-image moves is searched. */
    int64_t skip_mirror_images;
} gomoku_search_options;

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_engine_options_init(gomoku_engine_options *options, size_t size);

/** Fills @p options, of @p size bytes, with the defaults. */
GOMOKU_API gomoku_status gomoku_search_options_init(gomoku_search_options *options, size_t size);

/** Makes @p result, of @p size bytes, ready to be written. */
GOMOKU_API gomoku_status gomoku_search_result_init(gomoku_search_result *result, size_t size);

/**
 * Makes an engine. @p options may be NULL.
 * Fails with ::GOMOKU_ERROR_MEMORY_CAP or ::GOMOKU_ERROR_OUT_OF_MEMORY.
 * Memory above the greatest setting gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_engine_create(const gomoku_engine_options *options,
                                              gomoku_engine **engine);

/** Stops any task, and frees @p engine. */
GOMOKU_API void gomoku_engine_destroy(gomoku_engine *engine);

/** Returns the least ::GOMOKU_SETTING_MEMORY for so many threads, or -1 for a bad number. */
GOMOKU_API int64_t gomoku_engine_least_memory(int32_t threads);

/**
 * Returns the ::GOMOKU_SETTING_MEMORY that leaves so many threads the default hash table, or -1 for
 * a bad number.
 */
GOMOKU_API int64_t gomoku_engine_default_memory(int32_t threads);

/**
 * Gives the range and default of a ::gomoku_setting. Any of the pointers may be NULL.
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_setting_bounds(int32_t setting, int64_t *least, int64_t *most,
                                               int64_t *initial);

/**
 * Returns the Elo rating of @p level on the ladder of levels, where level 1 has 0, or -1 if there
 * is no such level. Level 10 is rated at 200 ms a move.
 */
GOMOKU_API int32_t gomoku_level_elo(int32_t level);

/**
 * Changes a ::gomoku_setting. A change of memory or threads clears the engine; it takes the new
 * memory before it releases the old, so that a failure loses nothing. Fails with
 * ::GOMOKU_ERROR_OUT_OF_RANGE, ::GOMOKU_ERROR_MEMORY_CAP or ::GOMOKU_ERROR_OUT_OF_MEMORY.
 */
GOMOKU_API gomoku_status gomoku_engine_set(gomoku_engine *engine, int32_t setting, int64_t value);

/** Reads a ::gomoku_setting. Fails with ::GOMOKU_ERROR_OUT_OF_RANGE. */
GOMOKU_API gomoku_status gomoku_engine_get(const gomoku_engine *engine, int32_t setting,
                                           int64_t *value);

/**
 * Replaces the network's weights with the contents of a weights file, and clears the engine. NULL
 * and 0 bring back the built-in ones. The engine reads @p weights in place, so they must stay
 * unchanged until it is destroyed or given others, and their address must be even.
 * Fails with ::GOMOKU_ERROR_WEIGHTS.
 */
GOMOKU_API gomoku_status gomoku_engine_set_weights(gomoku_engine *engine, const void *weights,
                                                   size_t size);

/** Forgets all that earlier searches learned. It takes no time, and is not needed between games. */
GOMOKU_API gomoku_status gomoku_engine_clear(gomoku_engine *engine);

/**
 * Searches @p board on the calling thread. NULL @p options think for up to one second.
 *
 * It ends early on a proven result and, unless it is an analysis, on a single sensible move. It
 * gives a legal move however soon it is stopped. Fails with ::GOMOKU_ERROR_GAME_OVER,
 * ::GOMOKU_ERROR_NO_MOVES,
 * ::GOMOKU_ERROR_OUT_OF_RANGE for a bad limit, ::GOMOKU_ERROR_OUTSIDE for a bad listed move,
 * ::GOMOKU_ERROR_THREAD or ::GOMOKU_ERROR_CALLBACK.
 */
GOMOKU_API gomoku_status gomoku_engine_search(gomoku_engine *engine, const gomoku_board *board,
                                              const gomoku_search_options *options,
                                              gomoku_search_result *result);

/**
 * Begins the same search, and returns without thinking. The board and options are copied, and time
 * limits count from this call. It fails as gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_begin_search(gomoku_engine *engine,
                                                    const gomoku_board *board,
                                                    const gomoku_search_options *options);

/**
 * Works on the task that has begun for a slice of @p nodes, on the calling thread alone. A slice
 * overruns by at most 64 nodes. The next goes on where this one paused, so slicing costs no
 * strength. gomoku_engine_is_searching() tells whether there is more to do.
 *
 * Fails with ::GOMOKU_ERROR_NO_RESULT if no task was begun, ::GOMOKU_ERROR_BUSY if it runs in the
 * background, ::GOMOKU_ERROR_OUT_OF_RANGE for fewer than one node, or as the task does.
 */
GOMOKU_API gomoku_status gomoku_engine_step(gomoku_engine *engine, int64_t nodes);

/**
 * Hands the task that has begun to a thread of the engine's own, and returns.
 *
 * Fails with ::GOMOKU_ERROR_NO_RESULT or ::GOMOKU_ERROR_BUSY as gomoku_engine_step() does. It fails
 * with ::GOMOKU_ERROR_OUT_OF_RANGE if the task has a callback, ::GOMOKU_ERROR_UNSUPPORTED in a
 * build without threads, and ::GOMOKU_ERROR_THREAD; the task can then still be stepped or awaited.
 */
GOMOKU_API gomoku_status gomoku_engine_run_in_background(gomoku_engine *engine);

/**
 * Begins a search and runs it in the background, in one call. It fails as those two calls do, and
 * then leaves no task running.
 */
GOMOKU_API gomoku_status gomoku_engine_start(gomoku_engine *engine, const gomoku_board *board,
                                             const gomoku_search_options *options);

/**
 * Returns 1 from the beginning of a task to its end, else 0. It never blocks, and is safe from any
 * thread. gomoku_engine_result() gives the best move so far.
 */
GOMOKU_API int32_t gomoku_engine_is_searching(const gomoku_engine *engine);

/**
 * Asks the task to end with its best answer so far, and returns. A task that runs in slices ends in
 * gomoku_engine_wait(), or as it is stepped on. The call is safe from any thread and from a signal
 * handler. It has no effect on a task that begins later.
 */
GOMOKU_API void gomoku_engine_stop(gomoku_engine *engine);

/**
 * Returns when the task that has begun is over: it waits for one in the background, and runs any
 * other on the calling thread. If the task is a search, @p result, unless NULL, receives its
 * result. Fails with ::GOMOKU_ERROR_NO_RESULT if no task was begun, or as the task does.
 */
GOMOKU_API gomoku_status gomoku_engine_wait(gomoku_engine *engine, gomoku_search_result *result);

/**
 * Gives the move of @p rank, 0 being the best, from the running or last search. It is safe from
 * any thread. Fails with ::GOMOKU_ERROR_NO_RESULT.
 */
GOMOKU_API gomoku_status gomoku_engine_result(const gomoku_engine *engine, int32_t rank,
                                              gomoku_search_result *result);

/**
 * Lists the expected play, starting with the move of @p rank. See gomoku_engine_result().
 * Even a proven line may stop short of the five, where the hash table held the rest.
 */
GOMOKU_API gomoku_status gomoku_engine_line(const gomoku_engine *engine, int32_t rank,
                                            int32_t *moves, size_t capacity, size_t *count);

/** Returns the mover's expected share of the point at @p score, from 0 to 1. */
GOMOKU_API double gomoku_score_to_win_chance(int32_t score);

#ifdef __cplusplus
}
#endif

#endif
