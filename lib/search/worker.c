/* What a search thread asks of the world outside the tree: limits, priors and the table. */
#include "search/worker.h"

#include <string.h>

enum { NODES_BETWEEN_CHECKS = 128 };

_Static_assert(GOMOKU_MAX_PLY - 1 <= GOMOKU_EVALUATOR_PLIES, "evaluators must follow every line");

void gomoku_worker_init(gomoku_worker *worker, gomoku_search *search) {
    worker->search = search;
    gomoku_position_init(&worker->position, worker->log);
}

void gomoku_worker_load(gomoku_worker *worker) {
    gomoku_position_load(&worker->position, worker->search->request.board);
    worker->evaluator->load(worker->evaluator, &worker->position);
    worker->nodes = worker->next_growth = 0;
    worker->slice_end = INT64_MAX;
    memset(worker->history, 0, sizeof worker->history);
    for (int ply = 0; ply < GOMOKU_MAX_PLY + 2; ply++)
        worker->frames[ply].killers[0] = worker->frames[ply].killers[1] = GOMOKU_MOVE_NONE;
}

static bool must_stop(const gomoku_worker *worker) {
    const gomoku_search *search = worker->search;
    const gomoku_search_budget *budget = &search->request.budget;
    return worker->nodes >= budget->nodes ||
           (worker->nodes >= budget->nodes_before_stop && gomoku_atomic_load(budget->stop)) ||
           gomoku_atomic_load(&search->helpers_must_stop) ||
           gomoku_atomic_load(&search->finished_depth) >= worker->root.depth ||
           gomoku_timing_is_up(&budget->timing);
}

/* A bucket for each node keeps the table so empty that it loses next to nothing. */
static void grow_table(gomoku_worker *worker) {
    gomoku_search *search = worker->search;
    int workers = search->has_helpers ? search->request.worker_count : 1;
    for (; worker->next_growth <= worker->nodes; worker->next_growth += NODES_BETWEEN_CHECKS)
        gomoku_table_grow(&search->table, workers * NODES_BETWEEN_CHECKS);
}

void gomoku_worker_check_limits(gomoku_worker *worker) {
    if (worker == worker->search->workers)
        grow_table(worker);
    gomoku_shared_store(&worker->shared_nodes, (uint64_t)worker->nodes);
    worker->stopped = must_stop(worker);
    worker->is_paused = !worker->stopped && worker->nodes >= worker->slice_end;
    worker->stopped |= worker->is_paused;
    int64_t interval = worker->evaluator->is_slow ? 1 : NODES_BETWEEN_CHECKS;
    worker->next_check =
        gomoku_min64((worker->nodes / interval + 1) * interval,
                     gomoku_min64(worker->search->request.budget.nodes, worker->slice_end));
}

void gomoku_worker_rank(gomoku_worker *worker, const gomoku_cell *cells, int count,
                        gomoku_ranked *ranked) {
    worker->evaluator->priors(worker->evaluator, &worker->position, cells, count, ranked);
    for (int index = 0; index < count; index++)
        ranked[index] = gomoku_rank(cells[index], ranked[index]);
}

void gomoku_worker_remember_win(void *worker, int cell, int length) {
    const gomoku_worker *self = worker;
    gomoku_table_store(&self->search->table, self->position.hash,
                       (gomoku_table_entry){cell, gomoku_win_in(length), 0, GOMOKU_BOUND_LOWER});
}
