/**
 * @file
 * Game review: what each move did to the winning chances, and what was better.
 *
 * gomoku_engine_review_game() reviews a whole game, and gomoku_engine_review() one move. Both work
 * at full strength, whatever the engine's level and seed. Moves are counted from 0, as in
 * gomoku_board_history().
 */
#ifndef GOMOKU_REVIEW_H
#define GOMOKU_REVIEW_H

#include <gomoku/engine.h>
#include <gomoku/record.h>

#ifdef __cplusplus
extern "C" {
#endif

/** How good a move was, by the winning chance that it gave up. */
enum gomoku_grade {
    GOMOKU_GRADE_BEST = 0,       /**< The engine found nothing better. */
    GOMOKU_GRADE_GOOD = 1,       /**< Under 0.1. */
    GOMOKU_GRADE_INACCURACY = 2, /**< Under 0.2. A missed or allowed win is at least this. */
    GOMOKU_GRADE_MISTAKE = 3,    /**< Under 0.3. */
    GOMOKU_GRADE_BLUNDER = 4     /**< More. */
};

/** The review of one move, from the side that made it. Fill it with gomoku_review_init(). */
typedef struct gomoku_review {
    size_t struct_size;     /**< Set by gomoku_review_init(). */
    double win_chance;      /**< The mover's expected share of the point after #move, 0 to 1. */
    double best_win_chance; /**< The same after #best_move; never less. */
    int32_t colour;         /**< Who moved. */
    int32_t move;           /**< The move that was played. */
    int32_t best_move;      /**< A better move, or #move if none was found. */
    int32_t verdict;        /**< The ::gomoku_verdict of #move. */
    int32_t best_verdict;   /**< The ::gomoku_verdict of #best_move. */
    int32_t grade;          /**< A ::gomoku_grade. */
    int32_t missed_win;     /**< 1 if #best_move is a proven win and #move leaves doubt, else 0. */
    int32_t allowed_win;    /**< 1 if #move is a proven loss and #best_move leaves hope, else 0. */
} gomoku_review;

/** Makes @p review, of @p size bytes, ready to be written. */
GOMOKU_API gomoku_status gomoku_review_init(gomoku_review *review, size_t size);

/**
 * Reviews @p move, a point or pass, as played on @p board, which is the position before it.
 *
 * It blocks for up to three searches, each within the time, node and depth limits of @p options;
 * NULL gives 100,000 nodes. Its move lists and best_count are ignored. If it is stopped, it
 * compares the moves as far as it has searched them.
 * It fails as gomoku_board_play() and gomoku_engine_search() do.
 */
GOMOKU_API gomoku_status gomoku_engine_review(gomoku_engine *engine, const gomoku_board *board,
                                              int32_t move, const gomoku_search_options *options,
                                              gomoku_review *review);

/** Begins the same review as a task, and returns. See gomoku/engine.h for how to drive it. */
GOMOKU_API gomoku_status gomoku_engine_begin_review(gomoku_engine *engine,
                                                    const gomoku_board *board, int32_t move,
                                                    const gomoku_search_options *options);

/**
 * Gives the answer of the last task, which must be a review that has ended.
 * Fails with ::GOMOKU_ERROR_BUSY or ::GOMOKU_ERROR_NO_RESULT.
 */
GOMOKU_API gomoku_status gomoku_engine_review_result(const gomoku_engine *engine,
                                                     gomoku_review *review);

/**
 * Reviews every move in the history of @p board, whose game may have ended. It clears the engine.
 *
 * Each position gets one value, so the chances after a move and before the next add up to 1. The
 * time and nodes of @p options are the average for a move, and go where the values are most in
 * doubt; NULL gives 20,000 nodes. Its move lists and best_count are ignored. If it is stopped, it
 * still gives each move its first result.
 *
 * Fails with ::GOMOKU_ERROR_OUT_OF_RANGE if @p options set no limit, with
 * ::GOMOKU_ERROR_MEMORY_CAP if half the hash table cannot hold 96 bytes for each position, or as
 * gomoku_engine_search() does.
 */
GOMOKU_API gomoku_status gomoku_engine_review_game(gomoku_engine *engine, const gomoku_board *board,
                                                   const gomoku_search_options *options);

/**
 * Begins the same review as a task, and returns. See gomoku/engine.h for how to drive it. A slice
 * may overrun by about 500 nodes, since the solver cannot pause.
 */
GOMOKU_API gomoku_status gomoku_engine_begin_game_review(gomoku_engine *engine,
                                                         const gomoku_board *board,
                                                         const gomoku_search_options *options);

/**
 * Returns how far the game review has got, from 0 to 1, which it reaches only if it runs to its
 * end. It is 0 if the last task is no game review. It is safe from any thread, and from the
 * progress callback.
 */
GOMOKU_API double gomoku_engine_game_review_progress(const gomoku_engine *engine);

/**
 * Gives the review so far of move @p index, from the running or ended game review. It is safe from
 * any thread. The review lasts until the next task, or a change of memory or threads.
 *
 * Every move has a first result after about 256 nodes each, the last move first. Until then, and
 * without a review, it fails with ::GOMOKU_ERROR_NO_RESULT. A move that the game does not have
 * gives ::GOMOKU_ERROR_OUT_OF_RANGE.
 */
GOMOKU_API gomoku_status gomoku_engine_game_review_result(const gomoku_engine *engine,
                                                          int32_t index, gomoku_review *review);

/**
 * Lists the best play from the position after @p index moves. So line `index` is the **best line**
 * of move `index`, which starts with its gomoku_review::best_move, and line `index + 1` is its
 * **refutation**. A proven line may stop short of the five, and that of an ended game is empty.
 * It fails as gomoku_engine_game_review_result() does.
 */
GOMOKU_API gomoku_status gomoku_engine_game_review_line(const gomoku_engine *engine, int32_t index,
                                                        int32_t *moves, size_t capacity,
                                                        size_t *count);

/**
 * Writes the review of move @p index into @p record. The game is the line through @p node, such as
 * a root, as far as it is legal.
 *
 * The move's comment gains a last line such as "Review: good. Black has 55%.", in place of an
 * earlier review's. An inaccuracy or worse also gets its two lines as variations; either may be
 * NULL and 0. No line that the record holds is made longer.
 *
 * Fails with ::GOMOKU_ERROR_POSITION if that move is not the one reviewed, with
 * ::GOMOKU_ERROR_OUT_OF_RANGE for a bad node, index, grade or chance, or with
 * ::GOMOKU_ERROR_OUTSIDE. If memory or room runs out, part of it may have been written.
 */
GOMOKU_API gomoku_status gomoku_record_add_review(gomoku_record *record, int32_t node,
                                                  int32_t index, const gomoku_review *review,
                                                  const int32_t *best_line, size_t best_count,
                                                  const int32_t *refutation,
                                                  size_t refutation_count);

/** Returns "best", "good", "inaccuracy", "mistake" or "blunder"; NULL for anything else. */
GOMOKU_API const char *gomoku_grade_name(int32_t grade);

#ifdef __cplusplus
}
#endif

#endif
