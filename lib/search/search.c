/* Running the workers of a search, and how they make their results known. */
#include "search/root.h"

#include <string.h>

/* The caller holds the lock. */
static void record_effort(gomoku_search *search, gomoku_worker *worker) {
    gomoku_shared_store(&worker->shared_nodes, (uint64_t)worker->nodes);
    search->report.microseconds = gomoku_timing_elapsed(&search->request.budget.timing);
    search->report.nodes = 0;
    for (int index = 0; index < search->request.worker_count; index++)
        search->report.nodes += (int64_t)gomoku_shared_load(&search->workers[index].shared_nodes);
}

/* Lets other threads see the first worker's report. No other worker may be running. */
static void publish(gomoku_search *search) {
    gomoku_lock(&search->report_lock);
    gomoku_report_copy(&search->report, &search->workers->root.report);
    record_effort(search, search->workers);
    gomoku_unlock(&search->report_lock);
}

static void publish_effort(gomoku_search *search) {
    gomoku_lock(&search->report_lock);
    record_effort(search, search->workers);
    gomoku_unlock(&search->report_lock);
}

static bool knows_more(const gomoku_report *report, const gomoku_report *published) {
    if (report->count == 0 || gomoku_report_is_proven(published))
        return false;
    if (report->count == 1 && gomoku_is_win(report->ranks[0].score))
        return true;
    if (report->depth != published->depth)
        return report->depth > published->depth;
    return report->is_ahead &&
           (!published->is_ahead || report->ranks[0].score > published->ranks[0].score);
}

bool gomoku_worker_exchange_report(gomoku_worker *worker) {
    gomoku_search *search = worker->search;
    gomoku_report *report = &worker->root.report;
    gomoku_lock(&search->report_lock);
    bool is_news = knows_more(report, &search->report);
    if (is_news) {
        gomoku_report_copy(&search->report, report);
        gomoku_atomic_store(&search->finished_depth,
                            gomoku_report_is_proven(report) ? GOMOKU_MAX_DEPTH : report->depth);
    } else {
        gomoku_report_copy(report, &search->report);
    }
    record_effort(search, worker);
    gomoku_unlock(&search->report_lock);
    return is_news;
}

gomoku_status gomoku_search_open(gomoku_search *search, const gomoku_search_request *request) {
    search->request = *request;
    gomoku_status status = gomoku_root_prepare(search->workers);
    if (status != GOMOKU_OK)
        return status;
    gomoku_table_begin_search(&search->table);
    for (int index = 0; index < request->worker_count; index++)
        gomoku_shared_store(&search->workers[index].shared_nodes, 0);
    search->has_begun = search->is_over = false;
    gomoku_atomic_store(&search->helpers_must_stop, 0);
    gomoku_atomic_store(&search->finished_depth, 0);
    memset((void *)&search->team, 0, sizeof search->team);
    publish(search);
    return GOMOKU_OK;
}

/* Whether the move needs no tree search. */
static bool is_obvious(gomoku_search *search) {
    const gomoku_root *root = &search->workers->root;
    if (root->report.drawn || root->cells[0] == GOMOKU_MOVE_PASS)
        return true;
    if (root->rank_count > 1 || !gomoku_root_wins_at_once(search->workers))
        return false;
    publish(search);
    if (search->request.on_depth)
        search->request.on_depth(search->request.context);
    return true;
}

static void help(void *worker) {
    if (gomoku_root_prepare(worker) == GOMOKU_OK)
        gomoku_root_deepen(worker);
}

static gomoku_status deepen_together(gomoku_search *search) {
    gomoku_status status = GOMOKU_OK;
    gomoku_worker *workers = search->workers;
    search->has_helpers = search->request.worker_count > 1;
    for (int index = 1; index < search->request.worker_count && status == GOMOKU_OK; index++)
        status = gomoku_thread_start(&workers[index].thread, help, &workers[index]);
    if (status == GOMOKU_OK)
        gomoku_root_deepen(workers);
    gomoku_atomic_store(&search->helpers_must_stop, 1);
    for (int index = 1; index < search->request.worker_count; index++)
        gomoku_thread_join(&workers[index].thread);
    search->has_helpers = false;
    return status;
}

gomoku_status gomoku_search_run(gomoku_search *search, int64_t slice) {
    gomoku_worker *leader = search->workers;
    bool is_whole = slice == GOMOKU_NO_LIMIT;
    leader->slice_end =
        is_whole ? INT64_MAX : leader->nodes + gomoku_min64(slice, INT64_MAX - leader->nodes);
    search->is_over = !search->has_begun && is_obvious(search);
    search->has_begun = true;
    gomoku_status status = GOMOKU_OK;
    if (!search->is_over) {
        if (is_whole)
            status = deepen_together(search);
        else
            gomoku_root_deepen(leader);
        search->is_over = is_whole || !leader->is_paused;
    }
    publish_effort(search);
    return status;
}
