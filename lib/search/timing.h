/* How long a search may take. Times are in microseconds. */
#ifndef GOMOKU_SEARCH_TIMING_H
#define GOMOKU_SEARCH_TIMING_H

#include <stdbool.h>
#include <stdint.h>

typedef struct gomoku_timing {
    int64_t start;
    int64_t target; /* what an ordinary move gets from the match clock; INT64_MAX without one */
    int64_t limit;  /* the search is cut off here; INT64_MAX for never */
} gomoku_timing;

int64_t gomoku_timing_elapsed(const gomoku_timing *timing);

bool gomoku_timing_is_up(const gomoku_timing *timing);

/* Whether to search deeper, given for how many depths in a row the best move has held. */
bool gomoku_timing_allows_more(const gomoku_timing *timing, int stable_depths);

#endif
