/* What wins. The board and the pattern tables both derive from this one statement. */
#ifndef GOMOKU_BOARD_RULES_H
#define GOMOKU_BOARD_RULES_H

#include <gomoku/board.h>

#include <stdbool.h>

enum { GOMOKU_DIRECTIONS = 4, GOMOKU_MIN_LINE_LENGTH = 3, GOMOKU_MAX_LINE_LENGTH = 5 };

typedef struct gomoku_rules {
    int32_t rule, width, height, line_length;
} gomoku_rules;

static inline bool gomoku_rules_equal(const gomoku_rules *a, const gomoku_rules *b) {
    return a->rule == b->rule && a->width == b->width && a->height == b->height &&
           a->line_length == b->line_length;
}

static inline int gomoku_opponent(int colour) {
    return GOMOKU_BLACK + GOMOKU_WHITE - colour;
}

static inline bool gomoku_is_colour(int colour) {
    return colour == GOMOKU_BLACK || colour == GOMOKU_WHITE;
}

static inline int gomoku_step_x(int direction) {
    return direction != 1;
}

static inline int gomoku_step_y(int direction) {
    return direction == 3 ? -1 : direction != 0;
}

static inline bool gomoku_rule_is_caro(int rule) {
    return rule == GOMOKU_RULE_CARO || rule == GOMOKU_RULE_CARO_OVERLINE;
}

static inline bool gomoku_rules_have_fouls(const gomoku_rules *rules, int colour) {
    return rules->rule == GOMOKU_RULE_RENJU && colour == GOMOKU_BLACK;
}

/* Whether an unbroken run wins, given how many of its two ends touch an enemy stone. */
static inline bool gomoku_rules_run_wins(const gomoku_rules *rules, int colour, int length,
                                         int enemy_ends) {
    if (length == rules->line_length)
        return !gomoku_rule_is_caro(rules->rule) || enemy_ends < 2;
    bool exact = rules->rule == GOMOKU_RULE_STANDARD || rules->rule == GOMOKU_RULE_CARO ||
                 gomoku_rules_have_fouls(rules, colour);
    return length > rules->line_length && !exact;
}

/*
 * Renju's double-three rule is recursive, and long rows of black stones make it exponential. So one
 * check looks into at most this many stones that seem to make two threes, and takes the rest for
 * fouls. The board, the patterns and the solver visit them in one order, and so always agree.
 */
enum { GOMOKU_FOUL_INQUIRIES = 32 };

#endif
