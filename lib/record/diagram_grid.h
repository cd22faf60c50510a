/* The rows of a board that is drawn in text. */
#ifndef GOMOKU_RECORD_DIAGRAM_GRID_H
#define GOMOKU_RECORD_DIAGRAM_GRID_H

#include "record/text.h"

#include <gomoku/board.h>

typedef struct gomoku_grid {
    /* Past GOMOKU_MAX_SIZE, points are counted but not kept. */
    int width, height;
    /* One of `.XO#`, or a small letter, whose meaning depends on the others. */
    char marks[GOMOKU_MAX_SIZE][GOMOKU_MAX_SIZE];
    char last_mark;         /* the one in brackets, if any */
    int missing_rows;       /* below the last, going by its number */
    const char *uneven_row; /* the first with another width, or NULL */
} gomoku_grid;

/*
 * Reads the grid whose first row is `line`, and leaves that at its last. If the rows from there on
 * are no board, it returns false with `line` at the last that it has ruled out.
 */
bool gomoku_read_grid(gomoku_text_line *line, gomoku_grid *grid);

enum { GOMOKU_CAPTION_SIZE = 256 };

typedef struct gomoku_caption {
    char text[GOMOKU_CAPTION_SIZE];
} gomoku_caption;

/* The start of any other line, in small letters, with single spaces and no colour codes. */
gomoku_caption gomoku_read_caption(const gomoku_text_line *line);

#endif
