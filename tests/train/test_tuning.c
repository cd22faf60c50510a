#include "support/program.h"

#include <criterion/criterion.h>

#include <string.h>

static void expect_output(const char *const *command, const char *text) {
    program_outcome outcome = program_run(command, "");
    cr_assert(strstr(outcome.output, text) || strstr(outcome.errors, text), "%s%s", outcome.output,
              outcome.errors);
    program_outcome_free(&outcome);
}

Test(tuning, equal_constants_tie_and_a_crippled_search_loses) {
    expect_output(COMMAND("gomoku-tune", "--games=8", "--nodes=200"), "8 games: Elo +0 ");
    expect_output(COMMAND("gomoku-tune", "--games=40", "--nodes=500", "KILLER_MERIT=20000",
                          "HISTORY_MERIT=20000"),
                  "Elo -");
}

Test(tuning, spsa_starts_from_the_given_values) {
    expect_output(COMMAND("gomoku-tune", "--spsa", "--games=2", "--nodes=100", "LATE_MOVES=77"),
                  " LATE_MOVES=77 ");
    expect_output(COMMAND("gomoku-tune", "LATE=3"), "not 'LATE=3'");
}
