/*
 * Principal variation search below the root.
 *
 * A proven score is never a guess. A node that pruned a move scores no worse than a likely loss,
 * and nothing is pruned when alpha is so low that the difference matters.
 *
 * The search stops only as it is about to enter a node. Each node above then returns without
 * changing its state, which is put by. To go on, the search descends again, and each node takes up
 * its state and repeats the call that was cut short.
 */
#include "search/tuning.h"
#include "search/worker.h"

#include <stdlib.h>
#include <string.h>

typedef gomoku_node node;

static int search(gomoku_worker *worker, int alpha, int beta, int depth, bool expects_cut);

static void extend_line(gomoku_worker *worker, int ply, int cell) {
    gomoku_line *line = &worker->frames[ply].line;
    const gomoku_line *rest = &worker->frames[ply + 1].line;
    line->cells[0] = (gomoku_cell)cell;
    line->length = gomoku_min(rest->length + 1, GOMOKU_MAX_PLY);
    memcpy(line->cells + 1, rest->cells, (size_t)(line->length - 1) * sizeof *line->cells);
}

static void play(gomoku_worker *worker, int cell) {
    uint64_t key = gomoku_position_hash_after(&worker->position, cell);
    GOMOKU_PREFETCH(gomoku_table_bucket(&worker->search->table, key));
    if (worker->evaluator->prefetch)
        worker->evaluator->prefetch(worker->evaluator, key);
    gomoku_position_play(&worker->position, cell);
}

static int remember(gomoku_worker *worker, const node *at, int score, int bound, int cell) {
    gomoku_table_store(
        &worker->search->table, worker->position.hash,
        (gomoku_table_entry){cell, gomoku_score_delayed(score, -at->ply), at->depth, bound});
    return score;
}

static int search_after_pass(gomoku_worker *worker, int alpha, int beta, int depth) {
    gomoku_position_pass(&worker->position);
    int score = -search(worker, -beta, -alpha, depth, false);
    gomoku_position_undo(&worker->position);
    return score;
}

/* The score of a win by fours, or 0. */
static int score_vcf(gomoku_worker *worker) {
    gomoku_position *position = &worker->position;
    if (gomoku_position_count(position, position->turn, GOMOKU_THREAT_FOUR) +
            gomoku_position_count(position, position->turn, GOMOKU_THREAT_FOUR_THREE) ==
        0)
        return 0;
    gomoku_quick_vcf vcf = gomoku_worker_vcf(worker, LEAF_VCF_FOURS, LEAF_VCF_NODES);
    int length = gomoku_quick_vcf_search(position, &vcf);
    worker->nodes += LEAF_VCF_NODES - vcf.budget;
    return length > 0 ? gomoku_win_in(position->ply_count + length) : 0;
}

/* A forced block costs no depth, and is searched even past the horizon. */
static int search_blocks(gomoku_worker *worker, node *at) {
    gomoku_position *position = &worker->position;
    gomoku_cell blocks[4];
    int count =
        gomoku_movegen_keep_legal(position, blocks, gomoku_movegen_blocks(position, blocks));
    for (; at->trial.number < count && at->best < at->beta; at->trial.number++) {
        play(worker, blocks[at->trial.number]);
        int score = -search(worker, -at->beta, -gomoku_max(at->alpha, at->best), at->depth,
                            !at->principal && !at->expects_cut);
        gomoku_position_undo(position);
        if (worker->stopped)
            break;
        if (score > at->best) {
            at->best = score;
            if (at->principal)
                extend_line(worker, at->ply, blocks[at->trial.number]);
        }
    }
    return at->best;
}

/* The depth that a move uses up. Lines go deeper where the priors leave little doubt. */
static int cost_of(const node *at, int threat) {
    if (at->threatened)
        return threat >= GOMOKU_THREAT_FOUR ? FOUR_COST : DEFENCE_COST;
    int cost = threat >= GOMOKU_THREAT_FOUR    ? FOUR_COST
               : threat >= GOMOKU_THREAT_THREE ? THREE_COST
                                               : QUIET_COST;
    return gomoku_max(cost + (at->picker.doubt - USUAL_DOUBT) * DOUBT_COST / 16, LEAST_COST);
}

/* Late move reductions. */
static int reduction_for(const node *at, int threat, int number, int merit_lost) {
    int reduction = gomoku_log2_sixteenths(at->depth / PLY + 1) * gomoku_log2_sixteenths(number) *
                        LATE_REDUCTION / 256 +
                    merit_lost * PRIOR_REDUCTION / GOMOKU_PRIOR_PER_LOGIT;
    reduction += at->deficit * DEFICIT_REDUCTION / GOMOKU_SCORE_PER_LOGIT;
    reduction += at->expects_cut ? CUT_NODE_REDUCTION : 0;
    reduction -= at->principal ? PRINCIPAL_EXTENSION : 0;
    reduction -= threat >= GOMOKU_THREAT_THREE ? FORCING_EXTENSION : 0;
    return gomoku_max(reduction, 0);
}

/* The table's move is extended, but always uses up some depth. */
static int depth_after(const node *at, int cell, int threat) {
    int depth = at->depth - cost_of(at, threat);
    if (cell == at->table_cell && at->depth > ADJUSTED_DEPTH)
        return gomoku_min(depth + TABLE_EXTENSION, at->depth - LEAST_EXTENDED_COST);
    return depth;
}

/* Later moves get a reduced null-window search, and more only if they surprise. */
static gomoku_trial plan_trial(const gomoku_position *position, const node *at, int cell,
                               int number, int merit_lost) {
    int threat = gomoku_position_threat(position, cell, position->turn);
    gomoku_trial trial = {cell, number, depth_after(at, cell, threat),
                          number > 1 ? reduction_for(at, threat, number, merit_lost) : 0,
                          GOMOKU_ATTEMPT_NULL_WINDOW};
    if (trial.reduction > 0 && trial.depth > 0)
        trial.attempt = GOMOKU_ATTEMPT_REDUCED;
    else if (number == 1 && at->principal)
        trial.attempt = GOMOKU_ATTEMPT_FULL;
    return trial;
}

/* Gives the node's trial the attempts that it earns. A stop leaves it at the one cut short. */
static int search_trial(gomoku_worker *worker, node *at) {
    gomoku_trial *trial = &at->trial;
    int alpha = at->alpha, score = alpha;
    play(worker, trial->cell);
    if (trial->attempt == GOMOKU_ATTEMPT_REDUCED) {
        int depth = gomoku_max(trial->depth - trial->reduction, 0);
        score = -search(worker, -alpha - 1, -alpha, depth, true);
        if (!worker->stopped && score > alpha)
            trial->attempt = GOMOKU_ATTEMPT_NULL_WINDOW;
    }
    if (trial->attempt == GOMOKU_ATTEMPT_NULL_WINDOW) {
        score =
            -search(worker, -alpha - 1, -alpha, trial->depth, at->principal || !at->expects_cut);
        if (!worker->stopped && score > alpha && score < at->beta)
            trial->attempt = GOMOKU_ATTEMPT_FULL;
    }
    if (trial->attempt == GOMOKU_ATTEMPT_FULL)
        score = -search(worker, -at->beta, -alpha, trial->depth, false);
    gomoku_position_undo(&worker->position);
    return score;
}

int gomoku_search_root_move(gomoku_worker *worker, int cell, int number, int alpha, int beta,
                            int depth) {
    const gomoku_position *position = &worker->position;
    node at = {alpha,
               beta,
               depth * PLY,
               0,
               .principal = true,
               .table_cell = GOMOKU_MOVE_NONE,
               .picker.doubt = USUAL_DOUBT};
    if (worker->waiting_count > 0) {
        at = worker->waiting[--worker->waiting_count];
    } else {
        at.trial = plan_trial(position, &at, cell, number, number * ROOT_MERIT_STEP);
        worker->frames[1].line.length = 0;
    }
    bool is_five = gomoku_position_threat(position, cell, position->turn) == GOMOKU_THREAT_FIVE;
    int score = is_five ? gomoku_win_in(1) : search_trial(worker, &at);
    if (worker->stopped)
        worker->waiting[worker->waiting_count++] = at;
    else
        extend_line(worker, 0, cell);
    return score;
}

/* Late move pruning, by a move's number and by its merit. */
static bool is_too_late(const node *at, int number) {
    if (at->alpha < -GOMOKU_MAX_STATIC_VALUE || number == 1)
        return false;
    int most = LATE_MOVES + at->depth * at->depth * LATE_MOVES_GROWTH / (4 * PLY * PLY);
    if (at->best < -GOMOKU_MAX_STATIC_VALUE)
        return number > most + DESPERATE_MOVES;
    int gap = PRIOR_GAP + at->depth * PRIOR_GAP_PER_PLY / PLY +
              (at->principal ? PRINCIPAL_GAP : 0) -
              at->deficit * DEFICIT_GAP / GOMOKU_SCORE_PER_LOGIT;
    return number > most || at->picker.merit_lost > gap;
}

/* The next move worth trying. If some are left untried, the best score stops being a proof. */
static int next_move(gomoku_worker *worker, node *at, int number) {
    gomoku_picker *picker = &at->picker;
    int cell = gomoku_picker_next(picker);
    bool untried = cell == GOMOKU_MOVE_NONE && gomoku_picker_has_far_moves(picker) && number > 1;
    if (untried && gomoku_is_loss(at->best) && at->alpha < -GOMOKU_MAX_STATIC_VALUE) {
        gomoku_picker_add_far_moves(picker, worker);
        return gomoku_picker_next(picker);
    }
    if (!untried && (cell == GOMOKU_MOVE_NONE || !is_too_late(at, number)))
        return cell;
    at->best = gomoku_max(at->best, -GOMOKU_LIKELY_WIN);
    return GOMOKU_MOVE_NONE;
}

/* Searches the node's trial. Returns false if that ends the node. */
static bool try_move(gomoku_worker *worker, node *at) {
    int score = search_trial(worker, at);
    if (worker->stopped)
        return false;
    at->best = gomoku_max(at->best, score);
    if (score > at->alpha) {
        at->alpha = score;
        at->best_cell = at->trial.cell;
        /* Once a move has raised alpha, the rest are less likely to. */
        if (score < at->beta && at->depth > ADJUSTED_DEPTH && gomoku_is_undecided(score))
            at->depth -= RAISED_ALPHA_REDUCTION;
        if (at->principal)
            extend_line(worker, at->ply, at->trial.cell);
    }
    return score < at->beta;
}

/*
 * As in ABDADA, a move that another worker is searching goes last, when the table may hold its
 * score. The first move keeps its place if it is likely to decide the node. A search with helpers
 * never pauses, so the moves put off need not outlive the call.
 */
static void try_moves(gomoku_worker *worker, node *at) {
    gomoku_team *team = &worker->search->team;
    bool shares = worker->search->has_helpers && at->depth >= SHARING_DEPTH;
    bool first_decides = at->principal || at->expects_cut;
    gomoku_trial put_off[MOST_PUT_OFF];
    int put_off_count = 0;
    bool open = at->trial.attempt == GOMOKU_ATTEMPT_NONE || try_move(worker, at);
    for (int number = at->trial.number + 1; open; number++) {
        int cell = next_move(worker, at, number);
        if (cell == GOMOKU_MOVE_NONE)
            break;
        at->trial = plan_trial(&worker->position, at, cell, number, at->picker.merit_lost);
        uint64_t key = shares ? gomoku_position_hash_after(&worker->position, cell) : 0;
        bool claimed = shares && gomoku_team_claim(team, key);
        bool can_wait = number > 1 || !first_decides;
        if (shares && !claimed && can_wait && put_off_count < MOST_PUT_OFF) {
            put_off[put_off_count++] = at->trial;
            continue;
        }
        open = try_move(worker, at);
        if (claimed)
            gomoku_team_release(team, key);
    }
    for (int index = 0; open && index < put_off_count; index++) {
        at->trial = put_off[index];
        open = try_move(worker, at);
    }
}

static void open_moves(gomoku_worker *worker, node *at) {
    /* Internal iterative reduction. */
    if (at->table_cell == GOMOKU_MOVE_NONE && at->depth >= UNGUIDED_DEPTH)
        at->depth -= UNGUIDED_REDUCTION;
    gomoku_cell *killers = worker->frames[at->ply + 2].killers;
    killers[0] = killers[1] = GOMOKU_MOVE_NONE;
    gomoku_picker_open(&at->picker, worker, at->table_cell);
    at->best = -GOMOKU_INFINITE_SCORE;
    at->best_cell = GOMOKU_MOVE_NONE;
    at->phase = GOMOKU_PHASE_MOVES;
}

static int search_forced_pass(gomoku_worker *worker, node *at) {
    at->phase = GOMOKU_PHASE_FORCED_PASS;
    return search_after_pass(worker, at->alpha, at->beta, at->depth - PLY);
}

static int search_moves(gomoku_worker *worker, node *at) {
    try_moves(worker, at);
    if (worker->stopped)
        return 0;
    int best = at->best, best_cell = at->best_cell;
    if (best >= at->beta && best_cell != GOMOKU_MOVE_NONE)
        gomoku_picker_reward(&at->picker, worker, best_cell, at->depth);
    gomoku_picker_close(&at->picker, worker);

    /* With no candidate, either the open four cannot be stopped or every point is forbidden. */
    if (best == -GOMOKU_INFINITE_SCORE)
        return at->picker.demand == GOMOKU_DEMAND_DEFENCE ? -gomoku_win_in(at->ply + 4)
                                                          : search_forced_pass(worker, at);
    int bound = best >= at->beta                ? GOMOKU_BOUND_LOWER
                : best_cell != GOMOKU_MOVE_NONE ? GOMOKU_BOUND_EXACT
                                                : GOMOKU_BOUND_UPPER;
    return remember(worker, at, best, bound, best_cell);
}

/* Null move pruning: the mover may stand so well that even a pass would hold beta. */
static int search_null_move(gomoku_worker *worker, node *at) {
    int depth = at->depth - NULL_MOVE_REDUCTION - at->depth / 4;
    if (search_after_pass(worker, at->beta - 1, at->beta, depth) >= at->beta || worker->stopped)
        return at->beta;
    open_moves(worker, at);
    return search_moves(worker, at);
}

static bool may_try_null_move(const gomoku_worker *worker, const node *at, int value) {
    return !at->threatened && value - NULL_MOVE_MARGIN >= at->beta &&
           at->depth >= NULL_MOVE_DEPTH && !worker->evaluator->needs_real_play &&
           worker->position.plies[at->ply - 1].cell != GOMOKU_MOVE_PASS;
}

static bool settles(const gomoku_table_entry *entry, const node *at) {
    if (gomoku_entry_is_proof(entry))
        return true;
    return entry->depth >= at->depth && !at->principal &&
           (((entry->bound & GOMOKU_BOUND_LOWER) && entry->score >= at->beta) ||
            ((entry->bound & GOMOKU_BOUND_UPPER) && entry->score <= at->alpha));
}

/* A search's score is a better guess than the static value, on the side that it bounds. */
static int best_guess(const gomoku_table_entry *entry, int value) {
    int side = entry->score > value ? GOMOKU_BOUND_LOWER : GOMOKU_BOUND_UPPER;
    return (entry->bound & side) && gomoku_is_undecided(entry->score) ? entry->score : value;
}

/* Past the horizon the mover can stand on the static value, or win by fours. */
static int search_leaf(gomoku_worker *worker, const node *at, bool lacks_vcf) {
    int value = gomoku_worker_evaluate(worker);
    if (value >= at->beta && !lacks_vcf)
        return value;
    int win = lacks_vcf ? 0 : score_vcf(worker);
    return win ? win : remember(worker, at, value, GOMOKU_BOUND_EXACT, GOMOKU_MOVE_NONE);
}

/* The evaluator's swing, drawn a little towards the usual one. */
static int tempered(int swing) {
    return gomoku_max(GOMOKU_USUAL_SWING + (swing - GOMOKU_USUAL_SWING) * SWING_PERCENT / 100,
                      GOMOKU_LEAST_SWING);
}

/*
 * Razoring and reverse futility pruning, with margins in proportion to the swing. If the static
 * value says enough, `score` is the node's.
 */
static bool can_skip_moves(const node *at, int value, int swing, int *score) {
    if (value <= at->alpha) {
        int margin =
            RAZOR_MARGIN + RAZOR_GROWTH * at->depth / PLY + (at->threatened ? THREAT_RAZOR : 0);
        *score = value;
        return at->depth <= RAZOR_DEPTH && value + margin * swing / GOMOKU_USUAL_SWING <= at->alpha;
    }
    int margin =
        STAND_MARGIN + STAND_GROWTH * at->depth / PLY + (at->threatened ? THREAT_MARGIN : 0);
    *score = (value + at->beta) / 2;
    return at->depth <= STAND_DEPTH && value - margin * swing / GOMOKU_USUAL_SWING >= at->beta;
}

/* Quiescence by uncertainty: whether a search may well take the static value across alpha. */
static bool is_too_sharp_for_leaf(gomoku_worker *worker, const node *at) {
    if (at->depth <= -SHARP_HORIZON || !gomoku_is_undecided(at->alpha))
        return false;
    gomoku_swing swings = worker->evaluator->swing(worker->evaluator, &worker->position);
    if (gomoku_max(swings.rise, swings.fall) <= SHARP_SWING)
        return false;
    int lead = gomoku_worker_evaluate(worker) - at->alpha;
    int swing = lead <= 0 ? swings.rise : swings.fall;
    return swing > SHARP_SWING && abs(lead) < swing;
}

/* Enters a node where neither side can win at once. */
static int enter_open_node(gomoku_worker *worker, node *at) {
    gomoku_position *position = &worker->position;
    gomoku_table_entry entry = {GOMOKU_MOVE_NONE, 0, 0, 0};
    bool known = gomoku_table_probe(&worker->search->table, position->hash, &entry);
    entry.score = gomoku_score_delayed(entry.score, at->ply);
    if (settles(&entry, at))
        return entry.score;
    if (entry.cell != GOMOKU_MOVE_NONE && gomoku_position_is_empty(position, entry.cell))
        at->table_cell = entry.cell;

    /* A node is stored only after its fours have been tried. */
    bool lacks_vcf = known && !gomoku_is_win(entry.score);
    at->threatened = at->depth > -THREAT_HORIZON &&
                     gomoku_movegen_find_open_four(position, gomoku_opponent(position->turn)) !=
                         GOMOKU_MOVE_NONE;
    if (at->depth <= 0 && (at->threatened || is_too_sharp_for_leaf(worker, at)))
        at->depth = 1;
    if (at->depth <= 0 ||
        worker->move_stack_used + position->empty_count > GOMOKU_MOVE_STACK_SIZE) {
        at->depth = 0;
        return search_leaf(worker, at, lacks_vcf);
    }
    int score = lacks_vcf ? 0 : score_vcf(worker);
    if (score)
        return score;

    if (!at->principal && gomoku_is_undecided(at->alpha) && gomoku_is_undecided(at->beta)) {
        int value = best_guess(&entry, gomoku_worker_evaluate(worker));
        gomoku_swing swings = worker->evaluator->swing(worker->evaluator, position);
        int swing = tempered(value <= at->alpha ? swings.rise : swings.fall);
        if (can_skip_moves(at, value, swing, &score))
            return score;
        at->deficit = gomoku_clamp((at->alpha - value) * GOMOKU_USUAL_SWING / swing, -MOST_DEFICIT,
                                   MOST_DEFICIT);
        if (may_try_null_move(worker, at, value)) {
            at->phase = GOMOKU_PHASE_NULL_MOVE;
            return 0;
        }
    }
    open_moves(worker, at);
    return 0;
}

/* Returns the node's score if that needs no child, and otherwise gives the node a phase. */
static int enter_node(gomoku_worker *worker, node *at) {
    const gomoku_position *position = &worker->position;
    int ply = at->ply, mover = position->turn;
    worker->nodes++;
    worker->frames[ply].line.length = 0;
    if (gomoku_position_count(position, mover, GOMOKU_THREAT_FIVE) > 0)
        return gomoku_win_in(ply + 1);
    if (ply >= GOMOKU_MAX_PLY - 1 || gomoku_position_is_dead(position))
        return 0;
    if (gomoku_position_count(position, gomoku_opponent(mover), GOMOKU_THREAT_FIVE) > 0) {
        at->phase = GOMOKU_PHASE_BLOCKS;
        return at->best = -gomoku_win_in(ply + 2);
    }
    if (gomoku_movegen_find_open_four(position, mover) != GOMOKU_MOVE_NONE)
        return gomoku_win_in(ply + 3);
    /* Mate distance pruning: from here no win is quicker than three moves, and no loss than four.
     */
    if (at->alpha >= gomoku_win_in(ply + 3))
        return at->alpha;
    if (at->beta <= -gomoku_win_in(ply + 4))
        return at->beta;
    return enter_open_node(worker, at);
}

static int search_children(gomoku_worker *worker, node *at) {
    switch (at->phase) {
    case GOMOKU_PHASE_BLOCKS:
        return search_blocks(worker, at);
    case GOMOKU_PHASE_NULL_MOVE:
        return search_null_move(worker, at);
    case GOMOKU_PHASE_FORCED_PASS:
        return search_forced_pass(worker, at);
    default:
        return search_moves(worker, at);
    }
}

static int search(gomoku_worker *worker, int alpha, int beta, int depth, bool expects_cut) {
    node at = {alpha,
               beta,
               depth,
               worker->position.ply_count,
               beta - alpha > 1,
               expects_cut,
               .table_cell = GOMOKU_MOVE_NONE};
    if (worker->waiting_count > 0) {
        at = worker->waiting[--worker->waiting_count];
    } else {
        if (worker->nodes >= worker->next_check)
            gomoku_worker_check_limits(worker);
        int score = worker->stopped ? 0 : enter_node(worker, &at);
        if (at.phase == GOMOKU_PHASE_SETTLED)
            return score;
    }
    int score = search_children(worker, &at);
    if (worker->stopped)
        worker->waiting[worker->waiting_count++] = at;
    return score;
}
