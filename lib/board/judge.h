/* Judging a stone that has not been placed: the lines that it wins with, and renju's fouls. */
#ifndef GOMOKU_BOARD_JUDGE_H
#define GOMOKU_BOARD_JUDGE_H

#include "board/board.h"

/* An unbroken run: its first point, the difference from each point to the next, and its length. */
typedef struct gomoku_run {
    int first, stride, length;
} gomoku_run;

/* Whether a stone of this colour on the point wins, and if so, with which run. */
bool gomoku_judge_win(const gomoku_board *board, int point, int colour, gomoku_run *run);

/* The longest run that a stone of this colour on the point is part of. */
gomoku_run gomoku_judge_longest_run(const gomoku_board *board, int point, int colour);

/* The foul that a black stone on an empty point would be under renju rules. */
int gomoku_judge_foul(const gomoku_board *board, int point);

#endif
