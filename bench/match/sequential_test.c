#include "sequential_test.h"

#include "standings.h"

#include <stdlib.h>

#define DEFAULT_ERROR_RATE 0.05
#define ERROR_RATE_BOUND 0.5

enum { MAX_TESTED_ELO = 1000 };

const char *read_sprt(const struct command_option *option, const char *text) {
    double values[] = {0, 0, DEFAULT_ERROR_RATE, DEFAULT_ERROR_RATE};
    int count = 0;
    bool complete = false;
    while (count < (int)(sizeof values / sizeof *values) && !complete) {
        char *end = NULL;
        values[count++] = strtod(text, &end);
        if (end == text || (*end && *end != ','))
            break;
        complete = !*end;
        text = end + 1;
    }
    struct sprt sprt = {values[0], values[1], values[2], values[3]};
    if (!complete || count % 2 ||
        !(-MAX_TESTED_ELO <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= MAX_TESTED_ELO))
        return "two rising Elo bounds within 1000 of zero, as in 0,10 or 0,10,0.05,0.05";
    if (!(sprt.alpha > 0 && sprt.alpha < ERROR_RATE_BOUND && sprt.beta > 0 &&
          sprt.beta < ERROR_RATE_BOUND))
        return "error rates between 0 and 0.5";
    struct sequential_test *test = option->target;
    *test = (struct sequential_test){.enabled = true, .sprt = sprt};
    test->state = evaluate_sprt(&sprt, &test->pairs);
    return NULL;
}

void advance_test(struct sequential_test *test, const struct results *results, bool past_gaps) {
    for (; test->enabled && !test->state.verdict && 2 * test->next_pair < results->capacity;
         test->next_pair++) {
        if (!is_pair_finished(results, test->next_pair)) {
            if (!past_gaps)
                return;
        } else if (count_pair(results, test->next_pair, 0, &test->pairs)) {
            test->state = evaluate_sprt(&test->sprt, &test->pairs);
        }
    }
}
