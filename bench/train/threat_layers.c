/* The passes through the layers of the threat graph, forwards and backwards. */
#include "floats.h"
#include "model.h"

#include <string.h>

enum {
    VIEW = GOMOKU_VIEW,
    UNITS = GOMOKU_NODE_UNITS,
    INPUTS = GOMOKU_NODE_INPUTS,
    FIRST_INPUT = GOMOKU_CHANNELS + GOMOKU_UNITS, /* of the head */
};

void forward_threats(model *net) {
    const threat_parameters *weights = &net->weights.named.threats;
    gomoku_threat_graph *graph = &net->graph;
    activations *out = &net->forward;
    gomoku_threat_graph_build(graph, net->current.position);
    for (int index = 0; index < graph->node_count; index++) {
        const gomoku_threat_node *node = &graph->nodes[index];
        node_activations *at = &out->nodes[index];
        float rays[VIEW] = {0};
        for (int ray = 0; ray < GOMOKU_RAYS; ray++)
            for (int point = 0; point < GOMOKU_RAY_POINTS; point++)
                add_gated(rays, out->channels[node->points[ray][point]] + node->role * VIEW,
                          weights->ray_gates[node->ray_kinds[ray]][point], VIEW);
        memcpy(at->inputs, rays, sizeof rays);
        memcpy(at->inputs + VIEW, out->channels[node->cell] + node->role * VIEW, sizeof rays);
        memcpy(at->first_units, weights->node_bias[node->role], sizeof at->first_units);
        add_product(at->first_units, UNITS, at->inputs, INPUTS, weights->node[node->role]);
        clip(at->first_units, UNITS, HIDDEN_MOST);
        memset(at->message, 0, sizeof at->message);
    }
    for (int index = 0; index < graph->link_count; index++) {
        gomoku_threat_link link = graph->links[index];
        add_gated(out->nodes[link.target].message, out->nodes[link.source].first_units,
                  weights->link_gates[link.kind], UNITS);
    }
    for (int index = 0; index < graph->node_count; index++) {
        int role = graph->nodes[index].role;
        node_activations *at = &out->nodes[index];
        memcpy(at->units, at->first_units, sizeof at->units);
        add_scaled(at->units, weights->message_bias[role], 1, UNITS);
        add_product(at->units, UNITS, at->message, UNITS, weights->message[role]);
        clip(at->units, UNITS, HIDDEN_MOST);
        add_scaled(out->inputs + FIRST_INPUT + role * UNITS, at->units, POOL_SCALE, UNITS);
    }
}

/* The index of the candidate on a node's cell, or -1. */
static int candidate_of(const model *net, const gomoku_threat_node *node) {
    for (int index = 0; index < net->current.candidate_count; index++)
        if (net->current.candidates[index] == node->cell)
            return index;
    return -1;
}

void add_threat_logits(model *net) {
    for (int index = 0; index < net->graph.node_count; index++) {
        const gomoku_threat_node *node = &net->graph.nodes[index];
        int candidate = net->node_candidates[index] = candidate_of(net, node);
        if (candidate >= 0)
            net->forward.logits[candidate] +=
                dot(net->forward.nodes[index].units, net->weights.named.threats.query[node->role],
                    UNITS);
    }
}

static void backward_messages(model *net) {
    const threat_parameters *weights = &net->weights.named.threats;
    threat_parameters *gradient = &net->gradient.named.threats;
    const gomoku_threat_graph *graph = &net->graph;
    const activations *out = &net->forward;
    activations *back = &net->backward;
    for (int index = 0; index < graph->node_count; index++) {
        int role = graph->nodes[index].role, candidate = net->node_candidates[index];
        float units[UNITS] = {0}, logit = candidate >= 0 ? back->logits[candidate] : 0;
        add_scaled(units, back->inputs + FIRST_INPUT + role * UNITS, POOL_SCALE, UNITS);
        add_scaled(units, weights->query[role], logit, UNITS);
        add_scaled(gradient->query[role], out->nodes[index].units, logit, UNITS);
        unclip(units, out->nodes[index].units, UNITS, HIDDEN_MOST);
        add_scaled(gradient->message_bias[role], units, 1, UNITS);
        for (int input = 0; input < UNITS; input++)
            add_scaled(gradient->message[role][input], units, out->nodes[index].message[input],
                       UNITS);
        memcpy(back->nodes[index].first_units, units, sizeof units);
        memset(back->nodes[index].message, 0, sizeof units);
        add_product(back->nodes[index].message, UNITS, units, UNITS, net->message_transposed[role]);
    }
    for (int index = 0; index < graph->link_count; index++) {
        gomoku_threat_link link = graph->links[index];
        const float *message = back->nodes[link.target].message;
        add_gated(back->nodes[link.source].first_units, message, weights->link_gates[link.kind],
                  UNITS);
        add_gated(gradient->link_gates[link.kind], message, out->nodes[link.source].first_units,
                  UNITS);
    }
}

static void backward_node(model *net, int index) {
    const threat_parameters *weights = &net->weights.named.threats;
    threat_parameters *gradient = &net->gradient.named.threats;
    const gomoku_threat_node *node = &net->graph.nodes[index];
    const node_activations *at = &net->forward.nodes[index];
    int role = node->role;
    float units[UNITS], inputs[INPUTS] = {0};
    memcpy(units, net->backward.nodes[index].first_units, sizeof units);
    unclip(units, at->first_units, UNITS, HIDDEN_MOST);
    add_scaled(gradient->node_bias[role], units, 1, UNITS);
    for (int input = 0; input < INPUTS; input++)
        add_scaled(gradient->node[role][input], units, at->inputs[input], UNITS);
    add_product(inputs, INPUTS, units, UNITS, net->node_transposed[role]);
    add_scaled(net->backward.channels[node->cell] + role * VIEW, inputs + VIEW, 1, VIEW);
    for (int ray = 0; ray < GOMOKU_RAYS; ray++)
        for (int point = 0; point < GOMOKU_RAY_POINTS; point++) {
            int cell = node->points[ray][point], kind = node->ray_kinds[ray];
            add_gated(net->backward.channels[cell] + role * VIEW, inputs,
                      weights->ray_gates[kind][point], VIEW);
            add_gated(gradient->ray_gates[kind][point], inputs,
                      net->forward.channels[cell] + role * VIEW, VIEW);
        }
}

void backward_threats(model *net) {
    backward_messages(net);
    for (int index = 0; index < net->graph.node_count; index++)
        backward_node(net, index);
}
