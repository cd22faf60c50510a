#include "search/timing.h"

#include "platform/bits.h"
#include "platform/clock.h"

enum {
    UNSTABLE_PERCENT = 120, /* of the target, after which no depth starts */
    PERCENT_PER_STABLE_DEPTH = 12,
    MOST_STABLE_DEPTHS = 6,
};

int64_t gomoku_timing_elapsed(const gomoku_timing *timing) {
    return gomoku_clock_microseconds() - timing->start;
}

bool gomoku_timing_is_up(const gomoku_timing *timing) {
    return timing->limit != INT64_MAX && gomoku_timing_elapsed(timing) >= timing->limit;
}

bool gomoku_timing_allows_more(const gomoku_timing *timing, int stable_depths) {
    int percent =
        UNSTABLE_PERCENT - PERCENT_PER_STABLE_DEPTH * gomoku_min(stable_depths, MOST_STABLE_DEPTHS);
    return timing->target == INT64_MAX ||
           gomoku_timing_elapsed(timing) < timing->target / 100 * percent;
}
