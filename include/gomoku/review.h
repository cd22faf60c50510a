/**
 * @file
 * Game review: what each move did to the winning chances, and what was better.
 *
 * One call reviews one move, so a host can show progress between calls. To review a
 * game, list its moves with gomoku_board_history(), then undo them one by one and review each:
 * going backwards lets the engine use what it learned of the ending.
 */
#ifndef GOMOKU_REVIEW_H
#define GOMOKU_REVIEW_H

#include <gomoku/engine.h>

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
    int32_t missed_win;     /**< 1 if #best_move is a proven win and #move is not, else 0. */
    int32_t allowed_win;    /**< 1 if #move is a proven loss and #best_move is not, else 0. */
} gomoku_review;

/** Makes @p review, of @p size bytes, ready to be written. */
GOMOKU_API gomoku_status gomoku_review_init(gomoku_review *review, size_t size);

/**
 * Reviews @p move, a point or pass, as played on @p board, which is the position before it.
 *
 * It blocks for up to three searches, at full strength whatever the engine's level, each within the
 * time, node and depth limits of @p options; NULL gives 100,000 nodes. Its move lists and
 * best_count are ignored. If it is stopped, it compares the moves as far as it has searched them.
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

/** Returns "best", "good", "inaccuracy", "mistake" or "blunder"; NULL for anything else. */
GOMOKU_API const char *gomoku_grade_name(int32_t grade);

#ifdef __cplusplus
}
#endif

#endif
