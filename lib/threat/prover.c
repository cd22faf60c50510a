#include "threat/prover.h"

#include <string.h>

/* For each entry of the proof table, the ring has this many edges, and the VCF table slots. */
enum { EDGES_PER_ENTRY = 4, SLOTS_PER_ENTRY = 4, LEAST_ENTRIES = 1024, TABLE_ALIGNMENT = 128 };

static size_t tables_size(size_t entries) {
    return TABLE_ALIGNMENT +
           entries * (sizeof(gomoku_proof_entry) + EDGES_PER_ENTRY * sizeof(gomoku_edge) +
                      SLOTS_PER_ENTRY * sizeof(uint64_t));
}

static size_t entries_within(size_t size) {
    size_t entries = LEAST_ENTRIES;
    while (tables_size(entries) <= size / 2)
        entries *= 2;
    return entries;
}

size_t gomoku_prover_least_tables(void) {
    return tables_size(LEAST_ENTRIES);
}

size_t gomoku_prover_tables_size(size_t size) {
    return tables_size(entries_within(size));
}

void gomoku_prover_init(gomoku_prover *prover, void *tables, size_t size) {
    gomoku_vct *vct = &prover->vct;
    size_t count = entries_within(size);
    void *aligned = (char *)tables + (TABLE_ALIGNMENT - (uintptr_t)tables % TABLE_ALIGNMENT);
    gomoku_proof_entry *entries = aligned;
    uint64_t *slots = (uint64_t *)(entries + count);
    vct->table = (gomoku_proof_table){.entries = entries,
                                      .capacity = count,
                                      .ring = (gomoku_edge *)(slots + count * SLOTS_PER_ENTRY),
                                      .ring_size = count * EDGES_PER_ENTRY};
    memset(&vct->field, 0, sizeof vct->field);
    gomoku_lines_init(&vct->field.lines);
    gomoku_vcf_init(&vct->vcf, &vct->field, &vct->budget, slots, count * SLOTS_PER_ENTRY);
}

void gomoku_prover_reset(gomoku_prover *prover, int attacker, int threat_depth) {
    gomoku_vct *vct = &prover->vct;
    vct->attacker = attacker;
    bool unlimited = threat_depth == GOMOKU_NO_LIMIT || threat_depth > GOMOKU_MAX_POINTS;
    vct->threat_length = unlimited ? GOMOKU_ANY_LENGTH : 2 * threat_depth + 1;
    prover->fours_only = threat_depth == 0;
    gomoku_vcf_clear(&vct->vcf);
    gomoku_proof_table_clear(&vct->table);
}

void gomoku_prover_bar(gomoku_prover *prover, const gomoku_board *board, const gomoku_zone *spots) {
    gomoku_field *field = &prover->vct.field;
    gomoku_field_load(field, board, prover->vct.attacker);
    field->barred = *spots;
    field->barred_hash = field->hash;
}

gomoku_finding gomoku_prover_find_vcf(gomoku_vct *vct, int limit) {
    gomoku_vcf_request request = {.attacker = vct->attacker,
                                  .length = limit,
                                  .pruned = true,
                                  .nodes = GOMOKU_VCF_FIRST_PASS_NODES};
    int length = gomoku_vcf_search(&vct->vcf, &request);
    if (!length && vct->vcf.incomplete) {
        request.pruned = false;
        request.nodes = INT64_MAX;
        length = gomoku_vcf_search(&vct->vcf, &request);
    }
    if (length)
        return (gomoku_finding){GOMOKU_ANSWER_WIN, length, vct->vcf.line[0], true};
    return (gomoku_finding){.answer =
                                vct->vcf.incomplete ? GOMOKU_ANSWER_UNKNOWN : GOMOKU_ANSWER_NONE};
}

gomoku_finding gomoku_prover_find(gomoku_prover *prover, int limit, uint64_t twin) {
    if (limit < 1)
        return (gomoku_finding){.answer = GOMOKU_ANSWER_NONE};
    if (prover->fours_only)
        return gomoku_prover_find_vcf(&prover->vct, limit);
    gomoku_proof_entry root = gomoku_vct_search(&prover->vct, limit, twin);
    if (root.state == GOMOKU_PROOF_WON && root.stage == GOMOKU_WON_BY_FOURS)
        return gomoku_prover_find_vcf(&prover->vct, root.length);
    if (root.state == GOMOKU_PROOF_WON)
        return (gomoku_finding){GOMOKU_ANSWER_WIN, root.length, root.spot, false};
    return (gomoku_finding){.answer = root.state == GOMOKU_PROOF_OPEN ? GOMOKU_ANSWER_UNKNOWN
                                                                      : GOMOKU_ANSWER_NONE};
}

static gomoku_finding find_on(gomoku_prover *prover, const gomoku_board *board, int limit,
                              uint64_t twin) {
    int five = gomoku_field_load(&prover->vct.field, board, prover->vct.attacker);
    if (five != GOMOKU_NO_SPOT && limit >= 1)
        return (gomoku_finding){GOMOKU_ANSWER_WIN, 1, five, false};
    return gomoku_prover_find(prover, limit, twin);
}

static int limit_of(int max_length) {
    return max_length == GOMOKU_NO_LIMIT || max_length > GOMOKU_MAX_POINTS ? GOMOKU_ANY_LENGTH
                                                                           : max_length;
}

/* Asks for a shorter win until there is none. */
static void shorten(gomoku_prover *prover, const gomoku_board *board, int length) {
    for (;;) {
        gomoku_finding shorter = find_on(prover, board, length - 1, 0);
        if (shorter.answer == GOMOKU_ANSWER_NONE)
            break;
        if (shorter.answer == GOMOKU_ANSWER_UNKNOWN ||
            !gomoku_prover_trace(prover, shorter, length - 1, false))
            return;
        length = shorter.length;
    }
    if (prover->line.length == length) {
        prover->is_shortest = true;
        return;
    }
    gomoku_finding win = find_on(prover, board, length, 0);
    prover->is_shortest =
        win.answer == GOMOKU_ANSWER_WIN && gomoku_prover_trace(prover, win, length, true);
}

int gomoku_prover_solve(gomoku_prover *prover, const gomoku_board *board, int max_length,
                        bool shortest) {
    prover->line.length = 0;
    prover->is_shortest = false;
    int limit = limit_of(max_length);
    gomoku_finding found = find_on(prover, board, limit, 0);
    if (found.answer != GOMOKU_ANSWER_WIN)
        return found.answer;
    if (gomoku_field_bars(&prover->vct.field, found.spot))
        return gomoku_prover_solve_past_five(prover, board, limit, shortest);
    if (!gomoku_prover_trace(prover, found, limit, false))
        return GOMOKU_ANSWER_UNKNOWN;
    if (shortest)
        shorten(prover, board, found.length);
    return GOMOKU_ANSWER_WIN;
}

static int try_defence(gomoku_prover *prover, const gomoku_board *board, int point, int limit) {
    int defender = gomoku_opponent(prover->vct.attacker);
    prover->trial = *board;
    if (gomoku_board_play(&prover->trial, point) != GOMOKU_OK ||
        prover->trial.ending == GOMOKU_ENDING_FOUL)
        return GOMOKU_NOT_A_DEFENCE;
    if (prover->trial.ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ANSWER_NONE;
    uint64_t twin = gomoku_stone_key(gomoku_spot_of_point(&board->rules, point), defender);
    return find_on(prover, &prover->trial, limit, twin).answer;
}

void gomoku_prover_defend(gomoku_prover *prover, const gomoku_board *board, int max_length) {
    gomoku_threat_budget *budget = &prover->vct.budget;
    int64_t node_limit = budget->node_limit;
    int open = gomoku_board_point_count(board);
    memset(prover->defences, GOMOKU_ANSWER_UNKNOWN, sizeof prover->defences);
    /* The moves take turns with growing shares, so that a hard one does not starve the others. */
    for (int round = 0; open > 0 && (round == 0 || !budget->spent); round++) {
        int64_t nodes_before = budget->nodes;
        for (int point = 0; point < gomoku_board_point_count(board); point++) {
            if (prover->defences[point] != GOMOKU_ANSWER_UNKNOWN)
                continue;
            int64_t share = gomoku_stage_nodes(round + 2);
            bool shared = !budget->spent && share < node_limit - budget->nodes;
            budget->node_limit = shared ? budget->nodes + share : node_limit;
            prover->defences[point] =
                (uint8_t)try_defence(prover, board, point, limit_of(max_length));
            open -= prover->defences[point] != GOMOKU_ANSWER_UNKNOWN;
            if (shared && budget->nodes >= budget->node_limit)
                budget->spent = false;
        }
        if (budget->nodes == nodes_before)
            break;
    }
    budget->node_limit = node_limit;
}
