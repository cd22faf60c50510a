/* How far the model's outputs are from an example's labels, and the gradient of that. */
#include "eval/evaluator.h"
#include "model.h"

#include <math.h>
#include <string.h>

/* The weight of the swings' loss against the value's. */
#define SWING_WEIGHT 0.05F

/*
 * Leaves the gradient of the cross-entropy at the logits. Most moves are too unlikely, and get
 * none. The rest must still add up to zero, or all logits grow without bound.
 */
static void score_policy(model *net, losses *total) {
    const example *now = &net->current;
    const float *logits = net->forward.logits;
    float *gradients = net->backward.logits;
    memset(gradients, 0, (size_t)now->candidate_count * sizeof *gradients);
    if (now->best < 0 || now->candidate_count < 2)
        return;
    int first = 0;
    for (int index = 0; index < now->candidate_count; index++)
        first = logits[index] > logits[first] ? index : first;
    float sum = 0;
    for (int index = 0; index < now->candidate_count; index++)
        sum += gradients[index] = expf(logits[index] - logits[first]);
    float kept = 0;
    for (int index = 0; index < now->candidate_count; index++)
        kept += gradients[index] *= (float)(gradients[index] >= LEAST_SHARE * sum);
    float offset = logf(sum) + logits[first];
    for (int index = 0; index < now->candidate_count; index++) {
        gradients[index] = net->policy_weight * (gradients[index] / kept - now->shares[index]);
        total->policy += now->shares[index] * (offset - logits[index]);
    }
    total->best_first += first == now->best;
    total->policies_seen++;
}

static float entropy_term(float chance) {
    return chance > 0 ? -chance * logf(chance) : 0;
}

static void score_value(model *net, losses *total) {
    float logit = net->forward.value, chance = net->current.chance;
    total->value += fmaxf(logit, 0) - logit * chance + log1pf(expf(-fabsf(logit))) -
                    entropy_term(chance) - entropy_term(1 - chance);
    total->values_seen++;
    net->backward.value = (1 + tanhf(logit / 2)) / 2 - chance;
}

/* Quantile regression: a swing grows when the search's score lies beyond it, and else shrinks. */
static void score_swings(model *net, losses *total) {
    enum { MOST_SCORE = 10 * GOMOKU_SCORE_PER_LOGIT };
    const float share_beyond = 1.0F / 7;
    float logit =
        (float)gomoku_clamp(net->current.score, -MOST_SCORE, MOST_SCORE) / GOMOKU_SCORE_PER_LOGIT;
    for (int way = 0; way < 2; way++) {
        float sign = way == 0 ? 1 : -1;
        float excess = sign * (logit - net->forward.value) - net->forward.swing[way];
        float slope = SWING_WEIGHT * (share_beyond - (float)(excess > 0));
        total->swing -= slope * excess;
        net->backward.swing[way] = slope;
        net->backward.value += sign * slope;
    }
}

void score_example(model *net, losses *total) {
    score_value(net, total);
    score_swings(net, total);
    score_policy(net, total);
}
