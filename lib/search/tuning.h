/*
 * The constants that shape the search tree. Margins are in score units, and depths in sixteenths of
 * a move, so that forcing moves can cost less than one.
 *
 * A row of the table is a name, a value, and the step by which gomoku-tune varies it. That program
 * builds the search with GOMOKU_TUNING, which makes them variables.
 */
#ifndef GOMOKU_SEARCH_TUNING_H
#define GOMOKU_SEARCH_TUNING_H

enum { PLY = 16 };

#define GOMOKU_TUNED_CONSTANTS(X)                                                                  \
    /* The costs: of a reply to an open three, a three, a four with its block, and the rest. */    \
    X(DEFENCE_COST, 3, 2)                                                                          \
    X(THREE_COST, 11, 4)                                                                           \
    X(FOUR_COST, 17, 6)                                                                            \
    X(QUIET_COST, 18, 4)                                                                           \
    X(DOUBT_COST, 4, 4)     /* more, for each bit of doubt in the priors */                        \
    X(THREAT_HORIZON, 8, 7) /* an open three is answered this far past the horizon */              \
    X(ASPIRATION_WINDOW, 35, 16)                                                                   \
    X(CORRECTION_PERCENT, 18, 20)                                                                  \
    X(SWING_PERCENT, 68, 25) /* of a swing's distance from the usual one, that is believed */      \
    /* Reverse futility: a static value this far above beta, more for each ply, ends the node. */  \
    X(STAND_MARGIN, 46, 30)                                                                        \
    X(STAND_GROWTH, 57, 20)                                                                        \
    X(THREAT_MARGIN, 205, 120) /* more, when facing an open three */                               \
    /* Razoring: one this far below alpha leaves only the win by fours to be tried. */             \
    X(RAZOR_MARGIN, 158, 70)                                                                       \
    X(RAZOR_GROWTH, 95, 35)                                                                        \
    X(THREAT_RAZOR, 35, 80) /* more, when facing an open three */                                  \
    X(NULL_MOVE_MARGIN, 378, 200)                                                                  \
    /* Internal iterative reduction, of a node that has no move from the table. */                 \
    X(UNGUIDED_REDUCTION, 21, 12)                                                                  \
    /* Late move pruning: a base of quiet moves, plus so many quarters of the depth squared. */    \
    X(LATE_MOVES, 4, 2)                                                                            \
    X(LATE_MOVES_GROWTH, 5, 2)                                                                     \
    X(DESPERATE_MOVES, 20, 10) /* more, while every move so far loses */                           \
    /* A move's merit is its prior, plus these for killer moves, counter-moves and its history. */ \
    X(KILLER_MERIT, 60, 45)                                                                        \
    X(COUNTER_MERIT, 30, 40)                                                                       \
    X(HISTORY_MERIT, 160, 100)                                                                     \
    /* Quiet moves whose merit falls this far below the best are not tried. */                     \
    X(PRIOR_GAP, 158, 55)                                                                          \
    X(PRIOR_GAP_PER_PLY, 60, 25)                                                                   \
    X(PRINCIPAL_GAP, 50, 80) /* more, at a principal node */                                       \
    X(DEFICIT_GAP, 55, 35)   /* less, for each logit that the static value lacks of alpha */       \
    /* Late move reductions: by log2(depth) * log2(move number), and for each logit lost. */       \
    X(LATE_REDUCTION, 5, 3)                                                                        \
    X(PRIOR_REDUCTION, 11, 4)                                                                      \
    X(DEFICIT_REDUCTION, 7, 5)                                                                     \
    X(CUT_NODE_REDUCTION, 5, 8)                                                                    \
    X(PRINCIPAL_EXTENSION, 22, 12)                                                                 \
    X(FORCING_EXTENSION, 5, 9) /* of a three or a four */

#ifdef GOMOKU_TUNING
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a name cannot have them. */
#define GOMOKU_DECLARE_TUNED(name, value, step) extern int name;
GOMOKU_TUNED_CONSTANTS(GOMOKU_DECLARE_TUNED)
#else
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a name cannot have them. */
#define GOMOKU_DECLARE_TUNED(name, value, step) name = (value),
enum { GOMOKU_TUNED_CONSTANTS(GOMOKU_DECLARE_TUNED) };
#endif

enum {
    /* The depths from which, or up to which, each technique applies. */
    ASPIRATION_DEPTH = 4, /* in whole moves */
    STAND_DEPTH = 7 * PLY,
    RAZOR_DEPTH = 4 * PLY,
    NULL_MOVE_DEPTH = 3 * PLY,
    UNGUIDED_DEPTH = 4 * PLY,

    NULL_MOVE_REDUCTION = 3 * PLY,
    USUAL_DOUBT = 20,
    LEAST_COST = 3,
    MOST_DEFICIT = 400,
    HISTORY_MOST = 8192,
    ROOT_MERIT_STEP = 8, /* the merit that each later root move is taken to have lost */

    LEAF_VCF_FOURS = 12,
    LEAF_VCF_NODES = 48,
    ROOT_VCF_NODES = 4000,

    /* From this depth, threads share out a node's moves. */
    SHARING_DEPTH = 3 * PLY,
    MOST_PUT_OFF = 16,

    /* The depth that gives a lone sensible move its score. */
    FORCED_MOVE_DEPTH = 4,
};

#endif
