/*
 * A tab-separated table of positions. Its header names the columns rule, size, black, white and
 * to_move, in any order among others. Blank lines are skipped. A field may be quoted.
 */
#ifndef EXAMPLES_FILES_POSITION_TABLE_H
#define EXAMPLES_FILES_POSITION_TABLE_H

#include "files.h"

enum { POSITION_COLUMN_COUNT = 5 };

struct position_table {
    char *text, *next, *end;
    size_t columns[POSITION_COLUMN_COUNT];
    size_t line_number; /* where the row read last starts */
    size_t lines_passed;
};

/* Reads a file, or standard input for "-", and its header. */
bool open_position_table(struct position_table *table, const char *path,
                         struct file_message *message);

void close_position_table(struct position_table *table);

bool has_next_position(struct position_table *table);

/* Makes a board of the next row. For a bad row it returns NULL, with the cause in `message`. */
gomoku_board *read_next_position(struct position_table *table, struct file_message *message);

/* Puts stones on the empty points that `text` lists. */
bool set_up_stones(gomoku_board *board, int32_t colour, const char *text,
                   struct file_message *message);

#endif
