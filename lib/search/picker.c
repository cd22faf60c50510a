#include "search/picker.h"

#include "search/tuning.h"
#include "search/worker.h"

#include <stdlib.h>

/* The surprise, were the likeliest move the best: the logarithm of a sum of powers of two. */
static int find_doubt(const gomoku_ranked *moves, int count) {
    enum { ONE_BITS = 12, SIXTEENTHS_PER_LOGIT = 23 };
    int most = 0, sum = 0;
    for (int index = 0; index < count; index++)
        most = gomoku_max(most, moves[index]);
    for (int index = 0; index < count; index++) {
        unsigned gap = (unsigned)(most - moves[index]) / GOMOKU_MAX_POINTS * SIXTEENTHS_PER_LOGIT /
                       GOMOKU_PRIOR_PER_LOGIT;
        if (gap < 16 * ONE_BITS)
            sum += (int)((32 - gap % 16) * ((1U << ONE_BITS) / 32) >> gap / 16);
    }
    return count > 0 ? gomoku_log2_sixteenths(sum) - 16 * ONE_BITS : 0;
}

/* The mover's own last move in this search. */
static int own_last_cell(const gomoku_position *position) {
    return position->ply_count < 2 ? GOMOKU_MOVE_NONE
                                   : position->plies[position->ply_count - 2].cell;
}

/* Whether a cell is near a stone, or in line with it. The network cannot tell which is new. */
static bool follows_up(int cell, int stone) {
    enum { OFF_THE_LINES = 2, ALONG_A_LINE = 4 };
    int across = abs(gomoku_cell_x(cell) - gomoku_cell_x(stone));
    int down = abs(gomoku_cell_y(cell) - gomoku_cell_y(stone));
    bool is_in_line = across == down || across == 0 || down == 0;
    return stone >= 0 && gomoku_max(across, down) <= (is_in_line ? ALONG_A_LINE : OFF_THE_LINES);
}

static void append_scratch(gomoku_picker *picker, gomoku_worker *worker, int count) {
    const int16_t *history = worker->history[gomoku_side(worker->position.turn)];
    const gomoku_cell *killers = worker->frames[worker->position.ply_count].killers;
    gomoku_ranked *moves = picker->moves + picker->count;
    gomoku_worker_rank(worker, worker->scratch, count, moves);
    if (picker->stage != GOMOKU_STAGE_FAR)
        picker->doubt = find_doubt(moves, count);
    int own_last = own_last_cell(&worker->position);
    for (int index = 0; index < count; index++) {
        int cell = worker->scratch[index];
        int bonus = history[cell] * HISTORY_MERIT / HISTORY_MOST +
                    (cell == killers[0] || cell == killers[1] ? KILLER_MERIT : 0) +
                    (follows_up(cell, own_last) ? FOLLOW_UP_MERIT : 0);
        moves[index] += bonus * GOMOKU_MAX_POINTS;
    }
    picker->count += count;
    worker->move_stack_used += count;
}

void gomoku_picker_open(gomoku_picker *picker, gomoku_worker *worker, int table_cell) {
    *picker = (gomoku_picker){
        .stage = table_cell == GOMOKU_MOVE_NONE ? GOMOKU_STAGE_CANDIDATES : GOMOKU_STAGE_TABLE,
        .table_cell = table_cell,
        .moves = worker->move_stack + worker->move_stack_used,
    };
    append_scratch(picker, worker,
                   gomoku_movegen_candidates(&worker->position, worker->scratch, &picker->demand));
}

int gomoku_picker_next(gomoku_picker *picker) {
    if (picker->stage == GOMOKU_STAGE_TABLE) {
        picker->stage = GOMOKU_STAGE_CANDIDATES;
        return picker->table_cell;
    }
    while (picker->next < picker->count) {
        gomoku_ranked best =
            gomoku_ranked_select(picker->moves + picker->next, picker->count - picker->next);
        if (picker->next++ == 0)
            picker->best_merit = gomoku_ranked_merit(best);
        picker->merit_lost = picker->best_merit - gomoku_ranked_merit(best);
        if (gomoku_ranked_cell(best) != picker->table_cell)
            return gomoku_ranked_cell(best);
    }
    return GOMOKU_MOVE_NONE;
}

bool gomoku_picker_has_far_moves(const gomoku_picker *picker) {
    return picker->stage == GOMOKU_STAGE_CANDIDATES && picker->demand == GOMOKU_DEMAND_NOTHING;
}

void gomoku_picker_add_far_moves(gomoku_picker *picker, gomoku_worker *worker) {
    const gomoku_position *position = &worker->position;
    int count = gomoku_movegen_far(position, worker->scratch);
    picker->stage = GOMOKU_STAGE_FAR;
    /* With no legal move near, the far ones were the candidates. */
    if (picker->count + count <= position->empty_count)
        append_scratch(picker, worker, gomoku_movegen_keep_legal(position, worker->scratch, count));
}

static void nudge(int16_t *history, int change) {
    *history = (int16_t)(*history + change - *history * abs(change) / HISTORY_MOST);
}

void gomoku_picker_reward(const gomoku_picker *picker, gomoku_worker *worker, int cell, int depth) {
    int16_t *history = worker->history[gomoku_side(worker->position.turn)];
    int change = gomoku_min(depth * (depth + 2 * PLY) / PLY, HISTORY_MOST / 4);
    nudge(&history[cell], change);
    for (int index = 0; index < picker->next; index++)
        if (gomoku_ranked_cell(picker->moves[index]) != cell)
            nudge(&history[gomoku_ranked_cell(picker->moves[index])], -change);

    gomoku_cell *killers = worker->frames[worker->position.ply_count].killers;
    if (killers[0] != cell) {
        killers[1] = killers[0];
        killers[0] = (gomoku_cell)cell;
    }
}

void gomoku_picker_close(const gomoku_picker *picker, gomoku_worker *worker) {
    worker->move_stack_used -= picker->count;
}
