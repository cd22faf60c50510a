/* The kernel for the threat graph. Include it after kernel_layers.h. */

enum {
    NODE_VECTORS = GOMOKU_NODE_UNITS / LANES,
    NODE_WIDES = 2 * NODE_VECTORS,
    /* So many nodes pass through a layer together, and share each load of its weights. */
    NODE_BATCH = LANES / 8,
};

_Static_assert((int)GOMOKU_CHANNEL_BITS == (int)GOMOKU_HIDDEN_BITS, "all layers keep the scale");

/*
 * One layer, for a batch of nodes from `first` on, whose inputs are `offset` bytes into their
 * numbers. The last node before `end` stands in for any that the batch lacks.
 */
STEP void apply_to_batch(const gomoku_network_v2 *network, int first, int end, size_t offset,
                         int input_count, const void *matrix, const wide *biases,
                         vector outputs[NODE_BATCH][NODE_VECTORS]) {
    const int16_t *inputs[NODE_BATCH];
    wide sums[NODE_BATCH][NODE_WIDES];
    for (int member = 0; member < NODE_BATCH; member++) {
        const char *numbers = (const char *)&network->nodes[gomoku_min(first + member, end - 1)];
        inputs[member] = (const int16_t *)(numbers + offset);
        for (int part = 0; part < NODE_WIDES; part++)
            sums[member][part] = biases[part];
    }
    GOMOKU_KEEP_LOOP
    for (ptrdiff_t input = 0; input < input_count; input += 2)
        for (int member = 0; member < NODE_BATCH; member++)
            multiply_pair(matrix, inputs[member], input, sums[member], GOMOKU_NODE_UNITS);
    for (int member = 0; member < NODE_BATCH; member++)
        for (int part = 0; part < NODE_VECTORS; part++)
            outputs[member][part] =
                narrow(sums[member][2 * part], sums[member][2 * part + 1], GOMOKU_WEIGHT_BITS);
}

/* The first inputs of a node are the gated channels along its rays, and the rest its own. */
STEP void gather_rays(const gomoku_network_v2 *network, const gomoku_threat_node *node,
                      int16_t *inputs) {
    const gomoku_tracker *tracker = &network->tracker;
    const int16_t *views = tracker->slots[0].channels + node->side * GOMOKU_VIEW;
    vector sums[NODE_VECTORS];
    for (int part = 0; part < NODE_VECTORS; part++)
        sums[part] = splat(0);
    GOMOKU_KEEP_LOOP
    for (int ray = 0; ray < GOMOKU_RAYS; ray++) {
        const int16_t(*gates)[GOMOKU_VIEW] = network->weights->ray_gates[node->ray_kinds[ray]];
        for (int point = 0; point < GOMOKU_RAY_POINTS; point++) {
            size_t slot = tracker->slot_of[node->points[ray][point]];
            for (int part = 0; part < NODE_VECTORS; part++) {
                vector view = clip(load(views + slot * GOMOKU_CHANNELS, part), GOMOKU_CHANNEL_MOST);
                sums[part] = add(sums[part], scale(view, load(gates[point], part)));
            }
        }
    }
    const int16_t *own = views + (size_t)tracker->slot_of[node->cell] * GOMOKU_CHANNELS;
    for (int part = 0; part < NODE_VECTORS; part++) {
        store(inputs, part, sums[part]);
        store(inputs + GOMOKU_VIEW, part, clip(load(own, part), GOMOKU_CHANNEL_MOST));
    }
}

/*
 * Passes the nodes of one role through the first layer or that of a round, and gives their half of
 * the summary and of the peaks, which follow it. It leaves their messages empty.
 */
STEP void update_nodes(gomoku_network_v2 *network, int role, bool is_round, const void *matrix,
                       const wide *biases, int16_t *summary) {
    const gomoku_threat_graph *graph = &network->graph;
    const vector share = splat(1 << (GOMOKU_GATE_BITS - GOMOKU_POOL_SHIFT));
    int end = role ? graph->node_count : graph->mover_count;
    vector total[NODE_VECTORS], peaks[NODE_VECTORS];
    for (int part = 0; part < NODE_VECTORS; part++)
        total[part] = peaks[part] = splat(0);
    for (int first = role ? graph->mover_count : 0; first < end; first += NODE_BATCH) {
        vector outputs[NODE_BATCH][NODE_VECTORS];
        apply_to_batch(network, first, end,
                       is_round ? offsetof(gomoku_node_numbers, message)
                                : offsetof(gomoku_node_numbers, inputs),
                       is_round ? GOMOKU_NODE_UNITS : GOMOKU_NODE_INPUTS, matrix, biases, outputs);
        for (int member = 0; member < NODE_BATCH; member++)
            for (int part = 0; part < NODE_VECTORS && first + member < end; part++) {
                gomoku_node_numbers *node = &network->nodes[first + member];
                vector before = is_round ? load(node->units, part) : splat(0);
                vector units = clip(add(before, outputs[member][part]), GOMOKU_HIDDEN_MOST);
                store(node->units, part, units);
                store(node->message, part, splat(0));
                total[part] = add(total[part], scale(units, share));
                peaks[part] = greater(peaks[part], units);
            }
    }
    for (int part = 0; part < NODE_VECTORS; part++) {
        store(summary + role * GOMOKU_NODE_UNITS, part, total[part]);
        store(summary + GOMOKU_SUMMARY + role * GOMOKU_NODE_UNITS, part, peaks[part]);
    }
}

STEP void send_messages(gomoku_network_v2 *network, const int16_t (*gates)[GOMOKU_NODE_UNITS]) {
    const gomoku_threat_graph *graph = &network->graph;
    for (int index = 0, count = graph->link_count; index < count; index++) {
        gomoku_threat_link link = graph->links[index];
        const int16_t *gate = gates[link.kind];
        int16_t *message = network->nodes[link.target].message;
        for (int part = 0; part < NODE_VECTORS; part++)
            store(message, part,
                  add(load(message, part),
                      scale(load(network->nodes[link.source].units, part), load(gate, part))));
    }
}

STEP void run_round(gomoku_network_v2 *network, const gomoku_round_weights *weights,
                    int16_t *summary) {
    int16_t earlier[GOMOKU_SUMMARY];
    memcpy(earlier, summary, sizeof earlier);
    GOMOKU_KEEP_LOOP
    for (int role = 0; role < 2; role++) {
        wide biases[NODE_WIDES];
        load_biases(weights->bias[role], GOMOKU_HIDDEN_BITS, biases, GOMOKU_NODE_UNITS);
        multiply(weights->summary[role], earlier, GOMOKU_SUMMARY, biases, GOMOKU_NODE_UNITS);
        update_nodes(network, role, true, weights->message[role], biases, summary);
    }
}

static GOMOKU_NEVER_INLINE KERNEL void summarise_threats(gomoku_network_v2 *network,
                                                         int16_t *summary) {
    const gomoku_threat_weights *weights = &gomoku_stance_of(network)->threats;
    for (int index = 0, count = network->graph.node_count; index < count; index++)
        gather_rays(network, &network->graph.nodes[index], network->nodes[index].inputs);
    GOMOKU_KEEP_LOOP
    for (int role = 0; role < 2; role++) {
        wide biases[NODE_WIDES];
        load_biases(weights->node_bias[role], GOMOKU_CHANNEL_BITS, biases, GOMOKU_NODE_UNITS);
        update_nodes(network, role, false, weights->node[role], biases, summary);
    }
    GOMOKU_KEEP_LOOP
    for (int round = 0; round < GOMOKU_ROUNDS; round++) {
        send_messages(network, network->weights->link_gates[round]);
        run_round(network, &weights->rounds[round], summary);
    }
}
