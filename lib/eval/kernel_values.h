/* The kernels that follow moves and give values. kernel_layers.h says what they need. */
#include "eval/kernel_layers.h"
#include "eval/kernel_threats.h"

/* Writes a change's new sums to its slot, and gives what that adds to the cell's channels. */
STEP void change_cell(gomoku_tracker *tracker, int slot, vector *gain) {
    gomoku_line_change change = tracker->changes[slot];
    const gomoku_feature_row *rows = tracker->rows;
    vector waking = splat(change.old_slot < tracker->sleeper_count ? GOMOKU_SLEEP : 0);
    for (int part = 0; part < CELL_VECTORS; part++) {
        int swapped = part ^ VIEW_VECTORS;
        vector black = subtract(load(rows[change.new_features[0]], part),
                                load(rows[change.old_features[0]], part));
        vector white = subtract(load(rows[change.new_features[1]], swapped),
                                load(rows[change.old_features[1]], swapped));
        vector before = load(tracker->slots[change.old_slot].channels, part);
        vector after = add(add(before, waking), add(black, white));
        store(tracker->slots[slot].channels, part, after);
        gain[part] = subtract(clip(after, GOMOKU_CHANNEL_MOST), clip(before, GOMOKU_CHANNEL_MOST));
    }
}

/* The cell that is played takes its channels away. */
STEP void remove_cell(const gomoku_tracker *tracker, int cell, vector *gain) {
    for (int part = 0; part < CELL_VECTORS; part++)
        gain[part] = subtract(splat(0), clipped(&tracker->slots[tracker->slot_of[cell]], part));
}

STEP void add_to_pool(int32_t *restrict pool, const int32_t *restrict earlier, const vector *gain) {
    int16_t numbers[GOMOKU_CHANNELS];
    for (int part = 0; part < CELL_VECTORS; part++)
        store(numbers, part, gain[part]);
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++)
        pool[channel] = earlier[channel] + numbers[channel];
}

/* Shifts a pool down, and puts the mover's view first. */
STEP vector read_pool(const int32_t *pool, int side, int part, int shift) {
    int source = part ^ side * VIEW_VECTORS;
    return narrow(wide_load(pool, 2 * source), wide_load(pool, 2 * source + 1), shift);
}

STEP int32_t find_logit(const int16_t *weights, int16_t bias, const vector *hidden) {
    wide sum = wide_splat(0);
    for (int part = 0; part < HIDDEN_VECTORS; part++)
        sum = add_products(sum, load(weights, part), hidden[part]);
    uint32_t logit = (uint32_t)wide_total(sum) + (uint32_t)(bias * (1 << GOMOKU_HIDDEN_BITS));
    return (int32_t)logit >> GOMOKU_WEIGHT_BITS;
}

static KERNEL void advance_v1(gomoku_network_v1 *network) {
    gomoku_tracker *tracker = &network->tracker;
    const gomoku_tracker_frame *move = &tracker->frames[tracker->ply_count];
    vector total[CELL_VECTORS], gain[CELL_VECTORS];
    for (int part = 0; part < CELL_VECTORS; part++)
        total[part] = splat(0);
    if (move->cell != GOMOKU_MOVE_PASS)
        remove_cell(tracker, move->cell, total);
    for (int slot = move[-1].slots_used, end = move->slots_used; slot < end; slot++) {
        change_cell(tracker, slot, gain);
        for (int part = 0; part < CELL_VECTORS; part++)
            total[part] = add(total[part], gain[part]);
    }
    add_to_pool(network->pools[tracker->ply_count], network->pools[tracker->ply_count - 1], total);
}

static KERNEL int32_t think_v1(gomoku_network_v1 *network, int side, int ruling) {
    const gomoku_weights_v1 *weights = network->weights;
    int16_t inputs[GOMOKU_CHANNELS];
    for (int part = 0; part < CELL_VECTORS; part++) {
        vector pooled =
            read_pool(network->pools[network->tracker.ply_count], side, part, GOMOKU_V1_POOL_SHIFT);
        store(inputs, part,
              lesser(greater(pooled, splat(-GOMOKU_V1_POOL_MOST)), splat(GOMOKU_V1_POOL_MOST)));
    }
    vector hidden[HIDDEN_VECTORS];
    apply_layer(weights->hidden, weights->hidden_bias[ruling], inputs, GOMOKU_CHANNELS,
                GOMOKU_V1_POOL_BITS, hidden, GOMOKU_HIDDEN, GOMOKU_HIDDEN_BITS);
    for (int part = 0; part < HIDDEN_VECTORS; part++)
        store(network->hidden, part, hidden[part] = clip(hidden[part], GOMOKU_HIDDEN_MOST));
    return find_logit(weights->value, weights->value_bias, hidden);
}

STEP void add_to_tile(gomoku_network_v2 *network, const gomoku_network_frame *frame, int cell,
                      const vector *gain) {
    int16_t *channels = network->tiles[frame->slot_of_tile[network->tile_of[cell]]].channels;
    for (int part = 0; part < CELL_VECTORS; part++)
        store(channels, part, add(load(channels, part), gain[part]));
}

static KERNEL void advance_v2(gomoku_network_v2 *network, int fresh_tiles) {
    gomoku_tracker *tracker = &network->tracker;
    const gomoku_tracker_frame *move = &tracker->frames[tracker->ply_count];
    gomoku_network_frame *frame = &network->frames[tracker->ply_count];
    for (int fresh = 0, first = frame[-1].tiles_used; fresh < fresh_tiles; fresh++) {
        const int16_t *source = network->tiles[network->tile_sources[fresh]].channels;
        for (int part = 0; part < CELL_VECTORS; part++)
            store(network->tiles[first + fresh].channels, part, load(source, part));
        network->has_product[first + fresh] = false;
    }
    vector total[CELL_VECTORS], gain[CELL_VECTORS];
    remove_cell(tracker, move->cell, total);
    add_to_tile(network, frame, move->cell, total);
    for (int slot = move[-1].slots_used, end = move->slots_used; slot < end; slot++) {
        int cell = tracker->changes[slot].line / GOMOKU_DIRECTIONS;
        change_cell(tracker, slot, gain);
        add_to_tile(network, frame, cell, gain);
        for (int part = 0; part < CELL_VECTORS; part++)
            total[part] = add(total[part], gain[part]);
    }
    add_to_pool(frame->pool, frame[-1].pool, total);
}

STEP void multiply_tile(const gomoku_weights_v2 *weights, gomoku_tile *tile) {
    enum {
        WIDES = GOMOKU_VIEW_UNITS / WIDE_LANES,
        SHIFT = GOMOKU_CHANNEL_BITS + GOMOKU_WEIGHT_BITS + GOMOKU_TILE_SHIFT - GOMOKU_UNIT_BITS,
    };
    int16_t mixed[2][GOMOKU_VIEW];
    for (int part = 0; part < VIEW_VECTORS; part++) {
        vector black = load(tile->channels, part), white = load(tile->channels + GOMOKU_VIEW, part);
        store(mixed[0], part, add(black, white));
        store(mixed[1], part, subtract(black, white));
    }
    wide even[WIDES], odd[WIDES];
    for (int part = 0; part < WIDES; part++) {
        even[part] = wide_splat(1 << (SHIFT - 1)); /* to round */
        odd[part] = wide_splat(0);
    }
    multiply(weights->window[0], mixed[0], GOMOKU_VIEW, even, GOMOKU_VIEW_UNITS);
    multiply(weights->window[1], mixed[1], GOMOKU_VIEW, odd, GOMOKU_VIEW_UNITS);
    wide units[2 * WIDES];
    for (int part = 0; part < WIDES; part++) {
        units[part] = wide_add(even[part], odd[part]);
        units[WIDES + part] = wide_subtract(even[part], odd[part]);
    }
    for (int part = 0; part < UNIT_VECTORS; part++)
        store(tile->product, part, narrow(units[2 * part], units[2 * part + 1], SHIFT));
}

STEP void multiply_fresh_tiles(gomoku_network_v2 *network, const uint16_t *slot_of_tile) {
    uint16_t fresh[GOMOKU_MOST_TILES];
    int count = 0;
    for (int tile = 0, end = network->tile_rows * network->tile_columns; tile < end; tile++) {
        fresh[count] = slot_of_tile[tile];
        count += !network->has_product[slot_of_tile[tile]];
    }
    for (int index = 0; index < count; index++) {
        multiply_tile(network->weights, &network->tiles[fresh[index]]);
        network->has_product[fresh[index]] = true;
    }
}

/* The units of all windows, added up, with the mover's view first. */
STEP void sum_units(const gomoku_network_v2 *network, const uint16_t *slot_of_tile, int side,
                    int16_t *units) {
    int columns = network->tile_columns;
    int16_t totals[2][GOMOKU_VIEW_UNITS];
    for (int part = 0; part < UNIT_VECTORS; part++) {
        vector floor = load(network->unit_floors, part);
        vector at_rest = greater(floor, splat(0)), total = splat(0);
        for (int row = 1; row < network->tile_rows; row++) {
            const uint16_t *below = slot_of_tile + row * columns, *above = below - columns;
            vector left = add(load(network->tiles[*above].product, part),
                              load(network->tiles[*below].product, part));
            for (int column = 1; column < columns; column++) {
                vector right = add(load(network->tiles[above[column]].product, part),
                                   load(network->tiles[below[column]].product, part));
                total = add(total, subtract(greater(add(left, right), floor), at_rest));
                left = right;
            }
        }
        store(totals, part, total);
    }
    for (int view = 0; view < 2; view++)
        memcpy(units + view * GOMOKU_VIEW_UNITS, totals[view ^ side], sizeof *totals);
}

static KERNEL int32_t think_v2(gomoku_network_v2 *network, int side, int ruling) {
    const gomoku_stance_weights *weights = gomoku_stance_of(network);
    const gomoku_network_frame *frame = &network->frames[network->tracker.ply_count];
    int16_t inputs[GOMOKU_HEAD_INPUTS];
    for (int part = 0; part < CELL_VECTORS; part++)
        store(inputs, part, read_pool(frame->pool, side, part, GOMOKU_POOL_SHIFT));
    multiply_fresh_tiles(network, frame->slot_of_tile);
    sum_units(network, frame->slot_of_tile, side, inputs + GOMOKU_CHANNELS);
    summarise_threats(network, inputs + GOMOKU_CHANNELS + GOMOKU_UNITS);

    vector hidden[HIDDEN_VECTORS], deep[HIDDEN_VECTORS];
    apply_layer(weights->hidden, weights->hidden_bias[ruling], inputs, GOMOKU_HEAD_INPUTS,
                GOMOKU_INPUT_BITS, hidden, GOMOKU_HIDDEN, GOMOKU_HIDDEN_BITS);
    for (int part = 0; part < HIDDEN_VECTORS; part++)
        store(network->hidden, part, hidden[part] = clip(hidden[part], GOMOKU_HIDDEN_MOST));
    apply_layer(weights->deep, weights->deep_bias, network->hidden, GOMOKU_HIDDEN,
                GOMOKU_HIDDEN_BITS, deep, GOMOKU_HIDDEN, GOMOKU_HIDDEN_BITS);
    for (int part = 0; part < HIDDEN_VECTORS; part++)
        store(network->deep, part,
              deep[part] = add(hidden[part], clip(deep[part], GOMOKU_HIDDEN_MOST)));
    return find_logit(weights->value, weights->value_bias, deep);
}

static void adopt_value_kernels(gomoku_kernels *kernels) {
    kernels->advance_v1 = advance_v1;
    kernels->advance_v2 = advance_v2;
    kernels->think_v1 = think_v1;
    kernels->think_v2 = think_v2;
}
