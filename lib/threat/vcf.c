#include "threat/vcf.h"

#include <string.h>

/* A failure's slot holds the length in its low bits, and the rest of the hash above. */
#define LENGTH_MASK ((uint64_t)2 * GOMOKU_ANY_LENGTH - 1)

enum four_flag {
    FOUR_IS_NEW = 1,    /* this search made it possible */
    FOUR_IS_HELPED = 2, /* the last four improved it */
    FOUR_IS_DOUBLE = 4  /* it leaves several ways to five */
};

/* A four wins in two moves if its block is forbidden, and otherwise in three at the soonest. */
enum { TRAP_LENGTH = 2, OPEN_FOUR_LENGTH = 3 };

typedef struct node {
    uint64_t hash;
    gomoku_four *fours;
    int four_count, ply, length;
    gomoku_blocks blocks; /* of the defender's counter-four */
} node;

static void clear_failures(gomoku_failures *failures) {
    failures->size = GOMOKU_VCF_LEAST_TABLE_SIZE;
    failures->stores = 0;
    memset(failures->slots, 0, failures->size * sizeof *failures->slots);
}

static uint64_t *slot_of(const gomoku_failures *failures, uint64_t hash) {
    return &failures->slots[hash & (failures->size - 1)];
}

static bool has_failed(const gomoku_failures *failures, uint64_t hash, int length) {
    uint64_t slot = *slot_of(failures, hash);
    return (slot ^ hash) <= LENGTH_MASK && (int)(slot & LENGTH_MASK) >= length;
}

static void store_failure(gomoku_failures *failures, uint64_t hash, int length) {
    if (++failures->stores > failures->size / 4 && failures->size < failures->capacity) {
        /* With a copy in each half, every entry is found whatever its next index bit is. */
        memcpy(failures->slots + failures->size, failures->slots,
               failures->size * sizeof *failures->slots);
        failures->size *= 2;
    }
    /* A length that no game reaches is as good as any other such. */
    int stored = length > GOMOKU_MAX_POINTS ? GOMOKU_ANY_LENGTH : length;
    *slot_of(failures, hash) = (hash & ~LENGTH_MASK) | (uint64_t)stored;
}

void gomoku_vcf_init(gomoku_vcf *vcf, gomoku_field *field, gomoku_threat_budget *budget,
                     uint64_t *table, size_t capacity) {
    vcf->field = field;
    vcf->budget = budget;
    vcf->failures = (gomoku_failures){.slots = table, .capacity = capacity};
    vcf->pruned_failures = (gomoku_failures){
        .slots = vcf->pruned_slots, .capacity = sizeof vcf->pruned_slots / sizeof(uint64_t)};
}

void gomoku_vcf_clear(gomoku_vcf *vcf) {
    clear_failures(&vcf->failures);
    clear_failures(&vcf->pruned_failures);
    vcf->survey_count = 0;
}

static gomoku_failures *failures_of(gomoku_vcf *vcf) {
    return vcf->request.pruned ? &vcf->pruned_failures : &vcf->failures;
}

/* Keeps the list in order of promise; among equals, the earlier stays first. */
static inline void insert_four(node *at, gomoku_four four) {
    int index = at->four_count++;
    for (; index > 0 && at->fours[index - 1].promise < four.promise; index--)
        at->fours[index] = at->fours[index - 1];
    at->fours[index] = four;
}

static void add_if_four(const gomoku_vcf *vcf, node *at, int spot, int flags) {
    const gomoku_lines *lines = &vcf->field->lines;
    gomoku_sight sight = gomoku_lines_look(lines, spot, vcf->request.attacker);
    if (!sight.fours)
        return;
    int promise = 4 * gomoku_lane_count(sight.threes) +
                  8 * gomoku_lane_count(sight.threes & sight.threes >> 1) +
                  gomoku_lane_count(sight.twos);
    if (gomoku_has_several(gomoku_sight_gaps(lines, &sight, sight.fours))) {
        flags |= FOUR_IS_DOUBLE;
        promise = UINT8_MAX;
    }
    insert_four(at, (gomoku_four){(uint16_t)spot, (uint8_t)promise, (uint8_t)flags});
}

/* Lists the fours after a four and its block. Only those in line with either can have changed. */
static void inherit_fours(const gomoku_vcf *vcf, const node *parent, node *child, int spot,
                          const gomoku_sight *sight, int block) {
    const gomoku_lines *lines = &vcf->field->lines;
    uint64_t made = gomoku_sight_gaps(lines, sight, sight->threes);
    uint64_t helped = gomoku_sight_gaps(lines, sight, sight->twos);
    made &= ~(UINT64_C(1) << gomoku_lines_bit(lines, spot, block));
    for (uint64_t bits = made; bits; bits &= bits - 1)
        add_if_four(vcf, child, gomoku_lines_spot(lines, spot, bits), FOUR_IS_NEW);
    for (int i = 0; i < parent->four_count; i++) {
        gomoku_four four = parent->fours[i];
        int bit = gomoku_lines_bit(lines, spot, four.spot);
        if (four.spot == spot || four.spot == block || (made >> bit & 1))
            continue;
        four.flags &= (uint8_t)~FOUR_IS_HELPED;
        if (bit == GOMOKU_OUT_OF_SIGHT &&
            gomoku_lines_bit(lines, block, four.spot) == GOMOKU_OUT_OF_SIGHT)
            insert_four(child, four);
        else
            add_if_four(vcf, child, four.spot,
                        (four.flags & FOUR_IS_NEW) | (helped >> bit & 1 ? FOUR_IS_HELPED : 0));
    }
}

static int search_node(gomoku_vcf *vcf, const node *at);

static int end_line(gomoku_vcf *vcf, const node *at, int length) {
    vcf->line_length = at->ply + 1;
    return length <= at->length ? length : 0;
}

/* The four stands on the board. Returns the length of the win from before it, or 0. */
static int try_block(gomoku_vcf *vcf, const node *at, int spot, const gomoku_sight *sight,
                     int block) {
    gomoku_lines *lines = &vcf->field->lines;
    const gomoku_vcf_request *request = &vcf->request;
    int defender = gomoku_opponent(request->attacker), length = 0;
    node child = {.hash = at->hash ^ gomoku_stone_key(spot, request->attacker) ^
                          gomoku_stone_key(block, defender),
                  .fours = at->fours + at->four_count,
                  .ply = at->ply + 2,
                  .length = at->length - 2};
    GOMOKU_PREFETCH(slot_of(failures_of(vcf), child.hash));
    gomoku_sight reply = gomoku_lines_look(lines, block, defender);
    if (request->helpers) {
        gomoku_zone_add(request->helpers, block);
        if (reply.fours)
            gomoku_zone_add_bits(request->helpers, lines, block, reply.empty);
    }
    if (gomoku_lines_forbid(lines, block, defender, &reply, request->helpers)) {
        if (request->spoilers)
            gomoku_lines_judge_foul(lines, block, request->spoilers);
        return end_line(vcf, at, TRAP_LENGTH);
    }
    if (child.length < TRAP_LENGTH)
        return 0;
    if (child.fours + GOMOKU_MAX_POINTS > vcf->fours + GOMOKU_VCF_STACK_SIZE) {
        vcf->gave_up = true;
        return 0;
    }

    if (has_failed(failures_of(vcf), child.hash, child.length)) {
        vcf->incomplete |= request->pruned;
        return 0;
    }
    gomoku_lines_flip(lines, block, defender);
    child.blocks = gomoku_lines_blocks(lines, block, defender, &reply);
    if (child.blocks.five == GOMOKU_NO_SPOT || child.blocks.count > 0) {
        inherit_fours(vcf, at, &child, spot, sight, block);
        length = search_node(vcf, &child);
    }
    gomoku_lines_flip(lines, block, defender);
    if (!length)
        return 0;
    vcf->line[at->ply + 1] = (uint16_t)block;
    if (request->spoilers)
        gomoku_zone_add_bits(request->spoilers, lines, block,
                             gomoku_sight_gaps(lines, &reply, reply.threes | reply.fours));
    return length + 2;
}

static int try_four(gomoku_vcf *vcf, const node *at, int spot) {
    gomoku_lines *lines = &vcf->field->lines;
    const gomoku_vcf_request *request = &vcf->request;
    if (vcf->budget->nodes >= vcf->last_node || !gomoku_budget_take(vcf->budget)) {
        vcf->gave_up = true;
        return 0;
    }
    int attacker = request->attacker;
    gomoku_sight sight = gomoku_lines_look(lines, spot, attacker);
    if (gomoku_lines_forbid(lines, spot, attacker, &sight, request->helpers))
        return 0;
    if (request->helpers)
        gomoku_zone_add_bits(request->helpers, lines, spot,
                             gomoku_sight_gaps(lines, &sight, sight.twos));

    gomoku_lines_flip(lines, spot, attacker);
    gomoku_blocks blocks = gomoku_lines_blocks(lines, spot, attacker, &sight);
    int longest = blocks.count ? 0 : end_line(vcf, at, OPEN_FOUR_LENGTH);
    for (int i = 0; i < blocks.count && (i == 0 || longest); i++) {
        int length = try_block(vcf, at, spot, &sight, blocks.spots[i]);
        longest = length ? gomoku_max(longest, length) : 0;
    }
    gomoku_lines_flip(lines, spot, attacker);
    if (!longest)
        return 0;

    vcf->line[at->ply] = (uint16_t)spot;
    if (request->spoilers) {
        gomoku_zone_add(request->spoilers, spot);
        gomoku_zone_add_bits(request->spoilers, lines, spot,
                             gomoku_sight_gaps(lines, &sight, sight.fours) |
                                 gomoku_sight_flanks(lines, &sight, sight.fours));
        (void)gomoku_lines_forbid(lines, spot, attacker, &sight, request->spoilers);
    }
    return longest;
}

static bool is_block(const gomoku_blocks *blocks, int spot) {
    return (blocks->count > 0 && blocks->spots[0] == spot) ||
           (blocks->count > 1 && blocks->spots[1] == spot);
}

static int search_node(gomoku_vcf *vcf, const node *at) {
    const gomoku_vcf_request *request = &vcf->request;
    bool forced = at->blocks.five != GOMOKU_NO_SPOT;
    bool can_trap =
        gomoku_rules_have_fouls(&vcf->field->lines.rules, gomoku_opponent(request->attacker));
    bool needs_double = at->length < 2 + TRAP_LENGTH && !can_trap && !request->helpers;
    int64_t first_node = vcf->budget->nodes;
    for (int i = 0; i < at->four_count; i++) {
        gomoku_four four = at->fours[i];
        if (needs_double && !(four.flags & FOUR_IS_DOUBLE))
            break;
        if (forced && !is_block(&at->blocks, four.spot))
            continue;
        /* After a helper's stone, a barred four would no longer be the first move. */
        if (at->ply == 0 && !request->helpers && gomoku_field_bars(vcf->field, four.spot))
            continue;
        if (request->pruned && !forced && !four.flags) {
            vcf->incomplete = true;
            continue;
        }
        int length = try_four(vcf, at, four.spot);
        if (length || vcf->gave_up)
            return length;
    }
    if (vcf->budget->nodes > first_node + (request->pruned ? 1 : 0))
        store_failure(failures_of(vcf), at->hash, at->length);
    return 0;
}

int gomoku_vcf_search(gomoku_vcf *vcf, const gomoku_vcf_request *request) {
    const gomoku_field *field = vcf->field;
    vcf->request = *request;
    vcf->gave_up = vcf->incomplete = false;
    int64_t nodes = vcf->budget->nodes;
    vcf->last_node = request->nodes > INT64_MAX - nodes ? INT64_MAX : nodes + request->nodes;

    node root = {.hash = field->hash ^ (request->attacker == field->turn ? 0 : GOMOKU_TURN_KEY),
                 .fours = vcf->fours,
                 .length = request->length,
                 .blocks = field->blocks};
    /* Helpers must be gathered from every node, so no earlier search's failure may match. */
    if (request->helpers)
        root.hash ^= gomoku_mix(++vcf->survey_count);
    const gomoku_spot_list *fours = &field->fours[request->attacker - 1];
    for (int i = fours->count - 1; i >= 0; i--)
        if (gomoku_lines_is_empty(&field->lines, fours->spots[i]))
            add_if_four(vcf, &root, fours->spots[i], FOUR_IS_HELPED);
    int length = search_node(vcf, &root);
    vcf->incomplete |= vcf->gave_up;
    return length;
}
