/*
 * What the workers of a search share besides the hash table and the evaluation cache. They all
 * search the same depth, and keep out of each other's way by putting off a move that another has
 * claimed. Nothing here takes a lock: a lost update costs only time.
 */
#ifndef GOMOKU_SEARCH_TEAM_H
#define GOMOKU_SEARCH_TEAM_H

#include "platform/atomic.h"

#include <stdbool.h>

enum { GOMOKU_CLAIMS = 512 };

typedef struct gomoku_team {
    gomoku_shared_word claims[GOMOKU_CLAIMS]; /* the keys of positions that are being searched */
} gomoku_team;

/* Returns false if another worker holds the position. */
static inline bool gomoku_team_claim(gomoku_team *team, uint64_t key) {
    gomoku_shared_word *claim = &team->claims[key % GOMOKU_CLAIMS];
    if (gomoku_shared_load(claim) == key)
        return false;
    gomoku_shared_store(claim, key);
    return true;
}

static inline void gomoku_team_release(gomoku_team *team, uint64_t key) {
    gomoku_shared_store(&team->claims[key % GOMOKU_CLAIMS], 0);
}

#endif
