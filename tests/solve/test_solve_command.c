/* `gomoku solve`, end to end. */
#include "support/check.h"
#include "support/program.h"

#include <string.h>

static program_outcome outcome;

static void free_outcome(void) {
    program_outcome_free(&outcome);
}

TestSuite(solve_command, .fini = free_outcome);

#define SOLVE(input, ...)                                                                          \
    (free_outcome(), outcome = program_run(COMMAND("gomoku", "solve", __VA_ARGS__), input))

static void expect(int status, const char *text, const char *part) {
    CHECK_EQUAL(outcome.status, status);
    cr_assert(strstr(text, part), "'%s' is not in:\n%s", part, text);
}

/* Leaves out the second column, which is the time. */
static const char *without_times(char *output) {
    char *kept = output;
    int column = 0;
    for (const char *at = output; *at; at++) {
        if (column != 1)
            *kept++ = *at;
        column = *at == '\n' ? 0 : column + (*at == '\t');
    }
    *kept = '\0';
    return output;
}

Test(solve_command, draws_the_numbered_line) {
    SOLVE("", "--kind", "vcf", "--time-ms", "60000", "--rule", "renju", "--black",
          "f8 g8 h9 h10 f10", "--white", "g9 i7 j6", "--to-move", "white");
    expect(0, outcome.output, "White wins by VCF: k5 h8\n2 moves, of which the last is forbidden.");
    expect(0, outcome.output, " 8 . . . . . X X 2 .");
}

Test(solve_command, tells_none_from_unknown) {
    SOLVE("", "h8a1", "--kind", "vcf");
    expect(0, outcome.output, "Black has no VCF.");
    SOLVE("", "h8h9i9g7j8a1", "--nodes", "5");
    expect(0, outcome.output, "Unknown");
}

Test(solve_command, leaves_out_first_moves) {
    SOLVE("", "h8a1i8a3j8a5", "--kind", "vcf", "--exclude", "k8");
    expect(0, outcome.output, "Black wins by VCF from another first move: g8");
    SOLVE("", "h8a1i8a3j8a5", "--kind", "vcf", "--exclude", "g8 k8");
    expect(0, outcome.output, "Black has no VCF from another first move.");
    SOLVE("", "h8", "--exclude", "g8 z9");
    expect(1, outcome.errors, "--exclude at 'z9'");
    SOLVE("", "h8", "--exclude", "g8", "--defend");
    expect(2, outcome.errors, "--exclude goes with neither");
}

Test(solve_command, lists_defences) {
    SOLVE("", "f8a1g8a3i8", "--defend", "--kind", "vcf");
    expect(0, outcome.output, "Black threatens to win by VCF: h8");
    expect(0, outcome.output, "Refuted by: e8 h8 j8\nEvery other move loses.");
}

Test(solve_command, goes_back_in_a_finished_game) {
    SOLVE("", "a1o1a2o3a3o5a4o7a5");
    expect(1, outcome.errors, "the game is over");
    SOLVE("", "a1o1a2o3a3o5a4o7a5", "--after", "8", "--shortest");
    expect(0, outcome.output, "Black wins by VCT: a5\n1 move; no win is shorter.");
}

Test(solve_command, reads_a_table_as_a_spreadsheet_saves_it) {
    SOLVE("\xef\xbb\xbfTo_move\tnote\twhite\tblack\tsize\trule\r\n"
          "Black\ta note\t\t\"a1, b1, c1, d1\"\t9x6\tCaro\textra\r\n"
          "\t\t\t\t\t\r\n"
          "white\t\tg9 i7 j6\tf8 g8 h9 h10 f10\t15\trenju\r\n"
          "white\t\t\t\t3\tfreestyle",
          "--batch", "-", "--kind", "vcf");
    expect(0, outcome.errors, "rows 3, win 2, none 1, unknown 0, error 0");
    cr_assert_str_eq(without_times(outcome.output), "win\te1\nwin\tk5h8\nnone\t\n");
}

Test(solve_command, a_bad_row_names_its_cause_and_the_others_go_on) {
    SOLVE("rule\tsize\tblack\twhite\tto_move\n"
          "go\t15\th8\th9\tblack\n"
          "renju\t99\th8\th9\tblack\n"
          "renju\t15\th8 z9\th9\tblack\n"
          "renju\t15\th8\th8\tblack\n"
          "renju\t15\th8\t--\tblack\n"
          "renju\t15\th8\th9\t\x1b[red\n"
          "renju\t15\th8\n"
          "renju\t15\ta1 a2 a3 a4\t\tblack\n",
          "--batch", "-");
    expect(1, outcome.errors, "error 7");
    cr_assert_str_eq(outcome.output + strlen(outcome.output) - 3, "a5\n");
    const char *const causes[] = {"line 2: there is no rule 'go'",
                                  "line 3: the size '99'",
                                  "line 4: black at 'z9'",
                                  "line 5: white at 'h8': the point is occupied",
                                  "line 6: white: a pass",
                                  "line 7: to_move is '?[red'",
                                  "line 8: the row ends before the column 'white'"};
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++)
        expect(1, outcome.output, causes[i]);
}

Test(solve_command, a_quoted_field_may_hold_tabs_and_line_breaks) {
    SOLVE("note\trule\tsize\tblack\twhite\tto_move\n"
          "\"two\r\nlines\t\"\"here\"\"\"\trenju\t15\t\"a1 a2\na3 a4\"\t\tblack\n"
          "\"unclosed\trenju\t15\tb1 b2 b3 b4\t\tblack\n"
          "\"last\" one\tgo\t15\t\t\tblack\n",
          "--batch", "-");
    expect(1, outcome.errors, "rows 3, win 2, none 0, unknown 0, error 1");
    expect(1, outcome.output, "line 6: there is no rule 'go'");
}

Test(solve_command, a_bad_table_or_command_line_is_refused) {
    SOLVE("rule,size,black,white,to_move\n", "--batch", "-");
    expect(1, outcome.errors, "no column 'rule'");
    SOLVE("", "--batch", "-");
    expect(1, outcome.errors, "empty");
    SOLVE("", "--batch", "-", "--rule", "renju");
    expect(2, outcome.errors, "from the table");
    SOLVE("", "h8", "--kind", "vcx");
    expect(2, outcome.errors, "vcf or vct");
    SOLVE("", "--shortest");
    expect(2, outcome.errors, "give a file");
}
