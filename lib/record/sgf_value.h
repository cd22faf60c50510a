/* Points and colours between SGF's brackets. */
#ifndef GOMOKU_RECORD_SGF_VALUE_H
#define GOMOKU_RECORD_SGF_VALUE_H

#include "board/rules.h"
#include "record/output.h"
#include "record/text.h"

void gomoku_sgf_put_point(gomoku_output *output, const gomoku_rules *rules, int32_t point);

/* These take a value up to its `]`, and fail with GOMOKU_ERROR_SYNTAX or GOMOKU_ERROR_OUTSIDE. */
gomoku_status gomoku_sgf_parse_move(const char *value, const gomoku_rules *rules, int32_t *move);

typedef struct gomoku_rectangle {
    int left, top, right, bottom; /* inclusive */
} gomoku_rectangle;

/* Reads a point, a rectangle such as `aa:cc`, or nothing. */
gomoku_status gomoku_sgf_parse_area(const char *value, const gomoku_rules *rules,
                                    gomoku_rectangle *area);

/* Reads the point of a label such as `aa:text`, as an area. */
gomoku_status gomoku_sgf_parse_label(const char *value, const gomoku_rules *rules,
                                     gomoku_rectangle *area);

/* Reads the value of PL, or gives GOMOKU_EMPTY. */
int gomoku_sgf_parse_colour(const char *value);

#endif
