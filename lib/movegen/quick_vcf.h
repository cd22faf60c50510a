/*
 * A cheap search for a win by continuous fours, for the leaves of alpha-beta. Its wins are sound,
 * but it follows only fours that build on each other, so finding none proves nothing.
 */
#ifndef GOMOKU_MOVEGEN_QUICK_VCF_H
#define GOMOKU_MOVEGEN_QUICK_VCF_H

#include "pattern/position.h"

typedef struct gomoku_quick_vcf {
    int most_fours; /* before the one that cannot be blocked */
    int budget;     /* in nodes; the search subtracts what it uses */
    int first_cell; /* of the win */
    /* Optional. Hears of each position on the way that is won by a four, as it is proven. */
    void (*on_win)(void *context, int cell, int length);
    void *context;
} gomoku_quick_vcf;

/* Returns the moves of both sides up to the five if the side to move wins, else 0. */
int gomoku_quick_vcf_search(gomoku_position *position, gomoku_quick_vcf *vcf);

#endif
