#include "samples.h"
#include "support/program.h"
#include "support/scratch.h"

#include <criterion/criterion.h>

#include <string.h>

TestSuite(tuning, .init = enter_scratch_folder, .fini = remove_scratch_folder);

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
    expect_output(COMMAND("gomoku-tune", "LATE_MOVES=3,"), "not 'LATE_MOVES=3,'");
}

Test(tuning, a_screen_blames_the_change_that_cripples_and_not_its_neighbour) {
    program_outcome outcome =
        program_run(COMMAND("gomoku-tune", "--screen", "--games=100", "--nodes=300",
                            "KILLER_MERIT=6000,HISTORY_MERIT=6000", "ASPIRATION_WINDOW=36"),
                    "");
    const char *crippling = strchr(outcome.output, '['), *harmless = strrchr(outcome.output, '[');
    cr_assert(crippling != harmless, "%s%s", outcome.output, outcome.errors);
    /* The upper ends of their intervals. */
    cr_assert(strstr(crippling, ", -") == strchr(crippling, ','), "%s", outcome.output);
    cr_assert(strstr(harmless, ", +") == strchr(harmless, ','), "%s", outcome.output);
    program_outcome_free(&outcome);
    expect_output(COMMAND("gomoku-tune", "--screen"), "needs at least one change");
}

Test(tuning, its_games_can_be_learned_from_and_never_replace_a_file) {
    const char *const *command = COMMAND("gomoku-tune", "--games=6", "--nodes=200", "--shard=new");
    expect_output(command, "6 games");
    expect_output(command, "cannot create new");
    sample_set set = {0};
    size_t line;
    cr_assert_null(add_shard(&set, "new", &line));
    cr_assert(set.game_count == 6 && set.learned.count > 6);
    free_samples(&set);
}
