#include "support/check.h"
#include "support/program.h"

#include <string.h>

#define RELEASES TEST_FOLDER "/compatibility/"

Test(compatibility, match_results_of_each_release_give_the_same_score) {
    static const struct {
        const char *path, *score;
    } stored[] = {
        {RELEASES "1.0/files/results.tsv", "+5 -1 =0, 83.3%"},
        {RELEASES "1.1/files/results.tsv", "+5 -1 =0, 83.3%"},
        {RELEASES "1.1/files/swap2-results.tsv", "+3 -0 =1, 87.5%"},
    };
    for (size_t index = 0; index < sizeof stored / sizeof *stored; index++) {
        program_outcome outcome =
            program_run(COMMAND("gomoku-match", "report", stored[index].path), "");
        CHECK_EQUAL(outcome.status, 0);
        cr_assert(strstr(outcome.output, stored[index].score), "%s", outcome.output);
        cr_assert_str_empty(outcome.errors);
        program_outcome_free(&outcome);
    }
}
