/* What the reviews of a move and of a game share. */
#ifndef GOMOKU_ENGINE_REVIEW_H
#define GOMOKU_ENGINE_REVIEW_H

#include "board/board.h"

#include <gomoku/review.h>

#define GOMOKU_LEAST_REVIEW GOMOKU_SIZE_THROUGH(gomoku_review, allowed_win)

/* A move, and what it is worth to the side that makes it. */
typedef struct gomoku_rated_move {
    int32_t move, score;
    bool is_draw; /* proven */
} gomoku_rated_move;

typedef struct gomoku_review_state {
    gomoku_rated_move played;
    gomoku_review answer;
} gomoku_review_state;

/* Grades a move against the best one, which may be itself. */
gomoku_review gomoku_review_compare(int colour, const gomoku_rated_move *played,
                                    const gomoku_rated_move *best);

/* The score of a game that has ended, for a colour. */
int gomoku_score_of_ending(const gomoku_board *board, int colour);

/* Has an opened task search at full strength, and alike for every seed. */
void gomoku_task_be_impartial(gomoku_engine *engine);

#endif
