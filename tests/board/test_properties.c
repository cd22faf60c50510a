/* Seeded games under every rule, checked against the plain rules and against themselves. */
#include "support/boards.h"
#include "support/check.h"
#include "support/plain_rules.h"
#include "support/random_games.h"

static void check_winning_line(const gomoku_board *board, const plain_position *before) {
    int point = gomoku_board_last_move(board), colour = gomoku_board_winner(board), direction = 0;
    while (!plain_wins_along(before, point, colour, direction))
        direction++;
    int32_t line[GOMOKU_MAX_SIZE];
    size_t count = 0;
    CHECK_OK(gomoku_board_winning_line(board, line, GOMOKU_MAX_SIZE, &count));
    CHECK_EQUAL(count, plain_run_length(before, point, colour, direction));
    bool holds_the_move = false;
    for (size_t index = 0; index < count; index++) {
        CHECK_EQUAL(line[index], plain_step(before, line[0], direction, (int)index));
        CHECK_EQUAL(gomoku_board_stone(board, line[index]), colour);
        holds_the_move |= line[index] == point;
    }
    cr_assert(holds_the_move);
}

static void play_and_check(gomoku_board *board, int32_t move) {
    plain_position before = plain_position_of(board);
    int colour = gomoku_board_turn(board), ending = GOMOKU_ENDING_NONE;
    if (move == GOMOKU_MOVE_PASS) {
        if (gomoku_board_last_move(board) == GOMOKU_MOVE_PASS)
            ending = GOMOKU_ENDING_PASSES;
    } else if (!plain_is_legal(&before, move, colour)) {
        CHECK_EQUAL(gomoku_board_play(board, move), GOMOKU_ERROR_FORBIDDEN);
        return;
    } else if (plain_wins(&before, move, colour)) {
        ending = GOMOKU_ENDING_LINE;
    } else if (gomoku_board_empty_count(board) == 1) {
        ending = GOMOKU_ENDING_FULL_BOARD;
    }
    CHECK_OK(gomoku_board_play(board, move));
    CHECK(gomoku_board_ending(board) == ending, "move %d%s", move, board_picture(board));
    CHECK_EQUAL(gomoku_board_winner(board), ending == GOMOKU_ENDING_LINE ? colour : GOMOKU_EMPTY);
    if (ending == GOMOKU_ENDING_LINE)
        check_winning_line(board, &before);
}

Test(properties, games_end_as_the_plain_rules_say) {
    uint64_t seed = 2;
    int endings[GOMOKU_ENDING_PASSES + 1] = {0};
    for (int game = 0; game < 200 * VARIANT_COUNT; game++) {
        gomoku_board *board =
            random_board(game_variants[game % VARIANT_COUNT], game % 10 ? 12 : 32, &seed);
        while (!gomoku_board_ending(board))
            play_and_check(board, random_move(board, &seed));
        endings[gomoku_board_ending(board)]++;
        gomoku_board_destroy(board);
    }
    cr_assert(endings[GOMOKU_ENDING_LINE] > 1000 && endings[GOMOKU_ENDING_FULL_BOARD] > 10 &&
              endings[GOMOKU_ENDING_PASSES] > 10);
}

Test(properties, every_move_on_a_crowded_board_is_judged_as_the_plain_rules_say) {
    uint64_t seed = 3;
    for (int round = 0; round < 100 * VARIANT_COUNT; round++) {
        gomoku_board *board = random_board(game_variants[round % VARIANT_COUNT], 14, &seed);
        scatter_stones(board, 50, 25, 3, &seed);
        int32_t legal[GOMOKU_MAX_POINTS];
        size_t count = 0, found = 0;
        CHECK_OK(gomoku_board_legal_moves(board, legal, GOMOKU_MAX_POINTS, &count));
        for (int point = 0; point < point_count(board); point++) {
            if (gomoku_board_stone(board, point) != GOMOKU_EMPTY)
                continue;
            play_and_check(board, point);
            if (gomoku_board_undo(board) == GOMOKU_OK)
                CHECK_EQUAL(legal[found++], point);
        }
        CHECK_EQUAL(count, found);
        gomoku_board_destroy(board);
    }
}

static void play_out_and_take_back(gomoku_board *board, uint64_t *seed) {
    if (gomoku_board_ending(board))
        return;
    gomoku_board *before = cloned_board(board);
    while (gomoku_board_play(board, random_move(board, seed)) != GOMOKU_OK)
        assert_same_board(board, before);
    play_out_and_take_back(board, seed);
    CHECK_OK(gomoku_board_undo(board));
    assert_same_board(board, before);
    gomoku_board_destroy(before);
}

Test(properties, undo_restores_everything) {
    uint64_t seed = 4;
    for (int game = 0; game < 40 * VARIANT_COUNT; game++) {
        gomoku_board *board = random_board(game_variants[game % VARIANT_COUNT], 12, &seed);
        play_out_and_take_back(board, &seed);
        gomoku_board_destroy(board);
    }
}

Test(properties, a_game_and_its_mirror_image_go_alike) {
    uint64_t seed = 5;
    for (int game = 0; game < 64 * VARIANT_COUNT; game++) {
        gomoku_board *board = random_board(game_variants[game % VARIANT_COUNT], 12, &seed);
        int symmetry = game % gomoku_board_symmetry_count(board);
        gomoku_board *image = cloned_board(board);
        CHECK_OK(gomoku_board_transform(image, symmetry));
        while (!gomoku_board_ending(board)) {
            int32_t move = random_move(board, &seed);
            CHECK_EQUAL(
                gomoku_board_play(image, gomoku_board_transform_move(board, move, symmetry)),
                gomoku_board_play(board, move));
        }
        CHECK_OK(gomoku_board_transform(image, gomoku_symmetry_inverse(symmetry)));
        assert_same_board(image, board);
        gomoku_board_destroy(board);
        gomoku_board_destroy(image);
    }
}

Test(symmetry, mirrors_and_then_transposes) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 5, 5, 5);
    int32_t images[8];
    for (int symmetry = 0; symmetry < 8; symmetry++)
        images[symmetry] = gomoku_board_transform_move(board, point_named(board, "b5"), symmetry);
    assert_moves(board, images, 8, "b5d5b1d1a4a2e4e2");
    CHECK_EQUAL(gomoku_board_transform_move(board, 25, 0), GOMOKU_MOVE_NONE);
    CHECK_EQUAL(gomoku_board_transform_move(board, 0, -1), GOMOKU_MOVE_NONE);
    CHECK_EQUAL(gomoku_symmetry_inverse(8), -1);
    gomoku_board_destroy(board);
}

Test(symmetry, an_oblong_board_cannot_be_transposed) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 6, 5, 5);
    CHECK_EQUAL(gomoku_board_symmetry_count(board), 4);
    CHECK_EQUAL(gomoku_board_transform(board, 4), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_board_transform_move(board, 0, 4), GOMOKU_MOVE_NONE);
    gomoku_board_destroy(board);
}

Test(properties, symmetric_positions_share_the_least_of_their_hashes) {
    uint64_t seed = 8;
    for (int round = 0; round < 100; round++) {
        gomoku_board *board = random_board(game_variants[round % VARIANT_COUNT], 12, &seed);
        scatter_stones(board, 2, 2, 1, &seed);
        uint64_t canonical = gomoku_board_canonical_hash(board, NULL);
        for (int32_t step = 0; step < gomoku_board_symmetry_count(board); step++) {
            CHECK_OK(gomoku_board_transform(board, step));
            int32_t symmetry = -1;
            cr_assert_eq(gomoku_board_canonical_hash(board, &symmetry), canonical);
            cr_assert_leq(canonical, gomoku_board_hash(board));
            CHECK_OK(gomoku_board_transform(board, symmetry));
            cr_assert_eq(gomoku_board_hash(board), canonical);
        }
        gomoku_board_destroy(board);
    }
}
