/* The smallest examples, run as they are. */
#include "support/boards.h"
#include "support/check.h"
#include "support/program.h"

#include <string.h>

Test(examples, the_quick_start_plays_a_legal_game_and_names_its_winner) {
    program_outcome outcome = program_run(COMMAND("quickstart"), "");
    CHECK_EQUAL(outcome.status, 0);
    char *verdict = strchr(outcome.output, '\n');
    cr_assert_not_null(verdict);
    *verdict++ = '\0';
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, outcome.output);
    cr_assert(gomoku_board_ending(board));
    const char *const verdicts[] = {"nobody wins\n", "black wins\n", "white wins\n"};
    cr_assert_str_eq(verdict, verdicts[gomoku_board_winner(board)]);
    gomoku_board_destroy(board);
    program_outcome_free(&outcome);
}

Test(examples, the_frame_loop_draws_while_the_engine_thinks) {
    program running = program_start(COMMAND("frame-loop"));
    int played = 0, considered = 0;
    for (const char *line; (line = program_read_line(&running));) {
        played += strstr(line, "played") != NULL;
        considered += strstr(line, "considering") != NULL;
    }
    cr_assert(played == 8 && considered >= played);
    program_outcome outcome = program_finish(&running);
    CHECK_EQUAL(outcome.status, 0);
    program_outcome_free(&outcome);
}

Test(examples, versus_refuses_a_bad_move_and_beats_a_person_who_passes) {
    program_outcome outcome = program_run(
        COMMAND("versus"), "a1 a1 pass pass pass pass pass pass pass pass pass pass pass pass\n");
    CHECK_EQUAL(outcome.status, 0);
    cr_expect_not_null(strstr(outcome.output, "Refused: the point is occupied."));
    cr_expect_not_null(strstr(outcome.output, "The engine wins."), "%s", outcome.output);
    program_outcome_free(&outcome);
    outcome = program_run(COMMAND("versus", "swap3"), "");
    cr_expect(outcome.status == 1 && strstr(outcome.errors, "the opening rule must be"));
    program_outcome_free(&outcome);
}
