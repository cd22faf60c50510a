/*
 * The move to play when all is lost. A proof's distance is only a bound, and idle moves often get
 * the loosest one, so the longest resistance is sought among the moves that a person would try.
 */
#include "eval/pattern_value.h"
#include "search/root.h"

enum {
    NATURAL_MOVES = 8, /* the best by their shapes, beside every four */
    HOPELESS_SCORE = -3 * GOMOKU_SCORE_PER_LOGIT,
};

static bool is_far(gomoku_worker *worker, int cell) {
    int count = gomoku_movegen_far(&worker->position, worker->scratch);
    while (count > 0 && worker->scratch[count - 1] != cell)
        count--;
    return count > 0;
}

bool gomoku_root_is_lost(gomoku_worker *worker) {
    const gomoku_root *root = &worker->root;
    int score = root->pass.chosen_score;
    /* Far moves are tried once all the near ones lose, and at first only seem to do better. */
    return gomoku_is_loss(score) ||
           (score <= HOPELESS_SCORE && root->demand == GOMOKU_DEMAND_NOTHING &&
            is_far(worker, root->pass.chosen_line.cells[0]));
}

void gomoku_root_resist(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    const gomoku_position *position = &worker->position;
    gomoku_ranked *ranked = worker->move_stack;
    for (int index = 0; index < root->count; index++)
        ranked[index] =
            gomoku_rank(root->cells[index], gomoku_pattern_prior(position, root->cells[index]));
    int best = GOMOKU_MOVE_NONE;
    for (int index = 0; index < root->count; index++) {
        int cell = gomoku_ranked_cell(gomoku_ranked_select(ranked + index, root->count - index));
        bool is_natural =
            index < NATURAL_MOVES ||
            gomoku_position_threat(position, cell, position->turn) >= GOMOKU_THREAT_FOUR;
        if (is_natural && (best == GOMOKU_MOVE_NONE || root->scores[cell] > root->scores[best]))
            best = cell;
    }
    if (best == root->pass.chosen_line.cells[0])
        return;
    root->pass.chosen_line = (gomoku_line){1, {(gomoku_cell)best}};
    if (!gomoku_is_loss(root->pass.chosen_score))
        root->pass.chosen_score = gomoku_min(root->pass.chosen_score, -GOMOKU_LIKELY_WIN);
}
