/* What holds each level of play back. No level depends on the speed of the machine. */
#ifndef GOMOKU_ENGINE_LEVEL_H
#define GOMOKU_ENGINE_LEVEL_H

#include <stdint.h>

enum { GOMOKU_FULL_STRENGTH = 10 };

typedef struct gomoku_level {
    int32_t nodes, depth; /* or GOMOKU_NO_LIMIT */
    int fours_seen;       /* the longest run of fours that it sees at a glance */
    int value_noise;      /* the most by which it misjudges a position, in score units */
    int hasty_percent;    /* how often it plays the best-looking move without any search */
    int hasty_noise;      /* the most by which it then misjudges a move, in prior units */
} gomoku_level;

const gomoku_level *gomoku_level_numbered(int level);

#endif
