#include "eval/network_v1.h"

#include <string.h>

enum {
    PRIOR_SHIFT = GOMOKU_QUERY_BITS + GOMOKU_CHANNEL_BITS - 6,
    MOST_PRIOR = 1 << 16,
};

_Static_assert(GOMOKU_PRIOR_PER_LOGIT == 1 << 6, "PRIOR_SHIFT must follow the scale of priors");

static inline void find_features(const gomoku_network_v1 *network, const gomoku_position *position,
                                 uint64_t line, uint16_t features[2]) {
    uint32_t indices = gomoku_line_indices(&position->tables, line);
    features[0] = network->maps[0][indices & 0xffff];
    features[1] = network->maps[1][indices >> 16];
}

static void add_to_pool(int32_t *pool, const gomoku_sums *sums, int sign) {
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++)
        pool[channel] += sign * gomoku_channel_clip(sums->channels[channel]);
}

/* Also notes the features of the cell. */
static gomoku_sums sum_cell(gomoku_network_v1 *network, const gomoku_position *position, int cell) {
    gomoku_sums sums = {{0}};
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        uint64_t window = gomoku_lines_window(position, network->lines[direction], cell, direction);
        uint16_t *features = network->features[cell * GOMOKU_DIRECTIONS + direction];
        find_features(network, position, gomoku_window_line(window, 0), features);
        for (int view = 0; view < 2; view++)
            for (int index = 0; index < GOMOKU_VIEW; index++) {
                int16_t *sum = &sums.channels[view * GOMOKU_VIEW + index];
                *sum = (int16_t)(*sum + network->weights->rows[features[0]][view][index] +
                                 network->weights->rows[features[1]][!view][index]);
            }
    }
    return sums;
}

/* Forgets every earlier frame, and computes this one from the position. */
static void rebuild(gomoku_network_v1 *network, const gomoku_position *position) {
    network->ply_count = network->first_ply = position->ply_count;
    network->has_hidden = false;
    for (int ply = 0; ply < position->ply_count; ply++)
        network->frames[ply + 1].cell = position->plies[ply].cell;
    memcpy(network->lines, position->lines, sizeof network->lines);

    gomoku_network_frame *frame = &network->frames[position->ply_count];
    frame->slots_used = 0;
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++)
        frame->pool[channel] = -network->empty_pool[channel];
    for (int y = 0; y < position->rules.height; y++)
        for (uint32_t row = position->empty_rows[y]; row; row &= row - 1) {
            int cell = y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row);
            network->slot_of[cell] = (uint16_t)frame->slots_used;
            network->slots[frame->slots_used] = sum_cell(network, position, cell);
            add_to_pool(frame->pool, &network->slots[frame->slots_used++], 1);
        }
}

static void adopt_rules(gomoku_network_v1 *network, const gomoku_position *position) {
    const gomoku_rules *rules = &position->rules;
    for (int side = 0; side < 2 && rules->rule != network->rules.rule; side++)
        gomoku_feature_map_build(network->maps[side], &position->tables, rules->rule,
                                 GOMOKU_BLACK + side, NULL);
    network->rules = *rules;
    memset(network->lines, 0, sizeof network->lines);
    memset(network->empty_pool, 0, sizeof network->empty_pool);
    for (int point = 0; point < rules->width * rules->height; point++) {
        gomoku_sums sums = sum_cell(network, position, gomoku_cell_of(rules, point));
        add_to_pool(network->empty_pool, &sums, 1);
    }
}

static void load(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    if (!gomoku_rules_equal(&network->rules, &position->rules))
        adopt_rules(network, position);
    rebuild(network, position);
}

static inline void toggle_lines(gomoku_network_v1 *network, int cell, int stone) {
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        gomoku_lines_toggle(network->lines[direction], cell, direction, stone);
}

static GOMOKU_ALWAYS_INLINE int list_changes(gomoku_network_v1 *network,
                                             const gomoku_position *position, int cell, int stone,
                                             int direction, int slot) {
    uint64_t before = gomoku_lines_window(position, network->lines[direction], cell, direction);
    uint64_t after = before | gomoku_window_stone(0, stone);
    for (uint32_t gaps = gomoku_window_gaps(position, before); gaps; gaps &= gaps - 1) {
        int offset = gomoku_gap_offset(gaps),
            neighbour = cell + offset * gomoku_cell_step(direction);
        int line = neighbour * GOMOKU_DIRECTIONS + direction;
        uint16_t features[2], old_slot = network->slot_of[neighbour];
        find_features(network, position, gomoku_window_line(after, offset), features);
        int differs = memcmp(features, network->features[line], sizeof features) != 0;
        gomoku_line_change *change = &network->changes[slot];
        change->line = (uint16_t)line;
        change->old_slot = old_slot;
        memcpy(change->old_features, network->features[line], sizeof features);
        memcpy(change->new_features, features, sizeof features);
        memcpy(network->features[line], features, sizeof features);
        network->slot_of[neighbour] = (uint16_t)(old_slot + differs * (slot - old_slot));
        slot += differs;
    }
    return slot;
}

static void advance(gomoku_network_v1 *network, const gomoku_position *position, int cell,
                    int stone) {
    gomoku_network_frame *frame = &network->frames[++network->ply_count];
    *frame = frame[-1];
    frame->cell = (gomoku_cell)cell;
    frame->stone = (uint8_t)stone;
    if (cell == GOMOKU_MOVE_PASS)
        return;
    int first = frame->slots_used, end = first;
    end = list_changes(network, position, cell, stone, GOMOKU_DIRECTION_ROW, end);
    end = list_changes(network, position, cell, stone, GOMOKU_DIRECTION_COLUMN, end);
    end = list_changes(network, position, cell, stone, GOMOKU_DIRECTION_FALLING, end);
    end = list_changes(network, position, cell, stone, GOMOKU_DIRECTION_RISING, end);
    frame->slots_used = end;
    toggle_lines(network, cell, stone);

    add_to_pool(frame->pool, &network->slots[network->slot_of[cell]], -1);
    network->kernels.update(network->weights, network->changes + first, end - first, network->slots,
                            network->slots + first, frame->pool);
}

static void retreat(gomoku_network_v1 *network) {
    const gomoku_network_frame *frame = &network->frames[network->ply_count--];
    if (frame->cell != GOMOKU_MOVE_PASS)
        toggle_lines(network, frame->cell, frame->stone);
    for (int slot = frame[-1].slots_used; slot < frame->slots_used; slot++) {
        const gomoku_line_change *change = &network->changes[slot];
        network->slot_of[change->line / GOMOKU_DIRECTIONS] = change->old_slot;
        memcpy(network->features[change->line], change->old_features, sizeof change->old_features);
    }
}

static void catch_up(gomoku_network_v1 *network, const gomoku_position *position) {
    int shared = 0, most = gomoku_min(network->ply_count, position->ply_count);
    while (shared < most && network->frames[shared + 1].cell == position->plies[shared].cell)
        shared++;
    if (shared == network->ply_count && shared == position->ply_count)
        return;
    network->has_hidden = false;
    if (shared < network->first_ply) {
        rebuild(network, position);
        return;
    }
    while (network->ply_count > shared)
        retreat(network);
    for (int ply = shared; ply < position->ply_count; ply++) {
        if (network->frames[ply].slots_used + GOMOKU_CELLS_IN_REACH > GOMOKU_NETWORK_SLOTS) {
            rebuild(network, position);
            return;
        }
        bool movers = (position->ply_count - ply) % 2 == 0;
        advance(network, position, position->plies[ply].cell,
                movers ? position->turn : gomoku_opponent(position->turn));
    }
}

/* Shifts down and clips. */
static inline void narrow(const int32_t *wide, int count, int shift, int least, int most,
                          int16_t *narrowed) {
    for (int index = 0; index < count; index++)
        narrowed[index] = (int16_t)gomoku_clamp(wide[index] >> shift, least, most);
}

static inline void widen(const int16_t *biases, int count, int shift, int32_t *wide) {
    for (int index = 0; index < count; index++)
        wide[index] = biases[index] * (1 << shift);
}

static void compute_hidden(gomoku_network_v1 *network, const gomoku_position *position) {
    catch_up(network, position);
    if (network->has_hidden)
        return;
    const int32_t *pool = network->frames[network->ply_count].pool;
    int16_t inputs[GOMOKU_CHANNELS];
    for (int view = 0; view < 2; view++)
        narrow(pool + (view ^ gomoku_side(position->turn)) * GOMOKU_VIEW, GOMOKU_VIEW,
               GOMOKU_POOL_SHIFT, -GOMOKU_POOL_MOST, GOMOKU_POOL_MOST, inputs + view * GOMOKU_VIEW);
    const gomoku_weights *weights = network->weights;
    int32_t sums[GOMOKU_HIDDEN];
    widen(weights->hidden_bias[gomoku_ruling_of(position->rules.rule, position->turn)],
          GOMOKU_HIDDEN, GOMOKU_POOL_BITS, sums);
    network->kernels.multiply((const int16_t *)weights->hidden, inputs, GOMOKU_CHANNELS, sums,
                              GOMOKU_HIDDEN);
    narrow(sums, GOMOKU_HIDDEN, GOMOKU_POOL_BITS + GOMOKU_WEIGHT_BITS - GOMOKU_HIDDEN_BITS, 0,
           GOMOKU_HIDDEN_MOST, network->hidden);
    network->has_hidden = true;
}

static int value_of(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    compute_hidden(network, position);
    /* Unsigned, so that outlandish weights wrap and do no worse. */
    uint32_t logit = (uint32_t)(network->weights->value_bias * (1 << GOMOKU_HIDDEN_BITS));
    for (int unit = 0; unit < GOMOKU_HIDDEN; unit++)
        logit += (uint32_t)(network->weights->value[unit] * network->hidden[unit]);
    int value =
        ((int32_t)logit >> GOMOKU_WEIGHT_BITS) * GOMOKU_SCORE_PER_LOGIT >> GOMOKU_HIDDEN_BITS;
    return gomoku_static_value(value);
}

static void priors_of(gomoku_evaluator *self, const gomoku_position *position,
                      const gomoku_cell *cells, int count, int32_t *priors) {
    gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    compute_hidden(network, position);
    int32_t sums[GOMOKU_CHANNELS];
    widen(network->weights->query_bias, GOMOKU_CHANNELS, GOMOKU_HIDDEN_BITS, sums);
    network->kernels.multiply((const int16_t *)network->weights->query, network->hidden,
                              GOMOKU_HIDDEN, sums, GOMOKU_CHANNELS);
    int16_t query[GOMOKU_CHANNELS];
    for (int view = 0; view < 2; view++)
        narrow(sums + (view ^ gomoku_side(position->turn)) * GOMOKU_VIEW, GOMOKU_VIEW,
               GOMOKU_HIDDEN_BITS + GOMOKU_WEIGHT_BITS - GOMOKU_QUERY_BITS, -INT16_MAX, INT16_MAX,
               query + view * GOMOKU_VIEW);
    network->kernels.score(query, network->slots, network->slot_of, cells, count, priors);
    for (int index = 0; index < count; index++)
        priors[index] = gomoku_clamp(priors[index] >> PRIOR_SHIFT, -MOST_PRIOR, MOST_PRIOR);
}

gomoku_evaluator *gomoku_network_v1_init(gomoku_network_v1 *network, const gomoku_weights *weights,
                                         const gomoku_kernels *kernels) {
    network->evaluator = (gomoku_evaluator){.load = load, .value = value_of, .priors = priors_of};
    network->weights = weights;
    network->kernels = *kernels;
    network->rules = (gomoku_rules){-1, 0, 0, 0};
    return &network->evaluator;
}
