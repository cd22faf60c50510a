/* What the games add up to. A pair with a forfeit counts in the points, but in no estimate. */
#ifndef BENCH_MATCH_STANDINGS_H
#define BENCH_MATCH_STANDINGS_H

#include "results.h"

struct conduct {
    int64_t moves, total_ms, slowest_ms;
    int losses[ENDING_COUNT];
    const struct game *first_forfeit;
};

/* Each table is [engine][opponent]. */
struct standings {
    int wins[MAX_ENGINES][MAX_ENGINES], draws[MAX_ENGINES][MAX_ENGINES];
    struct pair_counts pairs[MAX_ENGINES][MAX_ENGINES];
    struct conduct conduct[MAX_ENGINES];
    int forfeits;
};

/* Counts the games of `results`. The caller frees it. */
struct standings *standings_create(const struct results *results);

/* Counts one more game, just after results_add(). */
void standings_add(struct standings *standings, const struct results *results, int number);

/* A pair is the two games of one opening, in which the engines change colours. */
bool is_pair_finished(const struct results *results, int pair);

/* Counts a finished pair for one of its engines. Returns false if it has a forfeit. */
bool count_pair(const struct results *results, int pair, int engine, struct pair_counts *counts);

#endif
