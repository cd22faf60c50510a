/* The value of a position, and the promise of a move, from shapes alone. */
#ifndef GOMOKU_EVAL_PATTERN_VALUE_H
#define GOMOKU_EVAL_PATTERN_VALUE_H

#include "eval/evaluator.h"

int gomoku_pattern_value(const gomoku_position *position);

int gomoku_pattern_prior(const gomoku_position *position, int cell);

/* The two as an evaluator, which needs no memory beyond the interface. */
gomoku_evaluator *gomoku_pattern_evaluator_init(gomoku_evaluator *evaluator);

#endif
