/* The attacker's moves in a VCT, stage by stage. */
#include "threat/vct.h"

enum stage { FOURS_AND_THREES, QUIET_THREATS, EVERYTHING };

/* 16 * 2^(eighths / 8). */
static uint32_t power(int eighths) {
    static const uint8_t steps[] = {16, 17, 19, 21, 23, 25, 27, 29};
    int shifted = gomoku_clamp(eighths, -32, 95) + 32;
    return (uint32_t)steps[shifted % 8] << shifted / 8 >> 4;
}

static int difficulty(const gomoku_vct *vct, const gomoku_vct_node *node, int spot,
                      const gomoku_sight *sight) {
    const gomoku_lines *lines = &vct->field.lines;
    int defender = gomoku_opponent(vct->attacker);
    int open_threes = gomoku_lane_count(gomoku_sight_open(lines, sight, sight->threes));
    int open_twos = gomoku_lane_count(gomoku_sight_open(lines, sight, sight->twos));
    int value = sight->fours  ? GOMOKU_HARD_FOUR
                : open_threes ? GOMOKU_HARD_THREE
                              : GOMOKU_HARD_QUIET;
    value -=
        GOMOKU_EASY_OPEN_THREE * open_threes + GOMOKU_EASY_OPEN_TWO * open_twos +
        GOMOKU_EASY_THREE * gomoku_lane_count(sight->threes) +
        GOMOKU_EASY_TWO * gomoku_lane_count(sight->twos) +
        GOMOKU_EASY_SPOILS_FOUR * gomoku_lane_count(gomoku_lines_look(lines, spot, defender).fours);
    if (sight->fours) {
        int block = gomoku_lines_spot(lines, spot, gomoku_sight_gaps(lines, sight, sight->fours));
        gomoku_sight reply = gomoku_lines_look(lines, block, defender);
        value += GOMOKU_HARD_BLOCK_MAKES_FOUR * gomoku_lane_count(reply.fours) +
                 GOMOKU_HARD_BLOCK_MAKES_THREE * gomoku_lane_count(reply.threes);
    }
    if (node->last_attack != GOMOKU_NO_SPOT) {
        uint64_t last = UINT64_C(1) << gomoku_lines_bit(lines, spot, node->last_attack);
        if (!(gomoku_windows_holding(lines, last) & (sight->fours | sight->threes | sight->twos)))
            value += GOMOKU_HARD_UNCONNECTED;
    }
    return value;
}

static void add_attack(gomoku_vct *vct, gomoku_vct_node *node, int spot, const gomoku_sight *sight,
                       int penalty) {
    uint32_t proof = power(difficulty(vct, node, spot, sight) + penalty);
    gomoku_vct_add_edge(node, spot, proof, GOMOKU_ATTACK_DISPROOF,
                        GOMOKU_ATTACK_COST + (int)proof / 2);
}

static bool is_four_or_three(const gomoku_lines *lines, const gomoku_sight *sight) {
    return sight->fours || gomoku_sight_open(lines, sight, sight->threes);
}

static void win_by_fours(const gomoku_vct *vct, gomoku_vct_node *node, int length) {
    node->entry.state = GOMOKU_PROOF_WON;
    node->entry.stage = GOMOKU_WON_BY_FOURS;
    node->entry.length = (uint16_t)length;
    node->entry.spot = vct->vcf.line[0];
}

static void add_twin_move(gomoku_vct *vct, gomoku_vct_node *node) {
    gomoku_lines *lines = &vct->field.lines;
    const gomoku_proof_entry *twin =
        node->twin ? gomoku_proof_table_find(&vct->table, vct->field.hash ^ node->twin) : NULL;
    if (!twin || twin->state != GOMOKU_PROOF_WON || !gomoku_lines_is_empty(lines, twin->spot) ||
        !gomoku_lines_is_legal(lines, twin->spot, vct->attacker))
        return;
    gomoku_vct_add_edge(node, twin->spot, 1, GOMOKU_ATTACK_DISPROOF, GOMOKU_TWIN_COST);
}

static gomoku_zone listed_moves(const gomoku_vct_node *node) {
    gomoku_zone listed = {0};
    for (int i = 0; i < node->entry.edge_count; i++)
        gomoku_zone_add(&listed, node->edges[i].spot);
    return listed;
}

/* The spots that make a three or four, or once did. */
static gomoku_zone building_spots(const gomoku_vct *vct) {
    gomoku_zone zone = vct->field.fours[vct->attacker - 1].members;
    for (int y = 0; y < GOMOKU_MAX_SIZE; y++)
        zone.rows[y] |= vct->field.threes[vct->attacker - 1].members.rows[y];
    return zone;
}

/* Puts the empty spots of a zone that have no edge yet into vct->spots. */
static int list_new_spots(gomoku_vct *vct, const gomoku_vct_node *node, const gomoku_zone *zone) {
    gomoku_zone fresh, listed = listed_moves(node);
    gomoku_zone_fill(&fresh, &vct->field.lines);
    for (int y = 0; y < GOMOKU_MAX_SIZE; y++)
        fresh.rows[y] &= zone->rows[y] & ~listed.rows[y];
    return gomoku_zone_list(&fresh, vct->spots);
}

static void add_fours_and_threes(gomoku_vct *vct, gomoku_vct_node *node) {
    gomoku_lines *lines = &vct->field.lines;
    add_twin_move(vct, node);
    gomoku_zone zone = building_spots(vct);
    int count = list_new_spots(vct, node, &zone), first = node->entry.edge_count;
    for (int i = 0; i < count; i++) {
        int spot = vct->spots[i];
        gomoku_sight sight = gomoku_lines_look(lines, spot, vct->attacker);
        if (is_four_or_three(lines, &sight) &&
            !gomoku_lines_forbid(lines, spot, vct->attacker, &sight, NULL))
            add_attack(vct, node, spot, &sight, 0);
    }
    int shift = GOMOKU_USUAL_ATTACK_COUNT -
                gomoku_min(node->entry.edge_count, 2 * GOMOKU_USUAL_ATTACK_COUNT);
    for (int i = first; i < node->entry.edge_count; i++)
        node->edges[i].numbers.proof = node->edges[i].numbers.proof * power(shift) / 16 + 1;
    gomoku_vct_postpone(node, power(GOMOKU_HARD_QUIET_STAGE + shift), GOMOKU_QUIET_STAGE_DISPROOF);
}

static bool threatens(gomoku_vct *vct, int spot) {
    gomoku_field_step step = gomoku_field_play(&vct->field, spot);
    gomoku_vcf_request request = {.attacker = vct->attacker,
                                  .length = vct->threat_length,
                                  .pruned = true,
                                  .nodes = GOMOKU_VCT_QUIET_NODES};
    int length = gomoku_vcf_search(&vct->vcf, &request);
    gomoku_field_undo(&vct->field, &step);
    return length > 0;
}

static void add_quiet_threats(gomoku_vct *vct, gomoku_vct_node *node) {
    gomoku_lines *lines = &vct->field.lines;
    gomoku_zone zone = building_spots(vct);
    gomoku_vcf_request request = {.attacker = vct->attacker,
                                  .length = vct->threat_length,
                                  .pruned = true,
                                  .nodes = GOMOKU_VCT_QUIET_NODES,
                                  .helpers = &zone};
    gomoku_vcf_search(&vct->vcf, &request);
    int count = list_new_spots(vct, node, &zone);
    for (int i = 0; i < count; i++) {
        int spot = vct->spots[i];
        gomoku_sight sight = gomoku_lines_look(lines, spot, vct->attacker);
        if ((sight.threes || sight.twos) && !is_four_or_three(lines, &sight) &&
            !gomoku_lines_forbid(lines, spot, vct->attacker, &sight, NULL) && threatens(vct, spot))
            add_attack(vct, node, spot, &sight, 0);
    }
    gomoku_vct_postpone(node, power(GOMOKU_HARD_LAST_STAGE), 1);
}

/* Lists every move that may be a threat. Those that are none fail at the defender's node. */
static void add_everything(gomoku_vct *vct, gomoku_vct_node *node) {
    gomoku_lines *lines = &vct->field.lines;
    gomoku_zone zone = building_spots(vct);
    gomoku_vcf_request request = {.attacker = vct->attacker,
                                  .length = vct->threat_length,
                                  .nodes = gomoku_stage_nodes(EVERYTHING),
                                  .helpers = &zone};
    int length = gomoku_vcf_search(&vct->vcf, &request);
    if (length && length <= node->entry.limit &&
        !gomoku_field_bars(&vct->field, vct->vcf.line[0])) {
        win_by_fours(vct, node, length);
        return;
    }
    /* With three in a row, a lone stone can start a four. */
    if (length || vct->vcf.incomplete || lines->rules.line_length == GOMOKU_MIN_LINE_LENGTH)
        gomoku_zone_fill(&zone, lines);
    int count = list_new_spots(vct, node, &zone);
    for (int i = 0; i < count; i++) {
        int spot = vct->spots[i];
        gomoku_sight sight = gomoku_lines_look(lines, spot, vct->attacker);
        if (!gomoku_lines_forbid(lines, spot, vct->attacker, &sight, NULL))
            add_attack(vct, node, spot, &sight, GOMOKU_HARD_UNTESTED);
    }
}

/* Looks for a VCF, and says whether that settled the node. */
static bool settle_by_fours(gomoku_vct *vct, gomoku_vct_node *node) {
    int limit = node->entry.limit;
    int length = gomoku_vct_glance(vct, vct->attacker, limit, NULL);
    if (length)
        win_by_fours(vct, node, length);
    return length || (limit < GOMOKU_SHORTEST_VCT && !vct->vcf.incomplete);
}

void gomoku_vct_widen_attack(gomoku_vct *vct, gomoku_vct_node *node) {
    /* The attacker has no five here. A run of forced blocks must not count the limit past zero. */
    if (node->entry.limit < 2)
        return;
    if (gomoku_field_is_forced(&vct->field))
        gomoku_vct_add_blocks(vct, node);
    else if (node->entry.stage == EVERYTHING)
        add_everything(vct, node);
    else if (node->entry.stage == QUIET_THREATS)
        add_quiet_threats(vct, node);
    else if (!settle_by_fours(vct, node))
        add_fours_and_threes(vct, node);
}
