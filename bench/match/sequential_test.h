/* The option --sprt: a sequential probability ratio test, which plays until it can decide. */
#ifndef BENCH_MATCH_SEQUENTIAL_TEST_H
#define BENCH_MATCH_SEQUENTIAL_TEST_H

#include "options.h"
#include "results.h"

/*
 * The test of the first engine against the second. It takes pairs in the order of their numbers and
 * stops at its verdict, which so depends neither on timing nor on where runs were cut.
 */
struct sequential_test {
    bool enabled;
    struct sprt sprt;
    int next_pair;
    struct pair_counts pairs;
    struct sprt_state state;
};

option_reader read_sprt; /* into a struct sequential_test */

#define SPRT_OPTION(test)                                                                          \
    CUSTOM_OPTION("--sprt", "ELO0,ELO1[,ALPHA,BETA]",                                              \
                  "test whether the first of two engines leads by ELO0\n"                          \
                  "or by ELO1, with these error rates (default 0.05)",                             \
                  read_sprt, test)

/* Takes the pairs that are finished, up to the first that is not, or past those too. */
void advance_test(struct sequential_test *test, const struct results *results, bool past_gaps);

#endif
