/* The pieces of a move string, for readers of longer texts. The text has a NUL at `end` or later.
 */
#ifndef GOMOKU_BOARD_NOTATION_H
#define GOMOKU_BOARD_NOTATION_H

#include "board/rules.h"

/* Skips separators and move numbers, but not past `end`. */
const char *gomoku_skip_to_move(const char *text, const char *end);

/* Reads a point or a pass, and on success moves the cursor past it. */
gomoku_status gomoku_read_move(const gomoku_rules *rules, const char **cursor, int32_t *move);

/* The length of a result such as 1-0 at `text`, or 0. `outcome` may be NULL. */
size_t gomoku_match_result(const char *text, int *outcome);

#endif
