/* The inside of the public pattern evaluator: a position, and a board that judges its moves. */
#ifndef GOMOKU_PATTERN_PATTERNS_H
#define GOMOKU_PATTERN_PATTERNS_H

#include "pattern/position.h"

struct gomoku_patterns {
    gomoku_board board; /* its allocator is that of the whole */
    gomoku_position position;
    gomoku_game_log log;
};

#endif
