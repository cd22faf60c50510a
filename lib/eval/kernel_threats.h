/* The kernel for the threat graph. Include it after kernel_layers.h. */

enum {
    NODE_VECTORS = GOMOKU_NODE_UNITS / LANES,
    NODE_WIDES = 2 * NODE_VECTORS,
    /* So many nodes pass through a layer together, and share each load of its weights. */
    NODE_BATCH = LANES / 8,
};

_Static_assert((int)GOMOKU_CHANNEL_BITS == (int)GOMOKU_HIDDEN_BITS, "both layers keep the scale");

/*
 * One layer, for a batch of nodes from `first` on, whose inputs are `offset` bytes into their
 * numbers. The last node before `end` stands in for any that the batch lacks.
 */
STEP void apply_to_batch(const gomoku_network_v2 *network, int first, int end, size_t offset,
                         int input_count, const void *matrix, const int32_t *biases,
                         vector outputs[NODE_BATCH][NODE_VECTORS]) {
    const int16_t *inputs[NODE_BATCH];
    wide sums[NODE_BATCH][NODE_WIDES];
    for (int member = 0; member < NODE_BATCH; member++) {
        const char *numbers = (const char *)&network->nodes[gomoku_min(first + member, end - 1)];
        inputs[member] = (const int16_t *)(numbers + offset);
        for (int part = 0; part < NODE_WIDES; part++)
            sums[member][part] = wide_load(biases, part);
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
        const int16_t(*gates)[GOMOKU_VIEW] =
            network->weights->threats.ray_gates[node->ray_kinds[ray]];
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

STEP void find_node_units(gomoku_network_v2 *network, int role, int first, int end) {
    const gomoku_threat_weights *weights = &network->weights->threats;
    int32_t biases[GOMOKU_NODE_UNITS];
    scale_biases(weights->node_bias[role], GOMOKU_NODE_UNITS, GOMOKU_CHANNEL_BITS, biases);
    for (; first < end; first += NODE_BATCH) {
        vector units[NODE_BATCH][NODE_VECTORS];
        apply_to_batch(network, first, end, offsetof(gomoku_node_numbers, inputs),
                       GOMOKU_NODE_INPUTS, weights->node[role], biases, units);
        for (int member = 0; member < NODE_BATCH; member++) {
            gomoku_node_numbers *node = &network->nodes[gomoku_min(first + member, end - 1)];
            for (int part = 0; part < NODE_VECTORS; part++) {
                store(node->units, part, clip(units[member][part], GOMOKU_HIDDEN_MOST));
                store(node->message, part, splat(0));
            }
        }
    }
}

STEP void send_messages(gomoku_network_v2 *network) {
    const gomoku_threat_graph *graph = &network->graph;
    const gomoku_threat_weights *weights = &network->weights->threats;
    for (int index = 0, count = graph->link_count; index < count; index++) {
        gomoku_threat_link link = graph->links[index];
        const int16_t *gate = weights->link_gates[link.kind];
        int16_t *message = network->nodes[link.target].message;
        for (int part = 0; part < NODE_VECTORS; part++)
            store(message, part,
                  add(load(message, part),
                      scale(load(network->nodes[link.source].units, part), load(gate, part))));
    }
}

/* Updates the units of one role's nodes by their messages, and adds them up. */
STEP void read_messages(gomoku_network_v2 *network, int role, int first, int end, int16_t *sum) {
    const gomoku_threat_weights *weights = &network->weights->threats;
    const vector share = splat(1 << (GOMOKU_GATE_BITS - GOMOKU_POOL_SHIFT));
    int32_t biases[GOMOKU_NODE_UNITS];
    scale_biases(weights->message_bias[role], GOMOKU_NODE_UNITS, GOMOKU_HIDDEN_BITS, biases);
    vector total[NODE_VECTORS];
    for (int part = 0; part < NODE_VECTORS; part++)
        total[part] = splat(0);
    for (; first < end; first += NODE_BATCH) {
        vector changes[NODE_BATCH][NODE_VECTORS];
        apply_to_batch(network, first, end, offsetof(gomoku_node_numbers, message),
                       GOMOKU_NODE_UNITS, weights->message[role], biases, changes);
        for (int member = 0; member < NODE_BATCH; member++)
            for (int part = 0; part < NODE_VECTORS && first + member < end; part++) {
                int16_t *units = network->nodes[first + member].units;
                vector updated =
                    clip(add(load(units, part), changes[member][part]), GOMOKU_HIDDEN_MOST);
                store(units, part, updated);
                total[part] = add(total[part], scale(updated, share));
            }
    }
    for (int part = 0; part < NODE_VECTORS; part++)
        store(sum, part, total[part]);
}

/* Gives the sum of the units of the mover's nodes, and then of the opponent's. */
static GOMOKU_NEVER_INLINE KERNEL void sum_threats(gomoku_network_v2 *network, int16_t *sums) {
    const gomoku_threat_graph *graph = &network->graph;
    const int starts[] = {0, graph->mover_count, graph->node_count}; /* by role */
    for (int index = 0; index < starts[2]; index++)
        gather_rays(network, &graph->nodes[index], network->nodes[index].inputs);
    GOMOKU_KEEP_LOOP
    for (int role = 0; role < 2; role++)
        find_node_units(network, role, starts[role], starts[role + 1]);
    send_messages(network);
    GOMOKU_KEEP_LOOP
    for (int role = 0; role < 2; role++)
        read_messages(network, role, starts[role], starts[role + 1],
                      sums + role * GOMOKU_NODE_UNITS);
}
