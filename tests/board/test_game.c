/* Playing, taking back and ending games. */
#include "support/boards.h"
#include "support/check.h"

static void assert_winning_line(const gomoku_board *board, const char *expected) {
    int32_t line[GOMOKU_MAX_SIZE];
    size_t count = 0;
    CHECK_OK(gomoku_board_winning_line(board, line, GOMOKU_MAX_SIZE, &count));
    assert_moves(board, line, count, expected);
}

/* Whether Black wins by e5 on 11x11. */
static bool e5_wins(int rule, const char *black, const char *white, const char *dead) {
    gomoku_board *board = set_up_board(rule, 11, black, white, GOMOKU_BLACK);
    set_stones(board, dead, GOMOKU_DEAD);
    CHECK_OK(gomoku_board_play_moves(board, "e5", NULL));
    bool wins = gomoku_board_winner(board) == GOMOKU_BLACK;
    gomoku_board_destroy(board);
    return wins;
}

Test(game, bad_input_names_its_cause_and_changes_nothing) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 9, "c5a1d5a9e3i1e4i9");
    gomoku_board *before = cloned_board(board);
    const int32_t moves[][2] = {{81, GOMOKU_ERROR_OUTSIDE},
                                {GOMOKU_MOVE_NONE, GOMOKU_ERROR_OUTSIDE},
                                {INT32_MIN, GOMOKU_ERROR_OUTSIDE},
                                {point_named(board, "a1"), GOMOKU_ERROR_OCCUPIED},
                                {point_named(board, "e5"), GOMOKU_ERROR_FORBIDDEN}};
    for (int index = 0; index < 5; index++) {
        CHECK_EQUAL(gomoku_board_check_move(board, moves[index][0]), moves[index][1]);
        CHECK_EQUAL(gomoku_board_play(board, moves[index][0]), moves[index][1]);
    }
    CHECK_EQUAL(gomoku_board_set_stone(board, 81, GOMOKU_BLACK), GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_board_set_stone(board, 0, 4), GOMOKU_ERROR_COLOUR);
    CHECK_EQUAL(gomoku_board_set_stone(board, 0, -1), GOMOKU_ERROR_COLOUR);
    CHECK_EQUAL(gomoku_board_set_turn(board, GOMOKU_DEAD), GOMOKU_ERROR_COLOUR);
    CHECK_EQUAL(gomoku_board_transform(board, 8), GOMOKU_ERROR_OUT_OF_RANGE);
    assert_same_board(board, before);
    gomoku_board_destroy(board);
    gomoku_board_destroy(before);
}

Test(game, takes_no_move_after_its_end_until_one_is_taken_back) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 9, "a1b1a2b2a3b3a4b4a5");
    assert_winning_line(board, "a5a4a3a2a1");
    CHECK_EQUAL(gomoku_board_play(board, 0), GOMOKU_ERROR_GAME_OVER);
    CHECK_EQUAL(gomoku_board_play(board, GOMOKU_MOVE_PASS), GOMOKU_ERROR_GAME_OVER);
    CHECK_OK(gomoku_board_legal_moves(board, NULL, 0, NULL));
    CHECK_OK(gomoku_board_undo(board));
    assert_winning_line(board, "");
    CHECK_OK(gomoku_board_play_moves(board, "--b5", NULL));
    CHECK_EQUAL(gomoku_board_winner(board), GOMOKU_WHITE);
    gomoku_board_destroy(board);
}

Test(game, is_drawn_by_two_passes_in_a_row) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 9, "--e5--d4--");
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_NONE);
    CHECK_OK(gomoku_board_play(board, GOMOKU_MOVE_PASS));
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_PASSES);
    CHECK_EQUAL(gomoku_board_winner(board), GOMOKU_EMPTY);
    int32_t moves[6];
    CHECK_EQUAL(gomoku_board_history(board, moves, 5, NULL), GOMOKU_ERROR_BUFFER_TOO_SMALL);
    CHECK_OK(gomoku_board_history(board, moves, 6, NULL));
    assert_moves(board, moves, 6, "--e5--d4----");
    gomoku_board_destroy(board);
}

Test(game, the_last_point_draws_unless_it_wins) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 3, 3, 3);
    CHECK_OK(gomoku_board_play_moves(board, "b2a1a3c1b1b3a2c2c3", NULL));
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_FULL_BOARD);
    CHECK_OK(gomoku_board_clear(board));
    CHECK_OK(gomoku_board_play_moves(board, "a1a2b2a3b3b1c2c1c3", NULL));
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_LINE);
    gomoku_board_destroy(board);
}

Test(game, a_history_that_fills_the_largest_board_is_kept) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 32, 32, 5);
    gomoku_board *empty = cloned_board(board);
    int32_t played[GOMOKU_MAX_MOVES], history[GOMOKU_MAX_MOVES];
    size_t count = 0;
    /* Black takes its half of a pattern without lines while White passes, then the other way. */
    for (int colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++)
        for (int point = 0; point < GOMOKU_MAX_POINTS; point++) {
            if (GOMOKU_BLACK + (point % 32 / 2 + point / 32) % 2 != colour)
                continue;
            if (gomoku_board_turn(board) != colour)
                CHECK_OK(gomoku_board_play(board, played[count++] = GOMOKU_MOVE_PASS));
            CHECK_OK(gomoku_board_play(board, played[count++] = point));
        }
    CHECK_EQUAL(count, 2046);
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_FULL_BOARD);
    CHECK_OK(gomoku_board_history(board, history, count, NULL));
    cr_assert_arr_eq(history, played, count * sizeof *played);
    while (count-- > 0)
        CHECK_OK(gomoku_board_undo(board));
    assert_same_board(board, empty);
    gomoku_board_destroy(board);
    gomoku_board_destroy(empty);
}

Test(rules, each_judges_an_overline_its_own_way) {
    const char *six = "b5c5d5f5g5";
    cr_assert(e5_wins(GOMOKU_RULE_FREESTYLE, six, "", ""));
    cr_assert(e5_wins(GOMOKU_RULE_CARO_OVERLINE, six, "a5h5", ""));
    cr_assert_not(e5_wins(GOMOKU_RULE_STANDARD, six, "", ""));
    cr_assert_not(e5_wins(GOMOKU_RULE_CARO, six, "", ""));
    gomoku_board *board = set_up_board(GOMOKU_RULE_RENJU, 11, six, "b7c7d7f7g7", GOMOKU_BLACK);
    CHECK_EQUAL(gomoku_board_play_moves(board, "e5", NULL), GOMOKU_ERROR_FORBIDDEN);
    CHECK_OK(gomoku_board_play_moves(board, "k1e7", NULL));
    assert_winning_line(board, "b7c7d7e7f7g7");
    gomoku_board_destroy(board);
}

Test(rules, only_two_enemy_stones_block_a_five_in_caro) {
    for (int rule = GOMOKU_RULE_CARO_OVERLINE; rule <= GOMOKU_RULE_CARO; rule++) {
        cr_assert_not(e5_wins(rule, "b5c5d5f5", "a5g5", ""));
        cr_assert(e5_wins(rule, "b5c5d5f5", "a5h5", ""));
        cr_assert(e5_wins(rule, "a5b5c5d5", "f5", ""), "the edge never blocks");
        cr_assert(e5_wins(rule, "b5c5d5f5", "a5", "g5"), "nor does a dead stone");
    }
}

Test(rules, a_dead_stone_neither_joins_nor_spoils_a_line) {
    cr_assert_not(e5_wins(GOMOKU_RULE_FREESTYLE, "b5d5f5", "", "c5"));
    cr_assert(e5_wins(GOMOKU_RULE_STANDARD, "b5c5d5f5", "", "a5g5"));
}

Test(rules, a_diagonal_that_touches_the_edge_wins_on_that_very_move) {
    for (int symmetry = 0; symmetry < 8; symmetry++) {
        gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 12, "l3a1k4a3j5a5i6a7");
        int32_t last = gomoku_board_transform_move(board, point_named(board, "h7"), symmetry);
        CHECK_OK(gomoku_board_transform(board, symmetry));
        CHECK_OK(gomoku_board_play(board, last));
        CHECK_EQUAL(gomoku_board_winner(board), GOMOKU_BLACK);
        gomoku_board_destroy(board);
    }
}

Test(rules, a_line_does_not_wrap_around_the_edge) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 9, "g5a1h5c1i5e1a4g1b4");
    CHECK_EQUAL(gomoku_board_ending(board), GOMOKU_ENDING_NONE);
    gomoku_board_destroy(board);
}

Test(rules, show_the_longest_line_though_it_wins_nothing) {
    gomoku_board *board =
        set_up_board(GOMOKU_RULE_STANDARD, 11, "b2c3d4e5f6g7e4e6", "h8", GOMOKU_BLACK);
    const char *cases[][2] = {{"e5", "b2c3d4e5f6g7"}, {"e4", "e6e5e4"}, {"h8", "h8"}, {"a1", ""}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        int32_t point, line[GOMOKU_MAX_SIZE];
        size_t count;
        CHECK_OK(gomoku_board_parse_move(board, cases[index][0], &point));
        CHECK_OK(gomoku_board_longest_line(board, point, line, GOMOKU_MAX_SIZE, &count));
        assert_moves(board, line, count, cases[index][1]);
    }
    CHECK_EQUAL(gomoku_board_longest_line(board, GOMOKU_MOVE_PASS, NULL, 0, NULL),
                GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_board_longest_line(NULL, 0, NULL, 0, NULL), GOMOKU_ERROR_NULL);
    gomoku_board_destroy(board);
}
