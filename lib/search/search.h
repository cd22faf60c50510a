/*
 * One alpha-beta search: of a position, with evaluators, within a budget. It can run in one go or
 * in slices, and the tree that it searches is the same either way.
 */
#ifndef GOMOKU_SEARCH_SEARCH_H
#define GOMOKU_SEARCH_SEARCH_H

#include "search/report.h"
#include "search/table.h"
#include "search/team.h"
#include "search/timing.h"

#include "board/board.h"

enum { GOMOKU_MAX_DEPTH = 99, GOMOKU_MOST_FOURS = 40 };

typedef struct gomoku_search_budget {
    int64_t nodes; /* for each worker; INT64_MAX for no limit */
    int depth;
    gomoku_timing timing;
    const gomoku_atomic *stop;
    int64_t nodes_before_stop; /* searched even if `stop` is set */
} gomoku_search_budget;

typedef struct gomoku_search_request {
    const gomoku_board *board;
    uint32_t allowed_rows[GOMOKU_MAX_SIZE]; /* a bit for each move that may be searched */
    int best_count, worker_count;
    bool is_analysis;     /* even a forced move gets the whole budget */
    bool opens_in_centre; /* on an empty board, no other move is searched */
    gomoku_search_budget budget;
    void (*on_depth)(void *context); /* optional; runs on the first worker's thread */
    void *context;
} gomoku_search_request;

typedef struct gomoku_worker gomoku_worker;

/* The owner provides the table, and the workers, each with its evaluator. */
typedef struct gomoku_search {
    gomoku_table table;
    gomoku_worker *workers;

    gomoku_search_request request;
    bool has_begun, is_over;
    bool has_helpers; /* workers beyond the first are running */
    gomoku_atomic helpers_must_stop;
    gomoku_atomic finished_depth; /* by any worker */
    gomoku_atomic report_lock;
    gomoku_report report; /* what other threads may read, under the lock */
    gomoku_team team;
} gomoku_search;

/*
 * Readies a search, and publishes a legal move. Fails with GOMOKU_ERROR_NO_MOVES, and then leaves
 * the last report as it was.
 */
gomoku_status gomoku_search_open(gomoku_search *search, const gomoku_search_request *request);

/*
 * Searches on for about `slice` nodes with the first worker, or for GOMOKU_NO_LIMIT to the end with
 * all of them. Sets `is_over` at the end. Fails with GOMOKU_ERROR_THREAD.
 */
gomoku_status gomoku_search_run(gomoku_search *search, int64_t slice);

#endif
