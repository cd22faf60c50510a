/* One search thread's state. */
#ifndef GOMOKU_SEARCH_WORKER_H
#define GOMOKU_SEARCH_WORKER_H

#include "eval/evaluator.h"
#include "movegen/quick_vcf.h"
#include "platform/thread.h"
#include "search/node.h"
#include "search/score.h"
#include "search/search.h"

enum {
    GOMOKU_MOVE_STACK_SIZE = 12 * GOMOKU_MAX_POINTS,
    /* The longest line, and a win by fours at its end. */
    GOMOKU_DEEPEST_PLY = GOMOKU_MAX_PLY + 2 * (GOMOKU_MOST_FOURS + 1),
    GOMOKU_ROOT_NO_RANK = -1,
};

/* The search of one rank's move at one depth: an aspiration window, and a pass over the moves. */
typedef struct gomoku_root_pass {
    int rank; /* GOMOKU_ROOT_NO_RANK until the depth has begun */
    int alpha, beta, widening;
    int index, best; /* the move that is next, and the best score before it */
    /* The best move so far that was searched with an open window or failed high. */
    int chosen_score;
    gomoku_line chosen_line;
} gomoku_root_pass;

/* The moves at the root: the candidates at first, and all legal moves if they are needed. */
typedef struct gomoku_root {
    int count, rank_count;
    gomoku_demand demand;
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    int depth;                          /* that is being searched */
    int last_best, stable_depths;       /* the best move, and for how many depths it has held */
    int16_t guesses[GOMOKU_MAX_POINTS]; /* each rank's score at the depth before */
    int16_t scores[GOMOKU_MAX_POINTS];  /* by cell, the last score or bound of each move */
    gomoku_root_pass pass;
    gomoku_report report;
} gomoku_root;

typedef struct gomoku_frame {
    gomoku_cell killers[2];
    gomoku_line line; /* the best play from this ply on */
} gomoku_frame;

struct gomoku_worker {
    _Alignas(64) gomoku_search *search;
    gomoku_evaluator *evaluator;
    gomoku_thread thread;
    int64_t nodes, next_check, slice_end;
    int64_t next_growth; /* of the table, by the first worker */
    gomoku_shared_word shared_nodes;
    bool stopped;   /* the tree is unwinding, and no score means anything */
    bool is_paused; /* only because the slice has ended */
    int move_stack_used, waiting_count;
    gomoku_position position;
    gomoku_cell_state log[GOMOKU_DEEPEST_PLY * GOMOKU_CELLS_IN_REACH];
    int16_t history[2][GOMOKU_MAX_POINTS]; /* not shared: threads would fight over its lines */
    gomoku_frame frames[GOMOKU_MAX_PLY + 2];
    gomoku_node waiting[GOMOKU_MAX_PLY]; /* the nodes that a stop unwound, the root last */
    gomoku_cell scratch[GOMOKU_MAX_POINTS];
    gomoku_ranked move_stack[GOMOKU_MOVE_STACK_SIZE];
    gomoku_root root;
};

/* worker.c */

/* Call once, before the first search. */
void gomoku_worker_init(gomoku_worker *worker, gomoku_search *search);

/* Readies a worker for its search's position. */
void gomoku_worker_load(gomoku_worker *worker);

/* Sets `stopped` at a limit, at the end of a slice, or if another worker has finished this depth.
 */
void gomoku_worker_check_limits(gomoku_worker *worker);

static inline int gomoku_worker_evaluate(gomoku_worker *worker) {
    return worker->evaluator->value(worker->evaluator, &worker->position);
}

/* Stores that the worker's position is won, by a move and in so many moves of both sides. */
void gomoku_worker_remember_win(void *worker, int cell, int length);

/* A quick search for fours that stores all its wins, so that later searches can play them out. */
static inline gomoku_quick_vcf gomoku_worker_vcf(gomoku_worker *worker, int most_fours, int nodes) {
    return (gomoku_quick_vcf){most_fours, nodes, GOMOKU_MOVE_NONE, gomoku_worker_remember_win,
                              worker};
}

/* Pairs each cell with its prior. */
void gomoku_worker_rank(gomoku_worker *worker, const gomoku_cell *cells, int count,
                        gomoku_ranked *ranked);

/* alpha_beta.c */

/*
 * The score of a move, searched as the number-th of a principal node. After a pause, the same call
 * goes on from where it was.
 */
int gomoku_search_root_move(gomoku_worker *worker, int cell, int number, int alpha, int beta,
                            int depth);

/* search.c */

/*
 * Publishes the worker's report if it knows more than the published one, and returns true.
 * Otherwise it replaces the worker's with that one.
 */
bool gomoku_worker_exchange_report(gomoku_worker *worker);

#endif
