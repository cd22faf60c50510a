/* Standings as text. */
#ifndef BENCH_MATCH_REPORT_H
#define BENCH_MATCH_REPORT_H

#include "sequential_test.h"
#include "standings.h"

/* Prints the cross table, each pairing's Elo, the forfeits and the test, which it first completes.
 */
void print_report(const struct results *results, struct sequential_test *test);

/* Writes the state of a run in one short line, with no line feed. */
void write_summary(FILE *out, const struct results *results, const struct standings *standings,
                   const struct sequential_test *test);

#endif
