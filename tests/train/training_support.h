/* Games and models for the tests of training. They need a scratch folder. */
#ifndef TESTS_TRAIN_TRAINING_SUPPORT_H
#define TESTS_TRAIN_TRAINING_SUPPORT_H

#include "model.h"
#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

static inline void expect_run(const char *const *command, int status, const char *message) {
    program_outcome outcome = program_run(command, "");
    cr_assert_eq(outcome.status, status, "%s", outcome.errors);
    cr_assert_not_null(strstr(outcome.errors, message), "%s", outcome.errors);
    program_outcome_free(&outcome);
}

static inline void play_shards(const char *shards, const char *games) {
    expect_run(
        COMMAND("gomoku-self-play", ".", "--shards", shards, "--games", games, "--nodes", "100"), 0,
        "shards");
}

static inline sample_set played_samples(const char *games, float foresight) {
    play_shards("1", games);
    sample_set set = {.foresight = foresight};
    size_t line;
    cr_assert_null(add_shard(&set, "000000.games", &line));
    cr_assert_gt(set.learned.count, 8);
    return set;
}

static inline model *trained_model(void) {
    model *net = create_model(3);
    cr_assert_not_null(net);
    dequantise(net, (const gomoku_weights_v2 *)gomoku_weights_built_in());
    return net;
}

#endif
