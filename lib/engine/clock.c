#include "engine/clock.h"

#include "platform/bits.h"
#include "platform/clock.h"

enum {
    MARGIN = 2000,       /* for unwinding, and for waking on a busy machine */
    MARGIN_DIVISOR = 64, /* and this share of the time on top */
    MOVES_TO_PLAN_FOR = 20,
    LONGEST_MOVE_IN_TARGETS = 3,
};

/* Far beyond any game, and far from overflow. */
#define LONGEST_MS (INT64_C(1) << 40)

static int64_t usable(int64_t milliseconds) {
    int64_t time = gomoku_min64(milliseconds, LONGEST_MS) * 1000;
    return time - gomoku_min64(MARGIN, time / 2) - time / MARGIN_DIVISOR;
}

gomoku_timing gomoku_allot_time(const gomoku_search_options *options, int empty_count) {
    gomoku_timing timing = {gomoku_clock_microseconds(), INT64_MAX, INT64_MAX};
    if (options->clock_ms != GOMOKU_NO_LIMIT) {
        int64_t clock = usable(options->clock_ms);
        int moves = gomoku_min(MOVES_TO_PLAN_FOR, empty_count / 2 + 2);
        timing.target = clock / moves + usable(options->increment_ms);
        timing.limit = gomoku_min64(LONGEST_MOVE_IN_TARGETS * timing.target, clock / 2);
    }
    if (options->time_ms != GOMOKU_NO_LIMIT)
        timing.limit = gomoku_min64(timing.limit, usable(options->time_ms));
    return timing;
}
