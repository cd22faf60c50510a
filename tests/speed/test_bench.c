/* gomoku-bench: that it counts rightly and reports, never how fast anything is. */
#include "support/check.h"
#include "support/program.h"

#include <string.h>

static void assert_run(const char *const *command, const char *input, int status,
                       const char *expected) {
    program_outcome outcome = program_run(command, input);
    cr_assert(outcome.status == status &&
                  strstr(status ? outcome.errors : outcome.output, expected),
              "expected '%s', but status %d with:\n%s%s", expected, outcome.status, outcome.output,
              outcome.errors);
    program_outcome_free(&outcome);
}

Test(bench, the_signature_is_the_recorded_one) {
    char recorded[64] = "";
    FILE *file = fopen(TEST_FOLDER "/../bench/speed/signature.txt", "r");
    cr_assert(file && fgets(recorded, sizeof recorded, file));
    fclose(file);
    program_outcome outcome = program_run(COMMAND("gomoku-bench", "signature"), "");
    cr_assert_str_eq(outcome.output, recorded,
                     "The search has changed, and now has %sIf that is meant, run: "
                     "build/bin/gomoku-bench signature > bench/speed/signature.txt",
                     outcome.output);
    program_outcome_free(&outcome);
}

#define MOVES_OF_INPUT COMMAND("gomoku-bench", "moves", "--percent=1", "--sequences=-")

Test(bench, counts_whole_repetitions_of_each_sequence_however_the_file_is_written) {
    const char *const files[] = {
        "renju 15 h8i9j9\ncaro 20x9 a1--b2c3d4e5t9",
        "rule\tsize\tmoves\nrenju\t15\th8i9j9\ncaro\t20x9\ta1--b2c3d4e5t9\n",
        ("\xef\xbb\xbfRule;Size;Moves\r\n\r\n# two\r\nRenju;15;H8 I9 J9\r\n"
         "\"caro\",\"20x9\",\"a1--b2c3d4e5t9\"\r\n")};
    /* 2,000 moves for each: 666 times 3, and 285 times 7. */
    for (int index = 0; index < 3; index++)
        assert_run(MOVES_OF_INPUT, files[index], 0, "(3993 in ");
}

Test(bench, a_bad_sequence_is_reported_with_its_line) {
    assert_run(MOVES_OF_INPUT, "renju 15 h8\r\n\r\nrenju 15 h8h8", 1, ":3: the point is occupied");
    assert_run(MOVES_OF_INPUT, "go 19 h8", 1, ":1: the rule must be");
    assert_run(MOVES_OF_INPUT, "renju 40 h8", 1, ":1: width and height");
    assert_run(MOVES_OF_INPUT, "renju 15", 1, ":1: expected moves");
    assert_run(MOVES_OF_INPUT, "renju 15 ----", 1, ":1: the moves end the game");
    assert_run(MOVES_OF_INPUT, "", 1, "expected lines such as");
}

Test(bench, a_bad_command_line_is_explained) {
    assert_run(COMMAND("gomoku-bench", "moves", "sped"), "", 2, "no part 'sped'");
    assert_run(COMMAND("gomoku-bench", "launch"), "", 2, "needs --brain");
    assert_run(COMMAND("gomoku-bench", "launch", "--brain=./no-such-brain"), "", 1, "cannot run");
    assert_run(COMMAND("gomoku-bench", "launch", "--brain=false"), "", 1, "exited with status 1");
}

Test(bench, reviews_are_measured_on_the_records_that_are_given) {
    const char *const *command = COMMAND("gomoku-bench", "review", "--percent=1", "--records=-");
    assert_run(command, "h8g9g7i9f7e7f8g8h6i5f9f6f10f11d10e9g10e10e8d7d9g6d12d11", 0,
               "with 24 moves, at 200 nodes a move\n");
    assert_run(command, "h8g9", 1, "no record with a game of 20 to 60 moves");
    assert_run(COMMAND("gomoku-bench", "review"), "", 2, "needs --records");
}

Test(bench, a_level_is_measured_against_the_one_below_and_a_beginner) {
    const char *const *command = COMMAND("gomoku-bench", "levels", "--level=5", "--percent=2");
    assert_run(command, "", 0, "% of 4 games against level 4, ");
    assert_run(command, "", 0, " of 4; close answers 1 of 1; longest move ");
}

Test(bench, each_part_reports) {
    static const char brain[] = "--brain=" PROGRAM_FOLDER "/pbrain-libgomoku";
    const char *const parts[][2] = {{"search", "nodes: "},
                                    {"network", "vector against plain: "},
                                    {"launch", "with max_memory 8192 KiB: "},
                                    {"clock", " of 14)\n"},
                                    {"server", "after 3000 moves"},
                                    {"proofs", ": 10 of 10; moves without the proof: 0"},
                                    {"stop", "Swap2, stop to result: median"}};
    for (int index = 0; index < 6 + GOMOKU_THREADS; index++)
        assert_run(COMMAND("gomoku-bench", parts[index][0], "--percent=1", brain), "", 0,
                   parts[index][1]);
}
