#include "eval/network_v2.h"

#include <string.h>

static void lay_out(gomoku_network_v2 *network, const gomoku_rules *rules) {
    network->tile_columns = gomoku_band_count(rules->width);
    network->tile_rows = gomoku_band_count(rules->height);
    network->key_stride = rules->width + GOMOKU_KEY_REACH;
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++) {
            int cell = y * GOMOKU_MAX_SIZE + x;
            network->tile_of[cell] =
                (uint8_t)(gomoku_band_of(y, rules->height) * network->tile_columns +
                          gomoku_band_of(x, rules->width));
            network->key_place[cell] =
                (uint16_t)((y + GOMOKU_KEY_REACH) * network->key_stride + x + GOMOKU_KEY_REACH);
        }
}

static void add_cell(gomoku_network_v2 *network, int cell, int32_t *pool) {
    gomoku_sums clipped = network->tracker.slots[network->tracker.slot_of[cell]];
    int16_t *tile = network->tiles[network->tile_of[cell]].channels;
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++) {
        clipped.channels[channel] = gomoku_channel_clip(clipped.channels[channel]);
        tile[channel] = (int16_t)(tile[channel] + clipped.channels[channel]);
        pool[channel] += clipped.channels[channel];
    }
    for (int view = 0; view < 2; view++)
        memcpy(network->keys[network->key_place[cell]] + view * GOMOKU_VIEW_KEY,
               clipped.channels + view * GOMOKU_VIEW, sizeof *network->keys / 2);
}

static void after_rebuild(void *self, const gomoku_position *position) {
    gomoku_network_v2 *network = self;
    int tiles = network->tile_columns * network->tile_rows;
    int places =
        (position->rules.height + 2 * GOMOKU_KEY_REACH) * network->key_stride + GOMOKU_KEY_REACH;
    gomoku_network_frame *frame = &network->frames[position->ply_count];
    *frame = (gomoku_network_frame){.tiles_used = (uint16_t)tiles};
    memset(network->keys, 0, (size_t)places * sizeof *network->keys);
    memset(network->tiles, 0, (size_t)tiles * sizeof *network->tiles);
    for (int tile = 0; tile < tiles; tile++) {
        frame->slot_of_tile[tile] = (uint16_t)tile;
        network->has_product[tile] = false;
    }
    for (int y = 0; y < position->rules.height; y++)
        for (uint32_t row = position->empty_rows[y]; row; row &= row - 1)
            add_cell(network, y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row), frame->pool);
    network->has_thought = false;
    network->key_ply = position->ply_count;
}

/* Gives a cell's tile a fresh slot unless it has one. Returns how many are fresh now. */
static inline int touch_tile(gomoku_network_v2 *network, gomoku_network_frame *frame, int cell,
                             int first, int fresh) {
    uint16_t *slot = &frame->slot_of_tile[network->tile_of[cell]];
    int old = *slot, is_stale = old < first;
    network->tile_sources[fresh] = (uint16_t)old;
    *slot = (uint16_t)(old + is_stale * (first + fresh - old));
    return fresh + is_stale;
}

static bool after_advance(void *self) {
    gomoku_network_v2 *network = self;
    const gomoku_tracker *tracker = &network->tracker;
    const gomoku_tracker_frame *move = &tracker->frames[tracker->ply_count];
    gomoku_network_frame *frame = &network->frames[tracker->ply_count];
    if (move->cell == GOMOKU_MOVE_PASS) {
        *frame = frame[-1];
        return true;
    }
    memcpy(frame->slot_of_tile, frame[-1].slot_of_tile,
           (size_t)(network->tile_rows * network->tile_columns) * sizeof *frame->slot_of_tile);
    int first = frame[-1].tiles_used, fresh = touch_tile(network, frame, move->cell, first, 0);
    for (int slot = move[-1].slots_used; slot < move->slots_used; slot++)
        fresh = touch_tile(network, frame, tracker->changes[slot].line / GOMOKU_DIRECTIONS, first,
                           fresh);
    if (first + fresh > GOMOKU_TILE_SLOTS)
        return false;
    frame->tiles_used = (uint16_t)(first + fresh);
    network->kernels.advance_v2(network, fresh);
    return true;
}

static void before_retreat(void *self) {
    gomoku_network_v2 *network = self;
    if (network->key_ply < network->tracker.ply_count)
        return;
    if (network->tracker.frames[network->key_ply--].cell != GOMOKU_MOVE_PASS)
        network->kernels.retreat_v2(network);
}

static void load(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_network_v2 *network = (gomoku_network_v2 *)self;
    if (gomoku_tracker_adopt_rules(&network->tracker, position))
        lay_out(network, &position->rules);
    gomoku_tracker_rebuild(&network->tracker, position);
    after_rebuild(network, position);
}

static int value_of(gomoku_evaluator *self, const gomoku_position *position) {
    static const gomoku_follower follower = {after_rebuild, after_advance, before_retreat};
    gomoku_network_v2 *network = (gomoku_network_v2 *)self;
    if (gomoku_tracker_follow(&network->tracker, position, &follower, network) ||
        !network->has_thought) {
        gomoku_threat_graph_build(&network->graph, position);
        network->value = gomoku_value_of_logit(
            network->kernels.think_v2(network, gomoku_side(position->turn),
                                      gomoku_ruling_of(position->rules.rule, position->turn)));
    }
    network->has_thought = true;
    return network->value;
}

static void priors_of(gomoku_evaluator *self, const gomoku_position *position,
                      const gomoku_cell *cells, int count, int32_t *priors) {
    gomoku_network_v2 *network = (gomoku_network_v2 *)self;
    value_of(self, position);
    network->kernels.score_v2(network, gomoku_side(position->turn), cells, count, priors);
    gomoku_priors_of_scores(priors, count);
}

static int read_swing(const gomoku_network_v2 *network, int way) {
    const gomoku_stance_weights *weights = gomoku_stance_of(network);
    uint32_t logit = (uint32_t)(weights->swing_bias[way] * (1 << GOMOKU_HIDDEN_BITS));
    for (int unit = 0; unit < GOMOKU_HIDDEN; unit++)
        logit += (uint32_t)(weights->swing[way][unit] * network->deep[unit]);
    return gomoku_clamp(gomoku_value_of_logit((int32_t)logit >> GOMOKU_WEIGHT_BITS),
                        GOMOKU_LEAST_SWING, GOMOKU_MOST_SWING);
}

static gomoku_swing swing_of(gomoku_evaluator *self, const gomoku_position *position) {
    const gomoku_network_v2 *network = (gomoku_network_v2 *)self;
    value_of(self, position);
    return (gomoku_swing){read_swing(network, 0), read_swing(network, 1)};
}

gomoku_evaluator *gomoku_network_v2_init(gomoku_network_v2 *network,
                                         const gomoku_weights_v2 *weights,
                                         const gomoku_kernels *kernels) {
    network->evaluator =
        (gomoku_evaluator){.load = load, .value = value_of, .priors = priors_of, .swing = swing_of};
    network->weights = weights;
    network->kernels = *kernels;
    for (int view = 0; view < 2; view++)
        memcpy(network->unit_floors[view], weights->unit_floor, sizeof weights->unit_floor);
    memset(network->threat_scores, 0, sizeof network->threat_scores);
    gomoku_threat_graph_init(&network->graph);
    gomoku_tracker_init(&network->tracker, weights->rows, weights->cell_bias);
    return &network->evaluator;
}
