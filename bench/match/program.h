/* The commands of gomoku-match, and the small helpers that they share. */
#ifndef BENCH_MATCH_PROGRAM_H
#define BENCH_MATCH_PROGRAM_H

#include "options.h"

#include <gomoku/board.h>

#define PROGRAM "gomoku-match"

int play_command(int argc, char **argv);
int report_command(int argc, char **argv);
int merge_command(int argc, char **argv);
int openings_command(int argc, char **argv);

/* Prints the message and exits. Every finished game is on disk, and the brains end with us. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1);

/* Returns its argument, or gives up if that is the NULL of a failed allocation. */
void *allocated(void *block);

/* Reads two numbers in a range with a separator between, the second no less than the first. */
bool parse_integer_pair(const char *text, char separator, int64_t least, int64_t most,
                        int64_t *first, int64_t *second);

/* Mixes a number into a seed or a checksum. */
uint64_t mix_in(uint64_t seed, uint64_t number);

/* The moves played on a board, as text that the caller frees. */
char *move_string(const gomoku_board *board);

#endif
