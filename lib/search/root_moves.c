/* Which moves the root searches, and in what order at first. */
#include "search/root.h"

#include "eval/pattern_value.h"

#include <string.h>

/* Appends those of the scratch cells that are still unlisted, most promising first. */
static void append_scratch(gomoku_worker *worker, int count, uint32_t *unlisted, bool by_shapes) {
    gomoku_root *root = &worker->root;
    gomoku_ranked *ranked = worker->move_stack;
    gomoku_worker_rank(worker, worker->scratch, count, ranked);
    for (int index = 0; by_shapes && index < count; index++)
        ranked[index] =
            gomoku_rank(worker->scratch[index],
                        gomoku_pattern_prior(&worker->position, worker->scratch[index]));
    for (int index = 0; index < count; index++) {
        int cell = gomoku_ranked_cell(gomoku_ranked_select(ranked + index, count - index));
        if (gomoku_rows_have(unlisted, cell)) {
            unlisted[gomoku_cell_y(cell)] ^= UINT32_C(1) << gomoku_cell_x(cell);
            root->cells[root->count++] = (gomoku_cell)cell;
        }
    }
}

bool gomoku_root_list_all_moves(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    const gomoku_position *position = &worker->position;
    uint32_t unlisted[GOMOKU_MAX_SIZE];
    memcpy(unlisted, worker->search->request.allowed_rows, sizeof unlisted);
    int listed = root->count, count = 0;
    for (int index = 0; index < listed; index++)
        unlisted[gomoku_cell_y(root->cells[index])] ^= UINT32_C(1)
                                                       << gomoku_cell_x(root->cells[index]);
    for (int y = 0; y < position->rules.height; y++)
        count += gomoku_row_list(y, position->empty_rows[y] & unlisted[y], worker->scratch + count);
    /* No evaluator has learned to rank the moves that a threat rules out. */
    append_scratch(worker, gomoku_movegen_keep_legal(position, worker->scratch, count), unlisted,
                   root->demand != GOMOKU_DEMAND_NOTHING);
    return root->count > listed;
}

/* Whether the only move is a pass, because the points that are left are all forbidden. */
static bool must_pass(gomoku_worker *worker) {
    const gomoku_position *position = &worker->position;
    int count = gomoku_movegen_near(position, worker->scratch);
    count += gomoku_movegen_far(position, worker->scratch + count);
    return count > 0 && gomoku_movegen_keep_legal(position, worker->scratch, count) == 0;
}

/* Search cannot tell first moves apart, and people expect the centre. */
static bool opens_in_centre(gomoku_worker *worker) {
    const gomoku_rules *rules = &worker->position.rules;
    int centre = rules->height / 2 * GOMOKU_MAX_SIZE + rules->width / 2;
    if (worker->position.empty_count < rules->width * rules->height ||
        !worker->search->request.opens_in_centre ||
        !gomoku_rows_have(worker->search->request.allowed_rows, centre))
        return false;
    worker->root.cells[0] = (gomoku_cell)centre;
    return true;
}

gomoku_status gomoku_root_prepare(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    const gomoku_search_request *request = &worker->search->request;
    gomoku_worker_load(worker);
    uint32_t unlisted[GOMOKU_MAX_SIZE];
    memcpy(unlisted, request->allowed_rows, sizeof unlisted);
    root->count = 0;
    append_scratch(worker,
                   gomoku_movegen_candidates(&worker->position, worker->scratch, &root->demand),
                   unlisted, false);
    if (opens_in_centre(worker))
        root->count = 1;
    if (root->count < request->best_count)
        gomoku_root_list_all_moves(worker);
    if (root->count == 0 && !must_pass(worker))
        return GOMOKU_ERROR_NO_MOVES;
    if (root->count == 0)
        root->cells[root->count++] = GOMOKU_MOVE_PASS;

    root->rank_count = gomoku_min(request->best_count, root->count);
    gomoku_report_begin(&root->report, &worker->position.rules, root->rank_count);
    for (int rank = 0; rank < root->rank_count; rank++)
        gomoku_report_add(&root->report, 0, &(gomoku_line){1, {root->cells[rank]}});
    root->report.drawn = gomoku_position_is_dead(&worker->position);
    root->stable_depths = 0;
    gomoku_root_open_depth(worker, 1);
    return GOMOKU_OK;
}
