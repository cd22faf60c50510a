/* The definitions of VCF and VCT, searched in full by the plain rules. */
#ifndef TESTS_THREAT_EXHAUSTIVE_H
#define TESTS_THREAT_EXHAUSTIVE_H

#include <gomoku/solver.h>

enum { EXHAUSTIVE_NO_WIN = 10000, EXHAUSTIVE_TOO_HARD = -1 };

/*
 * The length of the mover's shortest win of the kind, threat depth and first moves in `options`.
 * It gives up after visiting `effort` positions.
 */
int exhaustive_win_length(const gomoku_board *board, const gomoku_solve_options *options,
                          int effort);

#endif
