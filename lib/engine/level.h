/*
 * How the levels below full strength play. As a person does, a level thinks of a few moves and
 * reads only those, and it may fail to see a line at all. No level depends on the machine's speed.
 */
#ifndef GOMOKU_ENGINE_LEVEL_H
#define GOMOKU_ENGINE_LEVEL_H

#include "eval/evaluator.h"

enum {
    GOMOKU_LEVELS = 10,
    GOMOKU_LEVEL_STEP = 100, /* in fine levels */
    GOMOKU_FULL_STRENGTH = GOMOKU_LEVELS * GOMOKU_LEVEL_STEP,
};

typedef struct gomoku_level {
    int nodes;
    int moves;       /* that it thinks of */
    int temperature; /* of the draw of those moves, in percent; at 100 it follows the policy */
    int threes_overlooked, forks_overlooked; /* in percent, of those that are easiest to see */
} gomoku_level;

/* level.c */

/* The level at which to play one move, drawn by `key`; NULL for full strength. */
const gomoku_level *gomoku_level_of(int fine_level, uint64_t key);

/* level_sight.c */

/*
 * Turns a board into the one that a level sees, and returns whether that differs. The stones of an
 * overlooked line become dead, and its points are taken out of `rows`, which has a bit for each
 * move. `position` holds the real board.
 */
bool gomoku_level_overlook(const gomoku_level *level, uint64_t key, const gomoku_position *position,
                           gomoku_board *board, uint32_t *rows);

/* level_moves.c */

/*
 * Narrows `rows` to the moves that a level thinks of, unless it must win, block a four, or finds
 * none. It uses the position and the evaluator as scratch.
 */
void gomoku_level_choose_moves(const gomoku_level *level, uint64_t key, const gomoku_board *board,
                               gomoku_position *position, gomoku_evaluator *evaluator,
                               uint32_t *rows);

#endif
