/* Turns a caller's time limits and match clock into the time for one move. */
#ifndef GOMOKU_ENGINE_CLOCK_H
#define GOMOKU_ENGINE_CLOCK_H

#include "search/timing.h"

#include <gomoku/engine.h>

/* The time counts from this call. */
gomoku_timing gomoku_allot_time(const gomoku_search_options *options, int empty_count);

#endif
