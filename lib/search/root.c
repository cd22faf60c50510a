/* Iterative deepening over the root moves. Its state is all in the root, so that it can pause. */
#include "search/root.h"

#include "search/tuning.h"

#include <string.h>

static bool leads(const gomoku_worker *worker) {
    return worker == worker->search->workers;
}

/* The count of the moves, if the cell is not among them. */
static int index_of(const gomoku_root *root, int cell) {
    int index = 0;
    while (index < root->count && root->cells[index] != cell)
        index++;
    return index;
}

static void bring_forward(gomoku_root *root, int index, int rank) {
    gomoku_cell cell = root->cells[index];
    memmove(&root->cells[rank + 1], &root->cells[rank], (size_t)(index - rank) * sizeof cell);
    root->cells[rank] = cell;
}

static void rewind_pass(gomoku_root_pass *pass) {
    pass->index = pass->rank;
    pass->best = -GOMOKU_INFINITE_SCORE;
}

/* Aspiration: a narrow window around the last score, widened until the score falls inside. */
static void open_rank(gomoku_root *root, int rank) {
    int guess = root->guesses[rank];
    bool narrow = root->depth >= ASPIRATION_DEPTH && gomoku_is_undecided(guess);
    root->pass = (gomoku_root_pass){
        .rank = rank,
        .alpha = narrow ? guess - ASPIRATION_WINDOW : -GOMOKU_INFINITE_SCORE,
        .beta = narrow ? guess + ASPIRATION_WINDOW : GOMOKU_INFINITE_SCORE,
        .widening = ASPIRATION_WINDOW,
    };
    rewind_pass(&root->pass);
}

static void widen(gomoku_root_pass *pass) {
    int below = pass->best - pass->widening, above = pass->best + pass->widening;
    if (pass->best <= pass->alpha)
        pass->alpha = gomoku_is_undecided(below) ? below : -GOMOKU_INFINITE_SCORE;
    else
        pass->beta = gomoku_is_undecided(above) ? above : GOMOKU_INFINITE_SCORE;
    pass->widening *= 2;
    rewind_pass(pass);
}

void gomoku_root_open_depth(gomoku_worker *worker, int depth) {
    gomoku_root *root = &worker->root;
    worker->is_paused = false;
    worker->move_stack_used = worker->waiting_count = 0;
    root->depth = depth;
    root->last_best = root->cells[0];
    for (int rank = 0; rank < root->rank_count; rank++)
        root->guesses[rank] = root->report.ranks[rank].score;
    root->pass.rank = GOMOKU_ROOT_NO_RANK;
}

/* Searches a move as the number-th of its pass, and brings it forward if it is the best so far. */
static void try_move(gomoku_worker *worker, int cell, int number) {
    gomoku_root *root = &worker->root;
    gomoku_root_pass *pass = &root->pass;
    int alpha = gomoku_max(pass->alpha, pass->best);
    int score = gomoku_search_root_move(worker, cell, number, alpha, pass->beta, root->depth);
    if (worker->stopped)
        return;
    root->scores[cell] = (int16_t)score;
    pass->best = gomoku_max(pass->best, score);
    if (score > alpha) {
        pass->chosen_score = score;
        pass->chosen_line = worker->frames[0].line;
        bring_forward(root, index_of(root, cell), pass->rank);
    }
}

/* Tries the listed moves that are left. Those that other workers hold go last, as in the tree. */
static void try_listed_moves(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    gomoku_root_pass *pass = &root->pass;
    gomoku_team *team = &worker->search->team;
    struct {
        int cell, number;
    } put_off[MOST_PUT_OFF];
    int put_off_count = 0;
    for (; pass->index < root->count && pass->best < pass->beta; pass->index++) {
        int cell = root->cells[pass->index], number = pass->index - pass->rank + 1;
        bool shares = worker->search->has_helpers && number > 1 && put_off_count < MOST_PUT_OFF;
        uint64_t key = shares ? gomoku_position_hash_after(&worker->position, cell) : 0;
        if (shares && !gomoku_team_claim(team, key)) {
            put_off[put_off_count].cell = cell;
            put_off[put_off_count++].number = number;
            continue;
        }
        try_move(worker, cell, number);
        if (shares)
            gomoku_team_release(team, key);
        if (worker->stopped)
            return;
    }
    for (int next = 0; next < put_off_count && pass->best < pass->beta && !worker->stopped; next++)
        try_move(worker, put_off[next].cell, put_off[next].number);
}

/* Searches the moves from the pass's rank on, and brings the best to that place. */
static void search_window(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    try_listed_moves(worker);
    /* A loss is proven only once the distant moves have been tried too. */
    if (!worker->stopped && root->pass.best < root->pass.beta && gomoku_is_loss(root->pass.best) &&
        root->demand == GOMOKU_DEMAND_NOTHING && gomoku_root_list_all_moves(worker))
        try_listed_moves(worker);
}

/* Leaves in the report, for a single rank, what a stopped depth has found, or else no move. */
static void salvage_depth(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    root->report.count = 0;
    /* A loss is no news, since the moves that were not reached might not lose. */
    if (root->rank_count > 1 || root->pass.chosen_line.length == 0 || gomoku_root_is_lost(worker))
        return;
    gomoku_root_add_line(worker, root->pass.chosen_score, &root->pass.chosen_line);
    root->report.depth = root->depth - 1;
    root->report.is_ahead = true;
}

/* Unless the worker is stopped, it leaves the whole depth in the report. */
static void search_depth(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    gomoku_root_pass *pass = &root->pass;
    if (pass->rank == GOMOKU_ROOT_NO_RANK) {
        root->report.count = 0;
        open_rank(root, 0);
    }
    worker->is_paused = worker->stopped = false;
    worker->next_check = 0;
    for (search_window(worker); !worker->stopped; search_window(worker)) {
        if (pass->best <= pass->alpha || pass->best >= pass->beta) {
            widen(pass);
            continue;
        }
        if (root->rank_count == 1 && gomoku_root_is_lost(worker))
            gomoku_root_resist(worker);
        gomoku_root_add_line(worker, pass->chosen_score, &pass->chosen_line);
        if (pass->rank + 1 == root->rank_count) {
            root->report.depth = root->depth;
            root->report.is_ahead = false;
            return;
        }
        open_rank(root, pass->rank + 1);
    }
}

/* Puts the moves of another worker's report first. */
static void follow_report(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    for (int rank = 0; rank < root->report.count; rank++)
        for (int index = rank; index < root->count || gomoku_root_list_all_moves(worker); index++)
            if (root->cells[index] == gomoku_report_line(&root->report, rank)[0]) {
                bring_forward(root, index, rank);
                break;
            }
}

static bool is_settled(const gomoku_worker *worker) {
    const gomoku_root *root = &worker->root;
    const gomoku_search_request *request = &worker->search->request;
    /* When time is no object, even the centre of an empty board is judged in full. */
    bool may_hurry = !request->is_analysis && (root->demand != GOMOKU_DEMAND_NOTHING ||
                                               request->budget.timing.limit != INT64_MAX);
    if (root->count == 1 && root->report.depth >= FORCED_MOVE_DEPTH && may_hurry)
        return true;
    return gomoku_report_is_proven(&root->report);
}

void gomoku_root_deepen(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    const gomoku_search_request *request = &worker->search->request;
    while (root->depth <= request->budget.depth) {
        search_depth(worker);
        if (worker->is_paused)
            return;
        if (worker->stopped)
            salvage_depth(worker);
        if (!gomoku_worker_exchange_report(worker))
            follow_report(worker);
        if (root->report.depth < root->depth)
            return;
        if (leads(worker) && request->on_depth)
            request->on_depth(request->context);
        root->stable_depths = root->cells[0] == root->last_best ? root->stable_depths + 1 : 0;
        if (is_settled(worker) ||
            (leads(worker) &&
             !gomoku_timing_allows_more(&request->budget.timing, root->stable_depths)))
            return;
        gomoku_root_open_depth(worker, root->report.depth + 1);
    }
}
