#include "threat/vct.h"

int gomoku_vct_glance(gomoku_vct *vct, int attacker, int length, gomoku_zone *spoilers) {
    gomoku_vcf_request request = {.attacker = attacker,
                                  .pruned = true,
                                  .nodes = GOMOKU_VCT_GLANCE_NODES,
                                  .spoilers = spoilers};
    /* One four, then two: a short line has few spoilers. */
    for (request.length = 3; spoilers && request.length <= 5 && request.length < length;
         request.length += 2) {
        int found = gomoku_vcf_search(&vct->vcf, &request);
        if (found)
            return found;
    }
    request.length = length;
    return gomoku_vcf_search(&vct->vcf, &request);
}

void gomoku_vct_add_blocks(gomoku_vct *vct, gomoku_vct_node *node) {
    gomoku_field *field = &vct->field;
    for (int i = 0; i < field->blocks.count; i++)
        if (gomoku_lines_is_legal(&field->lines, field->blocks.spots[i], field->turn))
            gomoku_vct_add_edge(node, field->blocks.spots[i], 1, 1, 0);
}

void gomoku_vct_postpone(gomoku_vct_node *node, uint32_t proof, uint32_t disproof) {
    gomoku_vct_add_edge(node, GOMOKU_WIDEN_SPOT, proof, disproof, 0);
    node->entry.stage++;
}

static uint32_t capped(uint64_t number, uint32_t most) {
    return number < most ? (uint32_t)number : most;
}

/* A node's numbers, the edge to follow, and how far to follow it. */
typedef struct choice {
    gomoku_numbers numbers, bounds;
    int index;
} choice;

/* The two least of some numbers, and where the least is. */
typedef struct ranking {
    uint32_t least, second;
    int index;
} ranking;

static inline void rank(ranking *ranks, uint32_t number, int index) {
    if (number < ranks->least)
        *ranks = (ranking){number, ranks->least, index};
    else if (number < ranks->second)
        ranks->second = number;
}

static uint32_t bound_of_best(const ranking *ranks, int patience, uint32_t bound) {
    return capped((uint64_t)ranks->second * (uint64_t)patience / 8 + 1, bound);
}

static choice choose_attack(const gomoku_vct_node *node, gomoku_numbers bounds) {
    ranking ranks = {UINT32_MAX, UINT32_MAX, 0};
    uint64_t sum = 0;
    for (int i = 0; i < node->entry.edge_count; i++) {
        rank(&ranks, node->edges[i].numbers.proof + node->edges[i].cost, i);
        sum += node->edges[i].numbers.disproof;
    }
    gomoku_numbers best = node->edges[ranks.index].numbers;
    gomoku_numbers numbers = {capped(ranks.least, GOMOKU_INFINITE - 1),
                              capped(sum, GOMOKU_INFINITE - 1)};
    return (choice){
        numbers,
        {best.proof + bound_of_best(&ranks, GOMOKU_ATTACK_PATIENCE, bounds.proof) - numbers.proof,
         best.disproof + bounds.disproof - numbers.disproof},
        ranks.index};
}

static choice choose_defence(const gomoku_vct_node *node, gomoku_numbers bounds) {
    ranking ranks = {UINT32_MAX, UINT32_MAX, 0};
    uint64_t sum = 0;
    for (int i = 0; i < node->entry.edge_count; i++) {
        rank(&ranks, node->edges[i].numbers.disproof, i);
        sum += node->edges[i].numbers.proof;
    }
    gomoku_numbers numbers = {capped(sum, GOMOKU_INFINITE - 1), ranks.least};
    return (choice){numbers,
                    {node->edges[ranks.index].numbers.proof + bounds.proof - numbers.proof,
                     bound_of_best(&ranks, GOMOKU_DEFENCE_PATIENCE, bounds.disproof)},
                    ranks.index};
}

static void remove_edge(gomoku_vct_node *node, int index) {
    node->edges[index] = node->edges[--node->entry.edge_count];
}

static void widen(gomoku_vct *vct, gomoku_vct_node *node) {
    if (vct->field.turn == vct->attacker)
        gomoku_vct_widen_attack(vct, node);
    else
        gomoku_vct_widen_defence(vct, node);
    if (vct->field.hash != vct->field.barred_hash)
        return;
    for (int index = node->entry.edge_count - 1; index >= 0; index--)
        if (gomoku_field_bars(&vct->field, node->edges[index].spot))
            remove_edge(node, index);
}

/* Takes over what the table knows, if that holds for this node's limit. */
static bool recall(const gomoku_vct *vct, gomoku_vct_node *node) {
    const gomoku_proof_entry *known = gomoku_proof_table_find(&vct->table, node->entry.hash);
    if (!known)
        return false;
    int limit = node->entry.limit;
    bool holds;
    if (known->state == GOMOKU_PROOF_WON)
        holds = known->length <= limit;
    else if (known->state == GOMOKU_PROOF_FAILED)
        holds = known->limit >= limit;
    else
        holds =
            known->limit == limit && gomoku_proof_table_read_edges(&vct->table, known, node->edges);
    if (holds)
        node->entry = *known;
    return holds;
}

static bool is_won(const gomoku_vct *vct, uint64_t hash) {
    const gomoku_proof_entry *known = gomoku_proof_table_find(&vct->table, hash);
    return known && known->state == GOMOKU_PROOF_WON;
}

/* The twin of the position after a move, which has been played. */
static uint64_t next_twin(const gomoku_vct *vct, const gomoku_vct_node *node, int spot,
                          bool was_forced) {
    const gomoku_field *field = &vct->field;
    int defender = gomoku_opponent(vct->attacker);
    if (field->turn == defender) {
        /* A counter-four and its block often change nothing. */
        if (was_forced && !node->twin && node->last_defence != GOMOKU_NO_SPOT)
            return gomoku_move_key(node->last_defence, defender) ^
                   gomoku_move_key(spot, vct->attacker);
        return node->twin;
    }
    if (node->twin && is_won(vct, field->hash ^ node->twin))
        return node->twin;
    if (gomoku_field_is_forced(field) || node->entry.spot == GOMOKU_NO_SPOT)
        return 0;
    return gomoku_move_key(spot, defender) ^ gomoku_move_key(node->entry.spot, defender);
}

static gomoku_numbers search_node(gomoku_vct *vct, gomoku_vct_node *node, gomoku_numbers bounds);

static void follow(gomoku_vct *vct, gomoku_vct_node *node, int index, gomoku_numbers bounds) {
    gomoku_field *field = &vct->field;
    bool attacking = field->turn == vct->attacker, was_forced = gomoku_field_is_forced(field);
    int spot = node->edges[index].spot;
    gomoku_proof_table_prefetch(&vct->table, field->hash ^ gomoku_move_key(spot, field->turn));
    gomoku_field_step step = gomoku_field_play(field, spot);
    gomoku_vct_node child = {.entry = {.limit = (uint16_t)gomoku_next_limit(node->entry.limit)},
                             .edges = node->edges + node->entry.edge_count,
                             .twin = next_twin(vct, node, spot, was_forced),
                             .last_attack = attacking && !was_forced ? spot : node->last_attack,
                             .last_defence = attacking ? node->last_defence : spot};
    node->edges[index].numbers = search_node(vct, &child, bounds);
    gomoku_field_undo(field, &step);

    if (child.entry.state == GOMOKU_PROOF_OPEN)
        return;
    bool won = child.entry.state == GOMOKU_PROOF_WON;
    remove_edge(node, index);
    if (won)
        gomoku_vct_note_win(node, spot, child.entry.length + 1);
    if (won == attacking)
        node->entry.state = child.entry.state;
}

static gomoku_numbers search_node(gomoku_vct *vct, gomoku_vct_node *node, gomoku_numbers bounds) {
    gomoku_proof_entry *entry = &node->entry;
    bool attacking = vct->field.turn == vct->attacker;
    gomoku_numbers numbers = {1, 1};
    int64_t first_node = vct->budget.nodes;
    if (node->edges + GOMOKU_MOST_EDGES > vct->edges + GOMOKU_EDGE_STACK_SIZE)
        vct->budget.spent = true; /* out of memory */
    if (!gomoku_budget_take(&vct->budget))
        return numbers;
    entry->hash = vct->field.hash;
    entry->spot = GOMOKU_NO_SPOT;
    if (!recall(vct, node))
        widen(vct, node);
    else if (entry->state != GOMOKU_PROOF_OPEN)
        return numbers;

    while (entry->state == GOMOKU_PROOF_OPEN) {
        if (entry->edge_count == 0) {
            entry->state = attacking ? GOMOKU_PROOF_FAILED : GOMOKU_PROOF_WON;
            break;
        }
        choice next = attacking ? choose_attack(node, bounds) : choose_defence(node, bounds);
        numbers = next.numbers;
        if (numbers.proof >= bounds.proof || numbers.disproof >= bounds.disproof ||
            vct->budget.spent)
            break;
        if (node->edges[next.index].spot == GOMOKU_WIDEN_SPOT) {
            remove_edge(node, next.index);
            widen(vct, node);
        } else {
            follow(vct, node, next.index, next.bounds);
        }
    }
    entry->work = capped(entry->work + (uint64_t)(vct->budget.nodes - first_node), UINT32_MAX);
    gomoku_proof_table_store(&vct->table, entry, node->edges);
    return numbers;
}

gomoku_proof_entry gomoku_vct_search(gomoku_vct *vct, int limit, uint64_t twin) {
    gomoku_vct_node root = {.entry = {.limit = (uint16_t)limit},
                            .edges = vct->edges,
                            .twin = twin,
                            .last_attack = GOMOKU_NO_SPOT,
                            .last_defence = GOMOKU_NO_SPOT};
    search_node(vct, &root, (gomoku_numbers){GOMOKU_INFINITE, GOMOKU_INFINITE});
    return root.entry;
}
