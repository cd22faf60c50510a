#include "eval/network.h"
#include "files.h"
#include "support/scratch.h"
#include "training_support.h"

#include <criterion/criterion.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

TestSuite(training, .init = enter_scratch_folder, .fini = remove_scratch_folder);

static gomoku_evaluator *built_in_network(void) {
    static gomoku_network_memory memory;
    gomoku_kernels kernels;
    gomoku_kernels_fastest(&kernels);
    return gomoku_network_init(&memory, gomoku_weights_built_in(), &kernels);
}

Test(training, shards_repeat_from_their_seed_and_finished_ones_are_kept) {
    struct file_message message;
    size_t size;
    play_shards("2", "2");
    char *second = read_file("000001.games", &size, &message);
    cr_assert_not_null(second);
    cr_assert_eq(remove("000001.games"), 0);
    write_file("000000.games", "kept");
    play_shards("2", "2");
    expect_file("000000.games", "kept");
    expect_file("000001.games", second);
    free(second);
}

static double loss_of(model *net, sample_set *set, bool learn) {
    losses total = {0};
    run_batch(net, set, set->learned.items, set->learned.count, learn, &total);
    return total.value + total.swing + total.policy;
}

Test(training, the_gradient_is_the_slope_of_the_loss) {
    sample_set set = played_samples("4", 0.5F);
    model *net = trained_model();
    static parameter_list kept, *gradient = &kept;
    /* Away from the fitted weights, where the slopes are too slight to measure. */
    for (int index = 0; index < PARAMETER_COUNT; index++)
        net->weights.all[index] = net->weights.all[index] * 0.9F + (float)(index % 7 - 3) / 900;
    double loss = loss_of(net, &set, true);
    *gradient = net->gradient;
#define START(layer) offsetof(parameters, layer)
#define ROUND_STARTS(of, round)                                                                    \
    START(stances[of].threats.rounds[round].message),                                              \
        START(stances[of].threats.rounds[round].summary),                                          \
        START(stances[of].threats.rounds[round].bias)
#define STANCE_STARTS(of)                                                                          \
    START(stances[of].threats.node), START(stances[of].threats.node[1]),                           \
        START(stances[of].threats.node_bias), ROUND_STARTS(of, 0), ROUND_STARTS(of, 1),            \
        START(stances[of].threats.query), START(stances[of].threats.query_bias),                   \
        START(stances[of].hidden), START(stances[of].hidden[GOMOKU_CHANNELS]),                     \
        START(stances[of].hidden[GOMOKU_CHANNELS + GOMOKU_UNITS]),                                 \
        START(stances[of].hidden[GOMOKU_HEAD_INPUTS - GOMOKU_SUMMARY]),                            \
        START(stances[of].hidden_bias), START(stances[of].deep), START(stances[of].deep_bias),     \
        START(stances[of].query), START(stances[of].query_bias), START(stances[of].value),         \
        START(stances[of].swing), START(stances[of].swing[1]), START(stances[of].value_bias),      \
        START(stances[of].swing_bias)
    const size_t starts[] = {START(near_lines), START(shapes),        START(ruled_shapes),
                             START(own_rows),   START(cell_bias),     START(window),
                             START(window[1]),  START(unit_floor),    START(ray_gates),
                             START(link_gates), START(link_gates[1]), STANCE_STARTS(0),
                             STANCE_STARTS(1),  sizeof(parameters)};
    for (size_t layer = 0; layer + 1 < sizeof starts / sizeof *starts; layer++) {
        size_t steepest = starts[layer] / sizeof(float);
        for (size_t index = steepest; index < starts[layer + 1] / sizeof(float); index++)
            if (fabsf(gradient->all[index]) > fabsf(gradient->all[steepest]))
                steepest = index;
        const float step = 0.0005F, weight = net->weights.all[steepest];
        net->weights.all[steepest] = weight + step;
        double right = (loss_of(net, &set, false) - loss) / step / gradient->all[steepest];
        net->weights.all[steepest] = weight - step;
        double left = (loss - loss_of(net, &set, false)) / step / gradient->all[steepest];
        net->weights.all[steepest] = weight;
        /* At a corner of the loss, the gradient may be anywhere between the two slopes. */
        cr_assert(fmin(left, right) < 1.05 && fmax(left, right) > 0.95,
                  "layer %zu: the slopes are %f and %f times the gradient", layer, left, right);
    }
    destroy_model(net);
    free_samples(&set);
}

Test(training, threads_share_a_batch_and_leave_the_same_gradient) {
    sample_set set = played_samples("4", 0.5F);
    model *net = trained_model();
    static parameter_list alone;
    double loss = loss_of(net, &set, true);
    alone = net->gradient;
    cr_assert(use_threads(net, 3));
    for (int batch = 0; batch < 2; batch++) {
        cr_assert_float_eq(loss_of(net, &set, true), loss, 1e-6);
        for (int index = 0; index < PARAMETER_COUNT; index++)
            if (fabsf(net->gradient.all[index] - alone.all[index]) > 0.01F)
                cr_assert_fail("%f, not %f", net->gradient.all[index], alone.all[index]);
    }
    destroy_model(net);
    free_samples(&set);
}

Test(training, skipping_unlikely_moves_does_not_push_all_logits_one_way) {
    sample_set set = played_samples("4", 0);
    model *net = trained_model();
    int skipped = 0;
    for (size_t index = 0; index < set.learned.count; index++) {
        losses total = {0};
        run_batch(net, &set, &set.learned.items[index], 1, true, &total);
        double push = 0;
        for (int move = 0; move < net->current.candidate_count; move++) {
            push += net->backward.logits[move];
            skipped += total.policies_seen > 0 && net->backward.logits[move] == 0;
        }
        cr_assert_float_eq(push, 0, 1e-5);
    }
    cr_assert_gt(skipped, 100);
    destroy_model(net);
    free_samples(&set);
}

Test(training, the_engine_computes_the_value_and_priors_that_were_trained) {
    sample_set set = played_samples("20", 0);
    model *net = trained_model();
    gomoku_evaluator *network = built_in_network();
    double value_error = 0, prior_error = 0;
    int values = 0, moves = 0;
    for (size_t index = 0; index < set.learned.count; index += 5) {
        run_batch(net, &set, &set.learned.items[index], 1, false, &(losses){0});
        const example *now = &net->current;
        int32_t priors[GOMOKU_MAX_POINTS];
        network->load(network, now->position);
        value_error +=
            fabsf((float)network->value(network, now->position) / GOMOKU_SCORE_PER_LOGIT -
                  net->forward.value);
        values++;
        network->priors(network, now->position, now->candidates, now->candidate_count, priors);
        for (int move = 0; move < now->candidate_count; move++, moves++)
            prior_error +=
                fabsf((float)priors[move] / GOMOKU_PRIOR_PER_LOGIT - net->forward.logits[move]);
    }
    /* In logits, on average: only rounding is left. */
    cr_assert(value_error / values < 0.03 && prior_error / moves < 0.05, "%f and %f",
              value_error / values, prior_error / moves);
    destroy_model(net);
    free_samples(&set);
}

Test(training, about_one_search_in_seven_goes_beyond_each_swing) {
    sample_set set = played_samples("40", 0);
    gomoku_evaluator *network = built_in_network();
    /* By whether the swing is above the usual one, since a constant could pass otherwise. */
    int seen[2] = {0}, beyond[2] = {0};
    static example now;
    for (size_t index = 0; index < set.learned.count; index++) {
        describe_sample(&set, set.learned.items[index], &now);
        network->load(network, now.position);
        int rise = now.score - network->value(network, now.position);
        gomoku_swing swing = network->swing(network, now.position);
        seen[swing.rise > GOMOKU_USUAL_SWING]++;
        beyond[swing.rise > GOMOKU_USUAL_SWING] += rise > swing.rise;
        seen[swing.fall > GOMOKU_USUAL_SWING]++;
        beyond[swing.fall > GOMOKU_USUAL_SWING] += -rise > swing.fall;
    }
    for (int is_sharp = 0; is_sharp < 2; is_sharp++)
        cr_assert(seen[is_sharp] > 100 && 25 * beyond[is_sharp] > seen[is_sharp] &&
                      4 * beyond[is_sharp] < seen[is_sharp],
                  "%d of %d", beyond[is_sharp], seen[is_sharp]);
    free_samples(&set);
}

Test(training, weights_come_back_unchanged_from_the_model) {
    static gomoku_weights_v2 weights;
    model *net = trained_model();
    quantise(net, &weights);
    cr_assert(memcmp(&weights, gomoku_weights_built_in(), sizeof weights) == 0);
    destroy_model(net);
}

Test(training, weights_fitted_a_shard_at_a_time_can_play_the_next_generation) {
    play_shards("2", "80");
    expect_run(COMMAND("gomoku-fit", "000000.games", "000001.games", "--games-at-once", "1"), 0,
               "from 80 games");
    expect_run(COMMAND("gomoku-self-play", ".", "--first", "7", "--games", "1", "--weights",
                       "weights.bin"),
               0, "1 of 1");
    expect_run(COMMAND("gomoku-self-play", ".", "--weights", "000000.games"), 1, "damaged");
    expect_run(COMMAND("gomoku-fit", "000000.games", "--start", "000000.games"), 1, "version 2");
}

Test(training, a_game_is_dull_once_it_is_long_and_has_stayed_level) {
    game played = {.length = 39};
    cr_assert_not(has_gone_dull(&played));
    played.length = 40;
    played.turns[29].score = 500;
    played.turns[39].score = -100;
    cr_assert(has_gone_dull(&played));
    played.turns[30].score = -101;
    cr_assert_not(has_gone_dull(&played));
    played.length = 41;
    cr_assert(has_gone_dull(&played));
}

Test(training, a_bad_shard_is_refused_with_its_line) {
    write_file("a", SHARD_HEADER "0 15 3,-1,0 4,4,10\n\n0 15 3,-1,0 225,4,0\n");
    expect_run(COMMAND("gomoku-fit", "a"), 1, "a: line 4: the game is malformed");
    write_file("a", SHARD_HEADER "0 15 3,-1,0 3,4,10\n");
    expect_run(COMMAND("gomoku-fit", "a"), 1, "a: line 2: the game has an illegal move");
    write_file("a", "h8i9\n");
    expect_run(COMMAND("gomoku-fit", "a"), 1, "not a shard");
    write_file("a", SHARD_HEADER);
    expect_run(COMMAND("gomoku-fit", "a"), 1, "too few positions");
}
