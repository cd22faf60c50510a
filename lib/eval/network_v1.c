#include "eval/network_v1.h"

#include <string.h>

static void add_to_pool(int32_t *pool, const gomoku_sums *sums) {
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++)
        pool[channel] += gomoku_channel_clip(sums->channels[channel]);
}

static void after_rebuild(void *self, const gomoku_position *position) {
    gomoku_network_v1 *network = self;
    int32_t *pool = network->pools[position->ply_count];
    for (int channel = 0; channel < GOMOKU_CHANNELS; channel++)
        pool[channel] = -network->empty_pool[channel];
    for (int slot = 0; slot < position->empty_count; slot++)
        add_to_pool(pool, &network->tracker.slots[slot]);
    network->has_thought = false;
}

static bool after_advance(void *self) {
    gomoku_network_v1 *network = self;
    network->kernels.advance_v1(network);
    return true;
}

static void load(gomoku_evaluator *self, const gomoku_position *position) {
    gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    const gomoku_rules *rules = &position->rules;
    if (gomoku_tracker_adopt_rules(&network->tracker, position)) {
        memset(network->empty_pool, 0, sizeof network->empty_pool);
        for (int point = 0; point < rules->width * rules->height; point++) {
            gomoku_sums sums =
                gomoku_tracker_sum_cell(&network->tracker, position, gomoku_cell_of(rules, point));
            add_to_pool(network->empty_pool, &sums);
        }
    }
    gomoku_tracker_rebuild(&network->tracker, position);
    after_rebuild(network, position);
}

static int value_of(gomoku_evaluator *self, const gomoku_position *position) {
    static const gomoku_follower follower = {after_rebuild, after_advance, NULL};
    gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    if (gomoku_tracker_follow(&network->tracker, position, &follower, network) ||
        !network->has_thought)
        network->value = gomoku_value_of_logit(
            network->kernels.think_v1(network, gomoku_side(position->turn),
                                      gomoku_ruling_of(position->rules.rule, position->turn)));
    network->has_thought = true;
    return network->value;
}

static void priors_of(gomoku_evaluator *self, const gomoku_position *position,
                      const gomoku_cell *cells, int count, int32_t *priors) {
    const gomoku_network_v1 *network = (gomoku_network_v1 *)self;
    value_of(self, position);
    network->kernels.score_v1(network, gomoku_side(position->turn), cells, count, priors);
    gomoku_priors_of_scores(priors, count);
}

gomoku_evaluator *gomoku_network_v1_init(gomoku_network_v1 *network,
                                         const gomoku_weights_v1 *weights,
                                         const gomoku_kernels *kernels) {
    network->evaluator = (gomoku_evaluator){
        .load = load, .value = value_of, .priors = priors_of, .swing = gomoku_usual_swing};
    network->weights = weights;
    network->kernels = *kernels;
    gomoku_tracker_init(&network->tracker, weights->rows, NULL);
    return &network->evaluator;
}
