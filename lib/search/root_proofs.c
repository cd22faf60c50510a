/* Wins that the root has without a tree, by fours or from the table, and the ends of proven lines.
 */
#include "search/root.h"
#include "search/tuning.h"

#include <stdlib.h>

/* The first move of a win, and its length in the moves of both sides, which is 0 if there is none.
 */
typedef struct win {
    int cell, length;
} win;

/* The shortest win by fours within the limits. */
static win find_vcf(gomoku_worker *worker, int budget) {
    win shortest = {GOMOKU_MOVE_NONE, 0};
    gomoku_quick_vcf vcf = gomoku_worker_vcf(worker, GOMOKU_MOST_FOURS, budget);
    for (int length;
         vcf.most_fours >= 0 && (length = gomoku_quick_vcf_search(&worker->position, &vcf));) {
        shortest = (win){vcf.first_cell, length};
        vcf.most_fours = gomoku_min(vcf.most_fours, (length - 3) / 2) - 1;
    }
    worker->nodes += budget - vcf.budget;
    return shortest;
}

static win recall_win(const gomoku_worker *worker, uint64_t key) {
    gomoku_table_entry entry;
    if (gomoku_table_probe(&worker->search->table, key, &entry) && gomoku_entry_is_proof(&entry) &&
        entry.score > 0)
        return (win){entry.cell, GOMOKU_SCORE_WIN - entry.score};
    return (win){GOMOKU_MOVE_NONE, 0};
}

/* The quicker of the mover's win by fours and the win that an earlier search proved. */
static win find_win(gomoku_worker *worker, int vcf_budget) {
    win fours = find_vcf(worker, vcf_budget), known = recall_win(worker, worker->position.hash);
    if (known.cell >= 0 && gomoku_position_is_empty(&worker->position, known.cell) &&
        (fours.length == 0 || known.length < fours.length))
        return known;
    return fours;
}

/* The loser's next move: the block of a four, or the candidate known to hold out longest. */
static int find_resistance(gomoku_worker *worker) {
    const gomoku_position *position = &worker->position;
    const gomoku_cell_set *fives =
        gomoku_position_group(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE);
    gomoku_cell *cells = worker->scratch;
    gomoku_demand demand;
    int count = gomoku_movegen_keep_legal(position, cells, gomoku_cell_set_list(fives, cells));
    if (count == 0)
        count = gomoku_movegen_candidates(position, cells, &demand);
    int cell = GOMOKU_MOVE_NONE, longest = -1;
    for (int index = 0; index < count; index++) {
        int length = recall_win(worker, gomoku_position_hash_after(position, cells[index])).length;
        if (length > longest) {
            longest = length;
            cell = cells[index];
        }
    }
    return cell;
}

/*
 * The tree stops where a win by fours or a proof in the table starts, so the end of a proven line
 * is found again here.
 */
static void finish_line(gomoku_worker *worker, gomoku_line *line, int score) {
    gomoku_position *position = &worker->position;
    int distance = gomoku_min(GOMOKU_SCORE_WIN - abs(score), GOMOKU_MAX_PLY);
    int64_t nodes = worker->nodes;
    for (int ply = 0; ply < distance; ply++) {
        bool is_winning = (ply % 2 == 0) == (score > 0);
        int cell = ply < line->length ? line->cells[ply]
                   : is_winning       ? find_win(worker, ROOT_VCF_NODES).cell
                                      : find_resistance(worker);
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
    if (gomoku_is_win(score))
        gomoku_worker_remember_win(worker, line->cells[0], GOMOKU_SCORE_WIN - score);
    if (gomoku_is_win(score) || gomoku_is_loss(score))
        finish_line(worker, line, score);
    gomoku_report_add(&worker->root.report, score, line);
}

bool gomoku_root_wins_at_once(gomoku_worker *worker) {
    const gomoku_search_request *request = &worker->search->request;
    int64_t room = gomoku_min64(request->budget.nodes / 2, worker->slice_end);
    win found = find_win(worker, (int)gomoku_min64(room, ROOT_VCF_NODES));
    if (found.length == 0 || !gomoku_rows_have(request->allowed_rows, found.cell))
        return false;
    worker->root.report.count = 0;
    gomoku_root_add_line(worker, gomoku_win_in(found.length),
                         &(gomoku_line){1, {(gomoku_cell)found.cell}});
    return true;
}
