#include "dialogue.h"

#include <string.h>

#define ANALYSE(...) COMMAND("gomoku", "analyse", "--nodes=2000", "--seed=1", __VA_ARGS__)

/* White's sixth move ignores an open three, and Black's ninth misses the five. */
#define CARELESS_GAME "h8h7i8i7j8a1k8l8a15g8"

TestSuite(analyse, .init = enter_scratch_folder, .fini = remove_scratch_folder);

Test(analyse, a_position_gets_a_heat_map_and_its_best_move) {
    EXPECT_OUTPUT(ANALYSE("h8a1i8a2j8g8k8a3"), "", "Black to move.", "O X X X X a", "1 to 9",
                  "a  l8   wins in 1");
}

Test(analyse, json_gives_the_heat_from_the_top_row_down) {
    EXPECT_OUTPUT(ANALYSE("--json", "--size=3", "--line-length=3", "a3a1b3b1"), "",
                  "\"result\": \"unfinished\"", "\"moves\": [\"a3\", \"a1\", \"b3\", \"b1\"]",
                  "\"turn\": \"black\"", "{\"move\": \"c3\"", "\"verdict\": \"win\"",
                  "\"line\": [\"c3\"]", "[null, null, 9]", "[null, null, 9]\n    ]\n  }\n}\n");
}

Test(analyse, a_record_is_reviewed) {
    write_file("game.txt", CARELESS_GAME "\n");
    EXPECT_OUTPUT(ANALYSE("game.txt"), "", "6 White a1", "allows a win", "9 Black a15",
                  "missed a win at g8", "Small letters");
    EXPECT_OUTPUT(ANALYSE("game.txt", "--json"), "", "\"number\": 6", "\"allowed_win\": true",
                  "\"number\": 9", "\"best_move\": \"g8\"", "\"missed_win\": true", "\"position\"");
}

Test(analyse, a_bad_move_gets_its_lines) {
    EXPECT_OUTPUT(ANALYSE("--review", "h8h7i8i7j8g8k8j7a1"), "", "better: l8\n", "refuted: l8");
    EXPECT_OUTPUT(ANALYSE("--review", "--json", CARELESS_GAME), "",
                  "\"best_line\": [\"g8\"], \"refutation\": [\"g8\"");
}

Test(analyse, the_review_is_written_into_the_record_which_keeps_all_it_had) {
    write_file("games.sgf", "(;GM[4]SZ[15]C[first];B[aa])"
                            "(;GM[4]SZ[15]PB[Ann];B[hh];W[hi];B[ih];W[ii];B[jh];W[gh];B[kh];W[ji]"
                            "(;B[ao]C[oops];W[lh])(;B[bo]C[aside]))");
    EXPECT_OUTPUT(ANALYSE("games.sgf", "--game=2", "-o", "games.sgf"), "", "9 Black a1");
    EXPECT_OUTPUT(COMMAND("gomoku", "convert", "games.sgf"), "", "C[first]", "PB[Ann]",
                  "C[oops\nReview: blunder. Black has", "Better is l8, with 100%.", "C[aside]",
                  "(;B[lh])");
}

Test(analyse, a_review_for_standard_output_comes_alone_and_only_as_sgf) {
    program_outcome outcome = program_run(ANALYSE("h8i9", "-o", "-"), "");
    cr_assert(outcome.output[0] == '(' && strstr(outcome.output, "W[ig]C[Review: "));
    program_outcome_free(&outcome);
    outcome = program_run(ANALYSE("h8i9", "-o", "notes.psq"), "");
    cr_assert(outcome.status == 2 && strstr(outcome.errors, "only SGF"));
    program_outcome_free(&outcome);
    outcome = program_run(ANALYSE("h8i9", "-o", "nowhere/notes.sgf"), "");
    cr_assert(outcome.status == 1 && strstr(outcome.errors, "nowhere/notes.sgf"));
    program_outcome_free(&outcome);
}

Test(analyse, an_earlier_position_of_any_game_in_a_file) {
    write_file("games.txt", "h8\n" CARELESS_GAME "\n");
    EXPECT_OUTPUT(ANALYSE("games.txt", "--game=2", "--after=8"), "", "a  g8   wins in 1");
}

Test(analyse, a_closing_draw_is_no_path) {
    EXPECT_OUTPUT(ANALYSE("1 h8 2 i9 1/2-1/2"), "", "Black to move.", "[O]");
}

Test(analyse, a_finished_game_is_reviewed) {
    EXPECT_OUTPUT(ANALYSE("h8a1i8a2j8a3k8a4l8"), "", "Black wins with 5 in a row.",
                  "9 Black l8   100%", "[X X X X X]");
}

Test(analyse, a_forced_move_gets_the_whole_search) {
    EXPECT_OUTPUT(COMMAND("gomoku", "analyse", "--best=1", "--nodes=1000000",
                          "h8i9j6h7f9i7i8j8k7k9l10i5f7f8h6i6l9g11l8l7n10"),
                  "", "a  m9   loses in");
}

Test(analyse, the_memory_follows_the_threads_unless_it_is_given, .disabled = !GOMOKU_THREADS) {
    EXPECT_OUTPUT(ANALYSE("--threads=40", "--depth=2", "h8"), "", "Chances are White's.");
    EXPECT_OUTPUT(ANALYSE("--memory=1", "h8"), "", "Chances are White's.");
    program_outcome outcome = program_run(ANALYSE("--threads=40", "--memory=8", "h8"), "");
    cr_assert(outcome.status == 2 && strstr(outcome.errors, "40 threads need --memory 33 or more"));
    program_outcome_free(&outcome);
}
