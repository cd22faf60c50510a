#include "engine/level.h"

#include "search/search.h"

const gomoku_level *gomoku_level_numbered(int level) {
    static const gomoku_level levels[GOMOKU_FULL_STRENGTH] = {
        {0, 0, 0, 0, 100, 450},
        {0, 0, 0, 0, 100, 150},
        {300, 2, 1, 30, 25, 40},
        {600, 4, 2, 30, 14, 40},
        {1400, GOMOKU_NO_LIMIT, 3, 30, 9, 40},
        {2800, GOMOKU_NO_LIMIT, 4, 20, 6, 40},
        {5600, GOMOKU_NO_LIMIT, 6, 20, 3, 40},
        {12500, GOMOKU_NO_LIMIT, 10, 12, 1, 40},
        {30000, GOMOKU_NO_LIMIT, 20, 4, 0, 0},
        /* A trace of noise is what lets the seed choose among near-equal moves. */
        {GOMOKU_NO_LIMIT, GOMOKU_NO_LIMIT, GOMOKU_MOST_FOURS, 3, 0, 0},
    };
    return &levels[level - 1];
}

int32_t gomoku_level_elo(int32_t level) {
    static const int32_t ladder[GOMOKU_FULL_STRENGTH] = {0,    235,  520,  655,  860,
                                                         1000, 1120, 1320, 1535, 2455};
    return level >= 1 && level <= GOMOKU_FULL_STRENGTH ? ladder[level - 1] : -1;
}
