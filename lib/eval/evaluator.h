/*
 * What judges positions and moves for the search.
 *
 * Each kind of evaluator is a struct that starts with this one and holds all the memory that it
 * needs. It follows play and undo by reading the position's list of plies when it is asked, so
 * moves that are never judged cost it nothing.
 */
#ifndef GOMOKU_EVAL_EVALUATOR_H
#define GOMOKU_EVAL_EVALUATOR_H

#include "pattern/position.h"

/* Scores are this many units to the logit of the mover's winning chance. */
enum { GOMOKU_SCORE_PER_LOGIT = 200 };

/* Move priors are this many units to the natural logarithm of a move's chance of being best. */
enum { GOMOKU_PRIOR_PER_LOGIT = 64 };

/* No static value is further from zero. */
enum { GOMOKU_MAX_STATIC_VALUE = 6000 };

/* The most moves past the load that an evaluator must follow. */
enum { GOMOKU_EVALUATOR_PLIES = 128 };

/*
 * How far a search may well move a static value, up and down: one search in seven goes further.
 * The swing is small in a quiet position, and large in a sharp one.
 */
typedef struct gomoku_swing {
    int rise, fall;
} gomoku_swing;

enum { GOMOKU_LEAST_SWING = 10, GOMOKU_USUAL_SWING = 120, GOMOKU_MOST_SWING = 800 };

typedef struct gomoku_evaluator gomoku_evaluator;

struct gomoku_evaluator {
    /* Call after each load of the position. */
    void (*load)(gomoku_evaluator *self, const gomoku_position *position);
    /* What the position is worth to the side to move. */
    int (*value)(gomoku_evaluator *self, const gomoku_position *position);
    /* The promise of each of some empty cells. Only the differences mean anything. */
    void (*priors)(gomoku_evaluator *self, const gomoku_position *position,
                   const gomoku_cell *cells, int count, int32_t *priors);
    gomoku_swing (*swing)(gomoku_evaluator *self, const gomoku_position *position);
    /* NULL, or a hint that the position with this hash may come next. */
    void (*prefetch)(gomoku_evaluator *self, uint64_t hash);
    bool is_slow;         /* so that the clock must be read at every node */
    bool needs_real_play; /* it may not be shown a pass that the search only supposes */
};

/* For an evaluator that cannot tell quiet positions from sharp ones. */
static inline gomoku_swing gomoku_usual_swing(gomoku_evaluator *self,
                                              const gomoku_position *position) {
    (void)self;
    (void)position;
    return (gomoku_swing){GOMOKU_USUAL_SWING, GOMOKU_USUAL_SWING};
}

static inline int gomoku_static_value(int value) {
    return gomoku_clamp(value, -GOMOKU_MAX_STATIC_VALUE, GOMOKU_MAX_STATIC_VALUE);
}

#endif
