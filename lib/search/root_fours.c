/* Wins by fours at the root, and at the end of its lines. */
#include "movegen/quick_vcf.h"
#include "search/root.h"
#include "search/tuning.h"

/* The next move of the shortest win by fours within the limits, and that win's length or 0. */
static int find_vcf(gomoku_worker *worker, int budget, int *cell) {
    int length = 0;
    gomoku_quick_vcf vcf = {worker->search->request.budget.most_fours, budget, GOMOKU_MOVE_NONE};
    for (int found;
         vcf.most_fours >= 0 && (found = gomoku_quick_vcf_search(&worker->position, &vcf));) {
        length = found;
        *cell = vcf.first_cell;
        vcf.most_fours = gomoku_min(vcf.most_fours, (length - 3) / 2) - 1;
    }
    worker->nodes += budget - vcf.budget;
    return length;
}

/* The next move on the way to the five: the winner's four, or the loser's block. */
static int next_forcing_cell(gomoku_worker *worker, bool winning) {
    const gomoku_position *position = &worker->position;
    int cell = GOMOKU_MOVE_NONE;
    if (winning) {
        find_vcf(worker, ROOT_VCF_NODES, &cell);
        return cell;
    }
    const gomoku_cell_set *fives =
        gomoku_position_group(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE);
    int count = gomoku_cell_set_list(fives, worker->scratch);
    return gomoku_movegen_keep_legal(position, worker->scratch, count) ? worker->scratch[0] : cell;
}

/* The tree stops where a win by fours starts, so the end of a proven line is found again here. */
static void finish_line(gomoku_worker *worker, gomoku_line *line, int score) {
    gomoku_position *position = &worker->position;
    int distance = gomoku_min(GOMOKU_SCORE_WIN - (score < 0 ? -score : score), GOMOKU_MAX_PLY);
    int64_t nodes = worker->nodes;
    for (int ply = 0; ply < distance; ply++) {
        int cell = ply < line->length ? line->cells[ply]
                                      : next_forcing_cell(worker, (ply % 2 == 0) == (score > 0));
        if (cell < 0)
            break;
        line->cells[ply] = (gomoku_cell)cell;
        line->length = gomoku_max(line->length, ply + 1);
        if (gomoku_position_threat(position, cell, position->turn) == GOMOKU_THREAT_FIVE)
            break;
        gomoku_position_play(position, cell);
    }
    while (position->ply_count > 0)
        gomoku_position_undo(position);
    worker->nodes = nodes;
}

void gomoku_root_add_line(gomoku_worker *worker, int score, gomoku_line *line) {
    if (gomoku_is_win(score) || gomoku_is_loss(score))
        finish_line(worker, line, score);
    gomoku_report_add(&worker->root.report, score, line);
}

bool gomoku_root_wins_at_once(gomoku_worker *worker) {
    gomoku_root *root = &worker->root;
    int64_t room = gomoku_min64(worker->search->request.budget.nodes / 2, worker->slice_end);
    int budget = (int)gomoku_min64(room, ROOT_VCF_NODES);
    int cell = GOMOKU_MOVE_NONE, length = find_vcf(worker, budget, &cell);
    if (length == 0 || !gomoku_rows_have(worker->search->request.allowed_rows, cell))
        return false;
    root->report.count = 0;
    gomoku_root_add_line(worker, gomoku_win_in(length), &(gomoku_line){1, {(gomoku_cell)cell}});
    return true;
}
