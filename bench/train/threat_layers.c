/* The passes through the layers of the threat graph, forwards and backwards. */
#include "floats.h"
#include "model.h"

#include <string.h>

enum {
    VIEW = GOMOKU_VIEW,
    UNITS = GOMOKU_NODE_UNITS,
    INPUTS = GOMOKU_NODE_INPUTS,
    SUMMARY = GOMOKU_SUMMARY,
    ROUNDS = GOMOKU_ROUNDS,
    FIRST_INPUT = GOMOKU_CHANNELS + GOMOKU_UNITS, /* of the head */
    FIRST_PEAK = FIRST_INPUT + SUMMARY,
};

/* Clips a node's units after so many rounds, and adds them to that summary. */
static void finish_units(model *net, int index, int rounds) {
    float *units = net->forward.nodes[index].units[rounds];
    clip(units, UNITS, HIDDEN_MOST);
    add_scaled(net->forward.summaries[rounds] + net->graph.nodes[index].role * UNITS, units,
               POOL_SCALE, UNITS);
}

static void forward_node(model *net, int index) {
    const threat_parameters *weights = &stance_weights(net)->threats;
    const gomoku_threat_node *node = &net->graph.nodes[index];
    activations *out = &net->forward;
    node_activations *at = &out->nodes[index];
    float rays[VIEW] = {0};
    for (int ray = 0; ray < GOMOKU_RAYS; ray++)
        for (int point = 0; point < GOMOKU_RAY_POINTS; point++)
            add_gated(rays, out->channels[node->points[ray][point]] + node->role * VIEW,
                      net->weights.named.ray_gates[node->ray_kinds[ray]][point], VIEW);
    memcpy(at->inputs, rays, sizeof rays);
    memcpy(at->inputs + VIEW, out->channels[node->cell] + node->role * VIEW, sizeof rays);
    memcpy(at->units[0], weights->node_bias[node->role], sizeof *at->units);
    add_product(at->units[0], UNITS, at->inputs, INPUTS, weights->node[node->role]);
    finish_units(net, index, 0);
    memset(at->messages, 0, sizeof at->messages);
}

static void forward_round(model *net, int round) {
    const round_parameters *weights = &stance_weights(net)->threats.rounds[round];
    const gomoku_threat_graph *graph = &net->graph;
    activations *out = &net->forward;
    for (int index = 0; index < graph->link_count; index++) {
        gomoku_threat_link link = graph->links[index];
        add_gated(out->nodes[link.target].messages[round], out->nodes[link.source].units[round],
                  net->weights.named.link_gates[round][link.kind], UNITS);
    }
    float biases[2][UNITS];
    memcpy(biases, weights->bias, sizeof biases);
    for (int role = 0; role < 2; role++)
        add_product(biases[role], UNITS, out->summaries[round], SUMMARY, weights->summary[role]);
    for (int index = 0; index < graph->node_count; index++) {
        int role = graph->nodes[index].role;
        node_activations *at = &out->nodes[index];
        memcpy(at->units[round + 1], at->units[round], sizeof *at->units);
        add_scaled(at->units[round + 1], biases[role], 1, UNITS);
        add_product(at->units[round + 1], UNITS, at->messages[round], UNITS,
                    weights->message[role]);
        finish_units(net, index, round + 1);
    }
}

void forward_threats(model *net) {
    activations *out = &net->forward;
    gomoku_threat_graph_build(&net->graph, net->current.position);
    memset(out->summaries, 0, sizeof out->summaries);
    for (int index = 0; index < net->graph.node_count; index++)
        forward_node(net, index);
    for (int round = 0; round < ROUNDS; round++)
        forward_round(net, round);
    memcpy(out->inputs + FIRST_INPUT, out->summaries[ROUNDS], sizeof *out->summaries);
    for (int index = 0; index < net->graph.node_count; index++)
        raise_to(out->inputs + FIRST_PEAK + net->graph.nodes[index].role * UNITS,
                 out->nodes[index].units[ROUNDS], UNITS);
}

/* The index of the candidate on a node's cell, or -1. */
static int candidate_of(const model *net, const gomoku_threat_node *node) {
    for (int index = 0; index < net->current.candidate_count; index++)
        if (net->current.candidates[index] == node->cell)
            return index;
    return -1;
}

void add_threat_logits(model *net) {
    const threat_parameters *weights = &stance_weights(net)->threats;
    activations *out = &net->forward;
    memcpy(out->node_query, weights->query_bias, sizeof out->node_query);
    add_product(out->node_query, SUMMARY, out->hidden, GOMOKU_HIDDEN, weights->query);
    for (int index = 0; index < net->graph.node_count; index++) {
        const gomoku_threat_node *node = &net->graph.nodes[index];
        int candidate = net->node_candidates[index] = candidate_of(net, node);
        if (candidate >= 0)
            out->logits[candidate] +=
                dot(out->nodes[index].units[ROUNDS], out->node_query + node->role * UNITS, UNITS);
    }
}

void backward_threat_logits(model *net) {
    threat_parameters *gradient = &stance_gradient(net)->threats;
    const activations *out = &net->forward;
    activations *back = &net->backward;
    float query[SUMMARY] = {0};
    for (int index = 0; index < net->graph.node_count; index++) {
        int first = net->graph.nodes[index].role * UNITS, candidate = net->node_candidates[index];
        float logit = candidate >= 0 ? back->logits[candidate] : 0;
        memset(back->nodes[index].units[ROUNDS], 0, sizeof *back->nodes->units);
        add_scaled(back->nodes[index].units[ROUNDS], out->node_query + first, logit, UNITS);
        add_scaled(query + first, out->nodes[index].units[ROUNDS], logit, UNITS);
    }
    add_scaled(gradient->query_bias, query, 1, SUMMARY);
    for (int unit = 0; unit < GOMOKU_HIDDEN; unit++)
        if (out->hidden[unit] > 0) {
            add_scaled(gradient->query[unit], query, out->hidden[unit], SUMMARY);
            back->hidden[unit] += dot(stance_weights(net)->threats.query[unit], query, SUMMARY);
        }
}

/* The way back through finish_units(). */
static void unfinish_units(const model *net, int index, int rounds, float *units) {
    const activations *back = &net->backward;
    memcpy(units, back->nodes[index].units[rounds], UNITS * sizeof *units);
    add_scaled(units, back->summaries[rounds] + net->graph.nodes[index].role * UNITS, POOL_SCALE,
               UNITS);
    unclip(units, net->forward.nodes[index].units[rounds], UNITS, HIDDEN_MOST);
}

static void backward_round(model *net, int round) {
    const threat_transposes *transposed = &net->threats_transposed[net->graph.stance];
    round_parameters *gradient = &stance_gradient(net)->threats.rounds[round];
    const gomoku_threat_graph *graph = &net->graph;
    const activations *out = &net->forward;
    activations *back = &net->backward;
    float biases[2][UNITS] = {{0}};
    for (int index = 0; index < graph->node_count; index++) {
        int role = graph->nodes[index].role;
        float units[UNITS], *message = back->nodes[index].messages[round];
        unfinish_units(net, index, round + 1, units);
        add_scaled(biases[role], units, 1, UNITS);
        for (int input = 0; input < UNITS; input++)
            add_scaled(gradient->message[role][input], units,
                       out->nodes[index].messages[round][input], UNITS);
        memcpy(back->nodes[index].units[round], units, sizeof units);
        memset(message, 0, sizeof units);
        add_product(message, UNITS, units, UNITS, transposed->message[round][role]);
    }
    add_scaled(*gradient->bias, *biases, 1, 2 * UNITS);
    memset(back->summaries[round], 0, sizeof *back->summaries);
    for (int role = 0; role < 2; role++) {
        for (int input = 0; input < SUMMARY; input++)
            add_scaled(gradient->summary[role][input], biases[role], out->summaries[round][input],
                       UNITS);
        add_product(back->summaries[round], SUMMARY, biases[role], UNITS,
                    transposed->summary[round][role]);
    }
    for (int index = 0; index < graph->link_count; index++) {
        gomoku_threat_link link = graph->links[index];
        const float *message = back->nodes[link.target].messages[round];
        add_gated(back->nodes[link.source].units[round], message,
                  net->weights.named.link_gates[round][link.kind], UNITS);
        add_gated(net->gradient.named.link_gates[round][link.kind], message,
                  out->nodes[link.source].units[round], UNITS);
    }
}

static void backward_node(model *net, int index) {
    threat_parameters *gradient = &stance_gradient(net)->threats;
    const gomoku_threat_node *node = &net->graph.nodes[index];
    const node_activations *at = &net->forward.nodes[index];
    int role = node->role;
    float units[UNITS], inputs[INPUTS] = {0};
    unfinish_units(net, index, 0, units);
    add_scaled(gradient->node_bias[role], units, 1, UNITS);
    for (int input = 0; input < INPUTS; input++)
        add_scaled(gradient->node[role][input], units, at->inputs[input], UNITS);
    add_product(inputs, INPUTS, units, UNITS,
                net->threats_transposed[net->graph.stance].node[role]);
    add_scaled(net->backward.channels[node->cell] + role * VIEW, inputs + VIEW, 1, VIEW);
    for (int ray = 0; ray < GOMOKU_RAYS; ray++)
        for (int point = 0; point < GOMOKU_RAY_POINTS; point++) {
            int cell = node->points[ray][point], kind = node->ray_kinds[ray];
            add_gated(net->backward.channels[cell] + role * VIEW, inputs,
                      net->weights.named.ray_gates[kind][point], VIEW);
            add_gated(net->gradient.named.ray_gates[kind][point], inputs,
                      net->forward.channels[cell] + role * VIEW, VIEW);
        }
}

/* A peak's gradient goes to the first node that reaches it. */
static void backward_peak(float *restrict unit_gradients, float *restrict peak_gradients,
                          const float *units, const float *peaks) {
#pragma GCC unroll 1
    for (int unit = 0; unit < UNITS; unit++) {
        float passed = peak_gradients[unit] * (float)(units[unit] == peaks[unit]);
        unit_gradients[unit] += passed;
        peak_gradients[unit] -= passed;
    }
}

void backward_threats(model *net) {
    activations *back = &net->backward;
    memcpy(back->summaries[ROUNDS], back->inputs + FIRST_INPUT, sizeof *back->summaries);
    for (int index = 0; index < net->graph.node_count; index++) {
        int first = FIRST_PEAK + net->graph.nodes[index].role * UNITS;
        backward_peak(back->nodes[index].units[ROUNDS], back->inputs + first,
                      net->forward.nodes[index].units[ROUNDS], net->forward.inputs + first);
    }
    for (int round = ROUNDS - 1; round >= 0; round--)
        backward_round(net, round);
    for (int index = 0; index < net->graph.node_count; index++)
        backward_node(net, index);
}
