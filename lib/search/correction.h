/*
 * Correction history: by how much searches have lately beaten the static value after a given move,
 * for the last move and for the one before it. The next static value is corrected by a share of
 * that.
 */
#ifndef GOMOKU_SEARCH_CORRECTION_H
#define GOMOKU_SEARCH_CORRECTION_H

#include "pattern/position.h"

enum {
    /* Tables of moves have room for a pass, which also stands for a move before the search. */
    GOMOKU_MOVE_SLOTS = GOMOKU_MAX_POINTS + 1,
    GOMOKU_CORRECTION_SCALE = 16,
};

typedef struct gomoku_corrections {
    int16_t errors[2][2][GOMOKU_MOVE_SLOTS]; /* by moves back, then the side to move */
} gomoku_corrections;

/* The slot of the last move, or of one so many moves further back. */
static inline int gomoku_move_slot(const gomoku_position *position, int back) {
    int ply = position->ply_count - 1 - back;
    return ply < 0 || position->plies[ply].cell < 0 ? GOMOKU_MAX_POINTS : position->plies[ply].cell;
}

static inline int16_t *gomoku_correction_of(gomoku_corrections *corrections,
                                            const gomoku_position *position, int back) {
    return &corrections
                ->errors[back][gomoku_side(position->turn)][gomoku_move_slot(position, back)];
}

/* Moves the running averages towards an error, further for a search of more moves. */
static inline void gomoku_corrections_learn(gomoku_corrections *corrections,
                                            const gomoku_position *position, int error, int moves) {
    enum { MOST_ERROR = 200, MOST_WEIGHT = 12, WHOLE_WEIGHT = 64 };
    int target = GOMOKU_CORRECTION_SCALE * gomoku_clamp(error, -MOST_ERROR, MOST_ERROR);
    for (int back = 0; back < 2; back++) {
        int16_t *average = gomoku_correction_of(corrections, position, back);
        *average = (int16_t)(*average + (target - *average) * gomoku_min(moves + 1, MOST_WEIGHT) /
                                            WHOLE_WEIGHT);
    }
}

#endif
