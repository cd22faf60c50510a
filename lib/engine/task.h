/*
 * A task is one request to the engine: a search, a review or an opening decision. It owns the
 * limits, the clock, the level and the stop flag, and may run many searches.
 *
 * A task never waits for a search. It asks for one and names its "sequel", the function that takes
 * the result and either asks for the next search or leaves the answer. So one driver can run any
 * task to its end, on a thread, or in slices.
 */
#ifndef GOMOKU_ENGINE_TASK_H
#define GOMOKU_ENGINE_TASK_H

#include "board/board.h"
#include "engine/answer.h"
#include "engine/balance.h"
#include "engine/decision.h"
#include "engine/even.h"
#include "engine/game_review.h"
#include "engine/level.h"
#include "platform/thread.h"
#include "search/timing.h"

typedef enum gomoku_task_kind {
    GOMOKU_TASK_NONE,
    GOMOKU_TASK_SEARCH,
    GOMOKU_TASK_REVIEW,
    GOMOKU_TASK_GAME_REVIEW,
    GOMOKU_TASK_OPENING,
} gomoku_task_kind;

typedef gomoku_status gomoku_sequel(gomoku_engine *engine, const gomoku_search_result *found);

typedef struct gomoku_task {
    /* What was asked. */
    gomoku_board board;
    gomoku_search_options limits; /* its lists of moves do not outlive the call that began it */
    int fine_level;
    uint64_t seed;
    gomoku_timing timing;
    int64_t nodes_before_stop; /* that each search gets even if the task is stopped */

    /* How far it has got. */
    gomoku_atomic stop, is_running;
    gomoku_board searched;
    gomoku_sequel *sequel; /* NULL once no search is left */
    bool is_chore;         /* the sequel needs no search before it */
    int64_t nodes_used;    /* by the searches that have ended */
    gomoku_review_state review;
    gomoku_game_review game_review;
    gomoku_decision decision;
    union {
        gomoku_balance balance;
        gomoku_even even;
    };
    gomoku_opening_answer answer;

    /* How it is driven. */
    gomoku_task_kind kind;
    gomoku_status status;
    bool is_driven;      /* by a call that has not returned, or by the thread */
    bool can_be_awaited; /* the caller began it, and not a blocking call */
    gomoku_thread thread;
} gomoku_task;

/* task.c */

/* Overlays the caller's options on the defaults, with this time or these nodes if there are none.
 */
gomoku_status gomoku_limits_read(const gomoku_search_options *given, int64_t default_time_ms,
                                 int64_t default_nodes, gomoku_search_options *limits);

/* The same limits for all moves: no lists, and one rank. */
gomoku_status gomoku_limits_read_plain(const gomoku_search_options *given, int64_t default_time_ms,
                                       int64_t default_nodes, gomoku_search_options *limits);

/* Sets a task up at the engine's level. Fails with GOMOKU_ERROR_NULL, _BUSY or _GAME_OVER. */
gomoku_status gomoku_task_open(gomoku_engine *engine, const gomoku_board *board,
                               const gomoku_search_options *limits);

/* Has `chore` run next, with no search and no result. It adds its own cost to `nodes_used`. */
gomoku_status gomoku_task_ask_chore(gomoku_engine *engine, gomoku_sequel *chore);

/* Makes an opened task the engine's running one, unless its first step gave a bad `status`. */
gomoku_status gomoku_task_launch(gomoku_engine *engine, gomoku_task_kind kind,
                                 gomoku_status status);

/* For a blocking call: runs the task to its end, unless beginning it gave a bad `status`. */
gomoku_status gomoku_task_complete(gomoku_engine *engine, gomoku_status status);

/* Fails with GOMOKU_ERROR_NULL, _BUSY or _NO_RESULT unless a task of this kind has ended well. */
gomoku_status gomoku_task_check_answer(const gomoku_engine *engine, gomoku_task_kind kind);

/* request.c */

/* Opens a search of a board, and has `sequel` take its result. */
gomoku_status gomoku_task_ask(gomoku_engine *engine, const gomoku_board *board,
                              const gomoku_search_options *limits, gomoku_sequel *sequel);

/* The same for a move to play. A level then searches only the moves that it thinks of. */
gomoku_status gomoku_task_ask_move(gomoku_engine *engine, const gomoku_board *board,
                                   const gomoku_search_options *limits, gomoku_sequel *sequel);

/* Sets a bit, in a row for each y, for each move that the limits let a search consider. */
gomoku_status gomoku_find_allowed_rows(const gomoku_board *board,
                                       const gomoku_search_options *limits, uint32_t *rows);

/* Whether a caller's evaluator failed in the last search. */
bool gomoku_task_evaluator_failed(const gomoku_engine *engine);

/* shares.c: for tasks whose limits cover all their searches. */

/* Opens such a task, starts its clock and clears the engine. At least one limit must be set. */
gomoku_status gomoku_task_open_shared(gomoku_engine *engine, const gomoku_board *board,
                                      const gomoku_search_options *limits);

/* One of `parts` equal shares of the whole, or what is left if less. */
gomoku_search_options gomoku_task_share(const gomoku_task *task, int parts);

/* Asks for a search within such a share. */
gomoku_status gomoku_task_ask_share(gomoku_engine *engine, const gomoku_board *board, int parts,
                                    gomoku_sequel *sequel);

bool gomoku_task_is_spent(const gomoku_task *task);

#endif
