#include "engine/level.h"

#include <gomoku/engine.h>

const gomoku_level *gomoku_level_of(int fine_level, uint64_t key) {
    static const gomoku_level levels[GOMOKU_LEVELS] = {
        /* nodes, moves, temperature, threes overlooked, forks overlooked */
        {500, 1, 320, 45, 60},
        {500, 1, 230, 25, 45},
        {500, 1, 165, 13, 33},
        {500, 1, 115, 6, 20},
        {500, 2, 130, 3, 14},
        {600, 3, 110, 1, 7},
        {1800, 4, 100, 0, 1},
        {6000, 6, 100, 0, 0},
        {24000, 12, 100, 0, 0},
        /* Only for the fine levels above 9: level 10 itself has no limit. */
        {150000, 24, 100, 0, 0},
    };
    if (fine_level == GOMOKU_FULL_STRENGTH)
        return NULL;
    /* Between two levels, each move is played at one or the other. */
    return &levels[(fine_level + gomoku_random_below(&key, GOMOKU_LEVEL_STEP)) / GOMOKU_LEVEL_STEP -
                   1];
}

int32_t gomoku_level_elo(int32_t level) {
    /* As `gomoku-bench levels` prints it. */
    static const int32_t ladder[GOMOKU_LEVELS] = {0,    330,  560,  747,  954,
                                                  1266, 1538, 1785, 2045, 2317};
    return level >= 1 && level <= GOMOKU_LEVELS ? ladder[level - 1] : -1;
}
