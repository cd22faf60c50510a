/*
 * Games of the search against itself, with other values of the constants in search/tuning.h. A move
 * has a fixed number of nodes, so that the machine's load does not matter.
 */
#ifndef BENCH_TRAIN_DUEL_H
#define BENCH_TRAIN_DUEL_H

#include "games.h"
#include "search/tuning.h"

/* NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses): parts of names. */
#define NUMBER_CONSTANT(name, value, step) INDEX_OF_##name,
enum { GOMOKU_TUNED_CONSTANTS(NUMBER_CONSTANT) CONSTANT_COUNT };
/* NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses) */

typedef struct tuned_constant {
    const char *name;
    int *variable, value, step;
} tuned_constant;

extern const tuned_constant tuned_constants[CONSTANT_COUNT];

typedef struct effort {
    double seconds, nodes;
} effort;

typedef struct duellist {
    gomoku_engine *engine;
    int values[CONSTANT_COUNT];
    effort spent; /* in the last pair of games */
} duellist;

typedef struct duel {
    duellist players[2];
    int64_t nodes; /* a move */
    FILE *shard;   /* where the games are written, or NULL */
} duel;

/*
 * The first player's half points, from 0 to 4, from one opening with both colours. Negative if
 * memory ran out.
 */
double play_pair(duel *self, uint64_t seed);

#endif
