/* What the parts of `gomoku solve` share. Each report returns an exit status. */
#ifndef EXAMPLES_CLI_SOLVE_H
#define EXAMPLES_CLI_SOLVE_H

#include <gomoku/solver.h>

#include <stdbool.h>

#define SOLVE_PROGRAM "gomoku solve"

/* Draws the mover's win; or, if it `defends`, the opponent's, and lists the moves that stop it. */
int report_solution(gomoku_solver *solver, const gomoku_board *board,
                    const gomoku_solve_options *options, bool defends);

/* Prints one line for each row of a table of positions. */
int report_batch(gomoku_solver *solver, const char *path, const gomoku_solve_options *options);

#endif
