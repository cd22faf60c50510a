/* Programs vary their games unless they are given a seed. */
#ifndef EXAMPLES_COMMAND_LINE_SEED_H
#define EXAMPLES_COMMAND_LINE_SEED_H

#include "options.h"

/* From 0 to INT32_MAX, so that it is short enough to copy, and different for each run. */
int64_t fresh_seed(void);

/* A row for a table of options; `seed` points to an int64_t that starts as fresh_seed(). */
#define SEED_OPTION(seed)                                                                          \
    INTEGER_OPTION("--seed", "N", "repeat the random choices of a run (default: fresh)", seed, 0,  \
                   INT64_MAX)

#endif
