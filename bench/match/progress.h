/* The progress line on standard error: rewritten in place on a terminal, else printed now and then.
 */
#ifndef BENCH_MATCH_PROGRESS_H
#define BENCH_MATCH_PROGRESS_H

#include "sequential_test.h"
#include "standings.h"

struct progress {
    int done, planned; /* games of this shard; `planned` is 0 if only a test ends the run */
    int done_before;   /* by earlier runs */
    int64_t started, shown_at;
};

void show_progress(struct progress *progress, const struct results *results,
                   const struct standings *standings, const struct sequential_test *test);

/* Makes room for other output. */
void clear_progress(void);

#endif
