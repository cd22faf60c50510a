#include "eval/network.h"
#include "eval/pattern_value.h"
#include "files.h"
#include "model.h"
#include "support/program.h"
#include "support/scratch.h"

#include <criterion/criterion.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

TestSuite(training, .init = enter_scratch_folder, .fini = remove_scratch_folder);

static void expect_run(const char *const *command, int status, const char *message) {
    program_outcome outcome = program_run(command, "");
    cr_assert_eq(outcome.status, status, "%s", outcome.errors);
    cr_assert_not_null(strstr(outcome.errors, message), "%s", outcome.errors);
    program_outcome_free(&outcome);
}

static void play_shards(const char *shards, const char *games) {
    expect_run(
        COMMAND("gomoku-self-play", ".", "--shards", shards, "--games", games, "--nodes", "100"), 0,
        "shards");
}

static sample_set few_samples(void) {
    play_shards("1", "4");
    sample_set set = {.foresight = 0.5F};
    size_t line;
    cr_assert_null(add_shard(&set, "000000.games", &line));
    cr_assert_gt(set.sample_count, 8);
    return set;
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
    run_batch(net, set, set->samples, 8, learn, &total);
    return total.value + total.policy;
}

Test(training, the_gradient_is_the_slope_of_the_loss) {
    sample_set set = few_samples();
    model *net = create_model(3);
    parameter_list *gradient = malloc(sizeof *gradient);
    cr_assert(net && gradient);
    loss_of(net, &set, true);
    *gradient = net->gradient;
    const size_t starts[] = {offsetof(parameters, near_lines),   offsetof(parameters, shapes),
                             offsetof(parameters, ruled_shapes), offsetof(parameters, hidden),
                             offsetof(parameters, hidden_bias),  offsetof(parameters, query),
                             offsetof(parameters, query_bias),   offsetof(parameters, value),
                             offsetof(parameters, value_bias),   sizeof(parameters)};
    for (size_t layer = 0; layer + 1 < sizeof starts / sizeof *starts; layer++) {
        size_t steepest = starts[layer] / sizeof(float);
        for (size_t index = steepest; index < starts[layer + 1] / sizeof(float); index++)
            if (fabsf(gradient->all[index]) > fabsf(gradient->all[steepest]))
                steepest = index;
        const float step = 0.0005F, weight = net->weights.all[steepest];
        net->weights.all[steepest] = weight + step;
        double above = loss_of(net, &set, false);
        net->weights.all[steepest] = weight - step;
        double slope = (above - loss_of(net, &set, false)) / (2 * step);
        net->weights.all[steepest] = weight;
        cr_assert_float_eq(gradient->all[steepest] / slope, 1, 0.1, "layer %zu", layer);
    }
    free(gradient);
    free(net);
    free_samples(&set);
}

Test(training, the_engine_computes_the_value_that_was_trained) {
    sample_set set = few_samples();
    model *net = create_model(4);
    gomoku_weights *weights = malloc(sizeof *weights);
    static gomoku_network_memory memory;
    cr_assert(net && weights);
    /* On the grid of the integers, so that only rounding inside the network is left. */
    for (int index = 0; index < PARAMETER_COUNT; index++)
        net->weights.all[index] = roundf(net->weights.all[index] * 128) / 128;
    quantise(net, weights);
    gomoku_kernels kernels;
    gomoku_kernels_fastest(&kernels);
    gomoku_evaluator *network = gomoku_network_init(&memory, weights, &kernels);
    for (size_t index = 0; index < set.sample_count; index += 5) {
        /* Against a certain loss, the cross-entropy gives the logit away. */
        sample lost = {set.samples[index].game, set.samples[index].ply, 0};
        losses total = {0};
        run_batch(net, &set, &lost, 1, false, &total);
        const gomoku_position *position = &set.leagues[net->current.league]->position;
        network->load(network, position);
        cr_assert_float_eq(network->value(network, position),
                           GOMOKU_SCORE_PER_LOGIT * log(expm1(total.value)), 6);
    }
    free(weights);
    free(net);
    free_samples(&set);
}

Test(training, fitted_weights_can_play_the_next_generation) {
    play_shards("1", "80");
    expect_run(COMMAND("gomoku-fit", "000000.games", "--epochs", "1", "--checkpoint", "all.bin"), 0,
               "100%");
    expect_run(COMMAND("gomoku-self-play", ".", "--first", "7", "--games", "1", "--weights",
                       "weights.bin"),
               0, "1 of 1");
    expect_run(COMMAND("gomoku-self-play", ".", "--weights", "all.bin"), 1, "damaged");
    expect_run(COMMAND("gomoku-fit", "000000.games", "--resume", "weights.bin"), 1,
               "not a checkpoint");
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
