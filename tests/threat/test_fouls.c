/* The solver's own check of renju's fouls, held to the plain rules. */
#include "fixtures.h"
#include "support/plain_rules.h"
#include "threat/lines.h"

static gomoku_lines lines;

static bool solver_forbids(const gomoku_board *board, int point) {
    return !gomoku_lines_is_legal(&lines, gomoku_spot_of_point(&board->rules, point), GOMOKU_BLACK);
}

static int apparent_threes(const gomoku_board *board, int point) {
    gomoku_sight sight =
        gomoku_lines_look(&lines, gomoku_spot_of_point(&board->rules, point), GOMOKU_BLACK);
    return sight.fives ? 0 : gomoku_lane_count(sight.threes & sight.threes >> 1);
}

Test(solver_fouls, a_three_is_false_if_its_four_is_a_foul_or_a_five) {
    static const char *const legal_at_g7[] = {"g5g8e7f7d6e6f6", "g5g8e7f7c6d6e6f6"};
    gomoku_lines_init(&lines);
    for (size_t index = 0; index < sizeof legal_at_g7 / sizeof *legal_at_g7; index++) {
        gomoku_board *board =
            set_up_board(GOMOKU_RULE_RENJU, 15, legal_at_g7[index], "", GOMOKU_BLACK);
        gomoku_lines_load(&lines, board);
        CHECK_EQUAL(apparent_threes(board, point_named(board, "g7")), 2);
        cr_expect_not(solver_forbids(board, point_named(board, "g7")), "%s", legal_at_g7[index]);
        gomoku_board_destroy(board);
    }
}

Test(solver_fouls, agree_with_the_plain_rules_on_crowded_boards) {
    uint64_t seed = 5;
    int false_double_threes = 0;
    gomoku_lines_init(&lines);
    for (int round = 0; round < scaled(1500); round++) {
        gomoku_board *board = random_board((game_variant){GOMOKU_RULE_RENJU, 5}, 18, &seed);
        scatter_stones(board, 15 + round % 25, round % 7, round % 2, &seed);
        gomoku_lines_load(&lines, board);
        plain_position plain = plain_position_of(board);
        for (int point = 0; point < point_count(board); point++) {
            if (plain.stones[point] != GOMOKU_EMPTY)
                continue;
            bool is_foul = plain_foul(&plain, point) != GOMOKU_FOUL_NONE;
            CHECK(solver_forbids(board, point) == is_foul, "point %d%s", point,
                  board_picture(board));
            false_double_threes += !is_foul && apparent_threes(board, point) > 1;
        }
        gomoku_board_destroy(board);
    }
    cr_assert_gt(false_double_threes, 100);
}

/* Two full rows of black stones, a few points apart, with some flaws. */
static gomoku_board *board_with_rows(int gap, int flaws, uint64_t *seed) {
    gomoku_board *board = empty_board(GOMOKU_RULE_RENJU, 32, 32, 5);
    for (int x = 0; x < 32; x++) {
        gomoku_board_set_stone(board, gomoku_board_point(board, x, 15), GOMOKU_BLACK);
        gomoku_board_set_stone(board, gomoku_board_point(board, x, 15 + gap), GOMOKU_BLACK);
    }
    while (flaws-- > 0)
        gomoku_board_set_stone(board, 12 * 32 + gomoku_random_below(seed, 9 * 32),
                               gomoku_random_below(seed, 3));
    return board;
}

/* Without their bound, these checks would not end. */
Test(solver_fouls, all_three_checks_end_and_agree_on_rows_of_black_stones, .timeout = 120) {
    uint64_t seed = 6;
    int double_threes = 0;
    gomoku_lines_init(&lines);
    for (int round = 0; round < scaled(90); round++) {
        gomoku_board *board = board_with_rows(1 + round % 3, round / 3, &seed);
        gomoku_patterns *patterns = patterns_of(board);
        gomoku_lines_load(&lines, board);
        for (int point = 0; point < point_count(board); point++) {
            int32_t threat, foul = gomoku_board_foul(board, point);
            if (gomoku_patterns_threat(patterns, point, GOMOKU_BLACK, &threat) != GOMOKU_OK)
                continue;
            CHECK(solver_forbids(board, point) == (foul != GOMOKU_FOUL_NONE) &&
                      (threat == GOMOKU_THREAT_FORBIDDEN) == (foul != GOMOKU_FOUL_NONE),
                  "point %d%s", point, board_picture(board));
            double_threes += foul == GOMOKU_FOUL_DOUBLE_THREE;
        }
        gomoku_patterns_destroy(patterns);
        gomoku_board_destroy(board);
    }
    cr_assert_gt(double_threes, 1000);
}
