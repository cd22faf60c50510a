/* First moves that the solver must leave out. test_exhaustive.c holds them to the definitions. */
#include "fixtures.h"

#include <string.h>

TestSuite(excluded, .init = create_solver, .fini = destroy_solver);

static gomoku_solve_options excluding(int kind, const gomoku_board *board, const char *names) {
    static int32_t moves[GOMOKU_MAX_POINTS];
    gomoku_solve_options options = options_for(kind);
    options.exclude_moves = moves;
    CHECK_OK(gomoku_board_parse_moves(board, names, moves, GOMOKU_MAX_POINTS,
                                      &options.exclude_count, NULL));
    return options;
}

static const char *shortest_without(int kind, const gomoku_board *board, const char *names) {
    gomoku_solve_options options = excluding(kind, board, names);
    options.shortest = 1;
    int answer = solve(board, &options).answer;
    cr_assert_neq(answer, GOMOKU_ANSWER_UNKNOWN);
    return answer == GOMOKU_ANSWER_WIN ? solved_line(board) : "none";
}

Test(excluded, a_move_is_barred_only_as_the_first) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8a1i8a3j8a5");
    cr_assert_str_eq(shortest_without(GOMOKU_SOLVE_VCF, board, "k8"), "g8f8k8");
    cr_assert_str_eq(shortest_without(GOMOKU_SOLVE_VCF, board, "g8k8"), "none");
    gomoku_board_destroy(board);
}

Test(excluded, a_barred_five_leaves_the_other_five_and_the_slower_wins) {
    gomoku_board *board = set_up_board(GOMOKU_RULE_FREESTYLE, 15, "h8i8j8k8", "", GOMOKU_BLACK);
    cr_assert_str_eq(shortest_without(GOMOKU_SOLVE_VCF, board, "g8"), "l8");
    cr_assert_str_eq(shortest_without(GOMOKU_SOLVE_VCF, board, "l8"), "g8");
    set_stones(board, "g8", GOMOKU_WHITE);
    cr_assert_str_eq(shortest_without(GOMOKU_SOLVE_VCF, board, "l8"), "none");
    set_stones(board, "a1a2a3", GOMOKU_BLACK);
    cr_assert_not_null(strstr(shortest_without(GOMOKU_SOLVE_VCF, board, "l8a5"), "a4"));
    expect_sound_win(board, GOMOKU_SOLVE_VCF);
    gomoku_board_destroy(board);
}

Test(excluded, the_list_is_copied_for_the_background_and_forgotten_by_the_next_search) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8a1i8a3j8a5");
    gomoku_solve_options options = excluding(GOMOKU_SOLVE_VCF, board, "g8k8");
    gomoku_solve_result result = solve(board, &options);
    if (GOMOKU_THREADS) {
        CHECK_OK(gomoku_solver_start(solver, board, &options));
        excluding(GOMOKU_SOLVE_VCF, board, "b1b2");
        CHECK_OK(gomoku_solver_wait(solver, &result));
    }
    CHECK_EQUAL(result.answer, GOMOKU_ANSWER_NONE);
    options.exclude_count = 0;
    CHECK_EQUAL(solve(board, &options).answer, GOMOKU_ANSWER_WIN);
    gomoku_board_destroy(board);
}

Test(excluded, a_bad_list_is_refused_and_changes_nothing) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8a1i8a3j8a5");
    gomoku_solve_options options = excluding(GOMOKU_SOLVE_VCF, board, "k8");
    gomoku_solve_result result = solve(board, &options);
    CHECK_EQUAL(gomoku_solver_defend(solver, board, &options, &result), GOMOKU_ERROR_OUT_OF_RANGE);
    options.exclude_moves = (const int32_t[]){225};
    CHECK_EQUAL(gomoku_solver_solve(solver, board, &options, &result), GOMOKU_ERROR_OUTSIDE);
    options.exclude_moves = NULL;
    CHECK_EQUAL(gomoku_solver_solve(solver, board, &options, &result), GOMOKU_ERROR_NULL);
    cr_assert_str_eq(solved_line(board), "g8f8k8");
    gomoku_board_destroy(board);
}

Test(excluded, a_run_of_forced_blocks_keeps_to_the_length) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 5, 4, 3);
    set_stones(board, "e3d2c1", GOMOKU_BLACK);
    set_stones(board, "a4e2d1e1", GOMOKU_WHITE);
    CHECK_OK(gomoku_board_set_turn(board, GOMOKU_WHITE));
    gomoku_solve_options options = excluding(GOMOKU_SOLVE_VCT, board, "c4");
    options.max_length = 4;
    CHECK_EQUAL(solve(board, &options).answer, GOMOKU_ANSWER_NONE);
    gomoku_board_destroy(board);
}
