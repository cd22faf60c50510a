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
    /* The cost of a reply to an open three, of such a three, and of a four with its block. */     \
    X(DEFENCE_COST, 3, 2)                                                                          \
    X(THREE_COST, 12, 3)                                                                           \
    X(FOUR_COST, 17, 4)                                                                            \
    X(ASPIRATION_WINDOW, 32, 8)                                                                    \
    /* Reverse futility: a static value this far above beta, more for each ply, ends the node. */  \
    X(STAND_MARGIN, 26, 15)                                                                        \
    X(STAND_GROWTH, 50, 10)                                                                        \
    X(THREAT_MARGIN, 278, 60) /* more, when facing an open three */                                \
    /* Razoring: one this far below alpha leaves only the win by fours to be tried. */             \
    X(RAZOR_MARGIN, 123, 30)                                                                       \
    X(RAZOR_GROWTH, 77, 15)                                                                        \
    X(NULL_MOVE_MARGIN, 378, 80)                                                                   \
    /* Internal iterative reduction, of a node that has no move from the table. */                 \
    X(UNGUIDED_REDUCTION, 21, 6)                                                                   \
    /* Late move pruning: a base of quiet moves, plus so many quarters of the depth squared. */    \
    X(LATE_MOVES, 7, 2)                                                                            \
    X(LATE_MOVES_GROWTH, 5, 2)                                                                     \
    X(DESPERATE_MOVES, 19, 5) /* more, while every move so far loses */                            \
    /* A move's merit is its prior, plus these for killer moves and for its history. */            \
    X(KILLER_MERIT, 76, 25)                                                                        \
    X(HISTORY_MERIT, 243, 60)                                                                      \
    /* Quiet moves whose merit falls this far below the best are not tried. */                     \
    X(PRIOR_GAP, 130, 25)                                                                          \
    X(PRIOR_GAP_PER_PLY, 78, 15)                                                                   \
    X(DEFICIT_GAP, 46, 15) /* less, for each logit that the static value lacks of alpha */         \
    /* Late move reductions: by log2(depth) * log2(move number), and for each logit lost. */       \
    X(LATE_REDUCTION, 6, 2)                                                                        \
    X(PRIOR_REDUCTION, 11, 3)                                                                      \
    X(DEFICIT_REDUCTION, 6, 3)                                                                     \
    X(CUT_NODE_REDUCTION, 4, 4)                                                                    \
    X(PRINCIPAL_EXTENSION, 17, 6)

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
