/*
 * The kernels that give priors. Include it after kernel_values.h, with at most 16 LANES and with
 * load_halves(), which reads as if two runs of eight numbers were joined.
 */

enum { KEY_VECTORS = GOMOKU_KEY / LANES };

/* Gives the query with Black's view first, as the cells have it. */
STEP void find_query(const void *matrix, const int16_t *biases, const int16_t *hidden, int side,
                     vector *query) {
    vector movers[CELL_VECTORS];
    apply_layer(matrix, biases, hidden, GOMOKU_HIDDEN, GOMOKU_HIDDEN_BITS, movers, GOMOKU_CHANNELS,
                GOMOKU_QUERY_BITS);
    for (int part = 0; part < CELL_VECTORS; part++)
        query[part] = greater(movers[part ^ side * VIEW_VECTORS], splat(-INT16_MAX));
}

STEP wide match_query(const gomoku_tracker *tracker, const vector *query, int cell) {
    wide sum = wide_splat(0);
    for (int part = 0; part < CELL_VECTORS; part++)
        sum =
            add_products(sum, query[part], clipped(&tracker->slots[tracker->slot_of[cell]], part));
    return sum;
}

static KERNEL void score_v1(const gomoku_network_v1 *network, int side, const gomoku_cell *cells,
                            int count, int32_t *scores) {
    vector query[CELL_VECTORS];
    find_query(network->weights->query, network->weights->query_bias, network->hidden, side, query);
    for (int index = 0; index < count; index++)
        scores[index] = wide_total(match_query(&network->tracker, query, cells[index]));
}

STEP void write_key(gomoku_network_v2 *network, int cell, int slot) {
    const int16_t *sums = network->tracker.slots[slot].channels;
    for (int part = 0; part < KEY_VECTORS; part++)
        store(network->keys[network->key_place[cell]], part,
              clip(load_halves(sums, sums + GOMOKU_VIEW, part), GOMOKU_CHANNEL_MOST));
}

STEP void update_keys(gomoku_network_v2 *network) {
    const gomoku_tracker *tracker = &network->tracker;
    while (network->key_ply < tracker->ply_count) {
        const gomoku_tracker_frame *move = &tracker->frames[++network->key_ply];
        if (move->cell != GOMOKU_MOVE_PASS)
            memset(network->keys[network->key_place[move->cell]], 0, sizeof *network->keys);
        for (int slot = move[-1].slots_used, end = move->slots_used; slot < end; slot++)
            write_key(network, tracker->changes[slot].line / GOMOKU_DIRECTIONS, slot);
    }
}

static KERNEL void retreat_v2(gomoku_network_v2 *network) {
    const gomoku_tracker *tracker = &network->tracker;
    const gomoku_tracker_frame *move = &tracker->frames[tracker->ply_count];
    write_key(network, move->cell, tracker->slot_of[move->cell]);
    for (int slot = move[-1].slots_used, end = move->slots_used; slot < end; slot++)
        write_key(network, tracker->changes[slot].line / GOMOKU_DIRECTIONS,
                  tracker->changes[slot].old_slot);
}

/* Adds the dot product of one line's gate with the keys near a cell on that line. */
STEP wide match_line(const gomoku_network_v2 *network, int side, int cell, int direction,
                     ptrdiff_t step, wide sum) {
    const uint16_t *features = network->tracker.features[cell * GOMOKU_DIRECTIONS + direction];
    const int16_t *black = network->weights->gates[features[0]][side];
    const int16_t *white = network->weights->gates[features[1]][!side];
    const int16_t(*key)[GOMOKU_KEY] = &network->keys[network->key_place[cell]];
    for (int part = 0; part < KEY_VECTORS; part++) {
        vector near = add(load(key[step], part), load(key[-step], part));
        for (int steps = 2; steps <= GOMOKU_KEY_REACH; steps++)
            near = add(near, add(load(key[steps * step], part), load(key[-steps * step], part)));
        vector gate = add(load(black, part), load_halves(white + GOMOKU_VIEW_KEY, white, part));
        sum = add_products(sum, gate, near);
    }
    return sum;
}

/* Notes what each node adds to the prior of its cell. */
STEP void note_threat_scores(gomoku_network_v2 *network) {
    const gomoku_threat_graph *graph = &network->graph;
    const gomoku_threat_weights *weights = &gomoku_stance_of(network)->threats;
    _Static_assert((int)GOMOKU_SUMMARY == (int)GOMOKU_CHANNELS, "a role stands in for a view");
    vector queries[CELL_VECTORS];
    find_query(weights->query, weights->query_bias, network->hidden, 0, queries);
    for (int index = 0; index < graph->node_count; index++) {
        const vector *query = queries + graph->nodes[index].role * NODE_VECTORS;
        wide sum = wide_splat(0);
        for (int part = 0; part < NODE_VECTORS; part++)
            sum = add_products(sum, query[part], load(network->nodes[index].units, part));
        network->threat_scores[graph->nodes[index].cell] += (uint32_t)wide_total(sum);
    }
}

static KERNEL void score_v2(gomoku_network_v2 *network, int side, const gomoku_cell *cells,
                            int count, int32_t *scores) {
    vector query[CELL_VECTORS];
    const gomoku_stance_weights *weights = gomoku_stance_of(network);
    find_query(weights->query, weights->query_bias, network->hidden, side, query);
    update_keys(network);
    note_threat_scores(network);
    ptrdiff_t stride = network->key_stride;
    for (int index = 0; index < count; index++) {
        wide sum = match_query(&network->tracker, query, cells[index]);
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
            sum = match_line(network, side, cells[index], direction,
                             gomoku_step_y(direction) * stride + gomoku_step_x(direction), sum);
        scores[index] = (int32_t)((uint32_t)wide_total(sum) + network->threat_scores[cells[index]]);
    }
    for (int index = 0; index < network->graph.node_count; index++)
        network->threat_scores[network->graph.nodes[index].cell] = 0;
}

static void adopt_kernels(gomoku_kernels *kernels) {
    adopt_value_kernels(kernels);
    kernels->retreat_v2 = retreat_v2;
    kernels->score_v1 = score_v1;
    kernels->score_v2 = score_v2;
}
