#include "eval/weights_v2.h"
#include "support/boards.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

static gomoku_engine *engine;
static gomoku_weights_v2 *copy;

static void set_up(void) {
    cr_assert_eq(gomoku_engine_create(NULL, &engine), GOMOKU_OK);
    copy = malloc(sizeof *copy + 1);
    cr_assert_not_null(copy);
    *copy = *(const gomoku_weights_v2 *)gomoku_weights_built_in();
}

static void tear_down(void) {
    gomoku_engine_destroy(engine);
    free(copy);
}

TestSuite(weights, .init = set_up, .fini = tear_down);

static int score_now(void) {
    gomoku_board *board = played_board(GOMOKU_RULE_STANDARD, 15, "h8i9k7");
    gomoku_search_options options;
    gomoku_search_result result;
    gomoku_search_options_init(&options, sizeof options);
    gomoku_search_result_init(&result, sizeof result);
    options.depth = 1;
    gomoku_engine_clear(engine);
    cr_assert_eq(gomoku_engine_search(engine, board, &options, &result), GOMOKU_OK);
    gomoku_board_destroy(board);
    return result.score;
}

Test(weights, others_can_be_loaded_and_the_built_in_ones_brought_back) {
    int score = score_now();
    cr_assert_eq(gomoku_engine_set_weights(engine, copy, sizeof *copy), GOMOKU_OK);
    cr_assert_eq(score_now(), score);

    /* One logit more for whoever is to move at the leaves, which is the opponent. */
    for (int stance = 0; stance < GOMOKU_STANCES; stance++)
        copy->stances[stance].value_bias += 1 << GOMOKU_WEIGHT_BITS;
    gomoku_weights_seal(&copy->header, 2);
    cr_assert_eq(gomoku_engine_set_weights(engine, copy, sizeof *copy), GOMOKU_OK);
    cr_assert_eq(score_now(), score - 200);
    cr_assert_eq(gomoku_engine_set(engine, GOMOKU_SETTING_MEMORY, 1 << 20), GOMOKU_OK);
    cr_assert_eq(score_now(), score - 200);

    cr_assert_eq(gomoku_engine_set_weights(engine, NULL, 0), GOMOKU_OK);
    cr_assert_eq(score_now(), score);
}

Test(weights, damage_anywhere_is_refused_and_changes_nothing) {
    int score = score_now();
    uint8_t *bytes = (uint8_t *)copy;
    for (size_t index = 0; index < sizeof *copy; index += index < 80 ? 1 : 30011) {
        bytes[index] ^= 4;
        cr_assert_eq(gomoku_engine_set_weights(engine, copy, sizeof *copy), GOMOKU_ERROR_WEIGHTS);
        bytes[index] ^= 4;
    }
    cr_assert_eq(gomoku_engine_set_weights(engine, copy, sizeof *copy - 1), GOMOKU_ERROR_WEIGHTS);
    cr_assert_eq(gomoku_engine_set_weights(engine, copy, sizeof *copy + 1), GOMOKU_ERROR_WEIGHTS);
    cr_assert_eq(gomoku_engine_set_weights(engine, copy, 0), GOMOKU_ERROR_WEIGHTS);
    cr_assert_eq(gomoku_engine_set_weights(engine, NULL, sizeof *copy), GOMOKU_ERROR_NULL);
    cr_assert_eq(gomoku_engine_set_weights(NULL, copy, sizeof *copy), GOMOKU_ERROR_NULL);
    memmove(bytes + 1, bytes, sizeof *copy);
    cr_assert_eq(gomoku_engine_set_weights(engine, bytes + 1, sizeof *copy), GOMOKU_ERROR_WEIGHTS);
    cr_assert_eq(score_now(), score);
}
