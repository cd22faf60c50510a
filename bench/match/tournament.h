/* Playing the games that a results file still lacks, several at a time. */
#ifndef BENCH_MATCH_TOURNAMENT_H
#define BENCH_MATCH_TOURNAMENT_H

#include "contestant.h"
#include "journal.h"
#include "openings.h"
#include "sequential_test.h"
#include "standings.h"

enum { MAX_JOBS = 256 };

/* Shard `index` of `count`, from 0, has the pairs whose numbers leave that remainder. */
struct shard {
    int index, count;
};

struct tournament {
    struct results *results;
    struct contestant contestants[MAX_ENGINES];
    struct opening_source openings;
    struct journal journal;
    struct sequential_test test;
    struct shard shard;
    int game_count;  /* of all shards together */
    bool open_ended; /* the test is expected to end it before that */
    int64_t jobs;
    outside_brain *first_brains[2]; /* the first two engines, still running after their check */
};

/* Gives up unless every engine starts. */
void check_engines(struct tournament *tournament);

/* Returns 0, or the signal that interrupted it. */
int run_tournament(struct tournament *tournament);

#endif
