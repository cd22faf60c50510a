/* Values from a function of the library's caller, with the priors of the patterns. */
#ifndef GOMOKU_EVAL_CALLER_H
#define GOMOKU_EVAL_CALLER_H

#include "eval/evaluator.h"
#include "platform/atomic.h"

#include <gomoku/engine.h>

typedef struct gomoku_caller_evaluator {
    gomoku_evaluator evaluator;
    const gomoku_board *board; /* that the position was loaded from */
    gomoku_evaluator_callback callback;
    void *context;
    gomoku_atomic *stop; /* set when the callback fails, after which it is not called again */
    bool has_failed;
} gomoku_caller_evaluator;

gomoku_evaluator *gomoku_caller_evaluator_init(gomoku_caller_evaluator *caller,
                                               const gomoku_board *board,
                                               gomoku_evaluator_callback callback, void *context,
                                               gomoku_atomic *stop);

#endif
