#include "eval/network.h"
#include "platform/cpu.h"
#include "support/boards.h"
#include "support/random_games.h"

#include <criterion/criterion.h>

#include <stdlib.h>

typedef struct evaluator {
    gomoku_network_memory memory;
    gomoku_evaluator *network;
    gomoku_position position;
    gomoku_game_log log;
} evaluator;

static evaluator *create_evaluator(const void *weights, void (*choose)(gomoku_kernels *)) {
    evaluator *made = aligned_alloc(_Alignof(evaluator), sizeof *made);
    cr_assert_not_null(made);
    gomoku_kernels kernels;
    choose(&kernels);
    gomoku_position_init(&made->position, made->log);
    made->network = gomoku_network_init(&made->memory, weights, &kernels);
    return made;
}

static int load(evaluator *with, const gomoku_board *board) {
    gomoku_position_load(&with->position, board);
    with->network->load(with->network, &with->position);
    return with->network->value(with->network, &with->position);
}

static void expect_same_as_loaded(evaluator *following, evaluator *fresh,
                                  const gomoku_board *board) {
    cr_assert_eq(following->network->value(following->network, &following->position),
                 load(fresh, board));
    gomoku_swing followed = following->network->swing(following->network, &following->position);
    gomoku_swing loaded = fresh->network->swing(fresh->network, &fresh->position);
    cr_assert(followed.rise == loaded.rise && followed.fall == loaded.fall);
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    int32_t priors[2][GOMOKU_MAX_POINTS];
    int count = 0;
    for (int y = 0; y < board->rules.height; y++)
        count += gomoku_row_list(y, fresh->position.empty_rows[y], cells + count);
    following->network->priors(following->network, &following->position, cells, count, priors[0]);
    fresh->network->priors(fresh->network, &fresh->position, cells, count, priors[1]);
    cr_assert_arr_eq(priors[0], priors[1], count * sizeof(int32_t));
}

/* Plays and undoes at random, and asks only now and then, as a search does. */
static void wander(evaluator *following, evaluator *fresh, gomoku_board *board, uint64_t *seed) {
    gomoku_position *position = &following->position;
    load(following, board);
    for (int step = 0; step < 400; step++) {
        int32_t move = random_move(board, seed);
        bool back = position->ply_count == GOMOKU_EVALUATOR_PLIES ||
                    gomoku_random_below(seed, 100) < (step < 250 ? 20 : 75);
        if (back && gomoku_board_undo(board) == GOMOKU_OK)
            gomoku_position_undo(position);
        else if (gomoku_board_play(board, move) != GOMOKU_OK)
            continue;
        else if (move == GOMOKU_MOVE_PASS)
            gomoku_position_pass(position);
        else
            gomoku_position_play(position, gomoku_cell_of(&board->rules, move));
        if (gomoku_random_below(seed, 6) == 0)
            expect_same_as_loaded(following, fresh, board);
    }
}

static void compare_with_plain(void (*choose)(gomoku_kernels *), const void *weights,
                               uint64_t seed) {
    evaluator *following = create_evaluator(weights, choose);
    evaluator *fresh = create_evaluator(weights, gomoku_kernels_portable);
    for (int index = 0; index < 2 * VARIANT_COUNT; index++) {
        game_variant variant = game_variants[index % VARIANT_COUNT];
        if (variant.line_length < 5)
            continue;
        /* The largest board runs out of slots, and has to start afresh on the way. */
        gomoku_board *board = index < VARIANT_COUNT ? random_board(variant, 20, &seed)
                                                    : empty_board(variant.rule, 32, 32, 5);
        wander(following, fresh, board, &seed);
        gomoku_board_destroy(board);
        evaluator *other = following;
        following = fresh;
        fresh = other;
    }
    free(following);
    free(fresh);
}

static void choose_avx2(gomoku_kernels *kernels) {
    cr_assert(gomoku_kernels_avx2(kernels));
}

static void compare_vector_updates_with_plain_loads(const void *weights, uint64_t seed) {
    compare_with_plain(gomoku_kernels_fastest, weights, seed);
    if (gomoku_cpu_has_avx512())
        compare_with_plain(choose_avx2, weights, seed);
}

Test(network, updates_and_kernels_agree_with_a_fresh_load) {
    compare_vector_updates_with_plain_loads(gomoku_weights_built_in(), 1);
}

/* Small weights keep every layer away from its bounds, and large ones overflow. */
Test(network, they_agree_on_random_weights_of_every_version) {
    uint64_t seed = 2;
    for (int version = 1; gomoku_weights_size(version) > 0; version++)
        for (int most = 64; most <= 1 << 15; most <<= 9) {
            int16_t *words = malloc(gomoku_weights_size(version));
            cr_assert_not_null(words);
            for (size_t index = 0; index < gomoku_weights_size(version) / 2; index++)
                words[index] = (int16_t)(gomoku_random_below(&seed, 2 * most) - most);
            gomoku_weights_seal((gomoku_weights_header *)words, version);
            compare_vector_updates_with_plain_loads(words, seed);
            free(words);
        }
}

Test(network, the_value_is_the_same_under_every_symmetry) {
    evaluator *with = create_evaluator(gomoku_weights_built_in(), gomoku_kernels_fastest);
    for (int size = 6; size <= 32; size++) {
        gomoku_board *board = played_board(GOMOKU_RULE_RENJU, size, "c3d4e3d2d3f3e5");
        int value = load(with, board);
        for (int symmetry = 1; symmetry < 8; symmetry++) {
            gomoku_board_transform(board, symmetry);
            cr_assert_eq(load(with, board), value, "size %d", size);
        }
        gomoku_board_destroy(board);
    }
    free(with);
}

Test(network, it_prefers_the_side_whose_stones_work_together_on_any_size) {
    evaluator *with = create_evaluator(gomoku_weights_built_in(), gomoku_kernels_fastest);
    for (int size = 12; size <= 32; size += 10)
        for (int turn = GOMOKU_BLACK; turn <= GOMOKU_WHITE; turn++) {
            gomoku_board *board =
                set_up_board(GOMOKU_RULE_FREESTYLE, size, "f6g6g7f7", "a1a6f1a11", turn);
            cr_assert_gt(load(with, board) * (turn == GOMOKU_BLACK ? 1 : -1), 100);
            gomoku_board_destroy(board);
        }
    free(with);
}

Test(network, the_rulings_number_every_feature_once) {
    static const int rulings[GOMOKU_RULINGS][2] = {
        {GOMOKU_RULE_FREESTYLE, GOMOKU_WHITE},     {GOMOKU_RULE_STANDARD, GOMOKU_WHITE},
        {GOMOKU_RULE_RENJU, GOMOKU_BLACK},         {GOMOKU_RULE_RENJU, GOMOKU_WHITE},
        {GOMOKU_RULE_CARO_OVERLINE, GOMOKU_BLACK}, {GOMOKU_RULE_CARO, GOMOKU_BLACK}};
    gomoku_shape_tables tables;
    gomoku_feature_map map;
    int first = 0;
    for (int ruling = 0; ruling < GOMOKU_RULINGS; ruling++) {
        gomoku_shape_tables_build(&tables, &(gomoku_rules){rulings[ruling][0], 15, 15, 5});
        int end =
            gomoku_feature_map_build(map, &tables, rulings[ruling][0], rulings[ruling][1], NULL);
        cr_assert_eq(map[0], first);
        first = end;
    }
    cr_assert_eq(first, GOMOKU_FEATURES);
}
