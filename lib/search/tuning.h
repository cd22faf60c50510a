/*
 * The constants that shape the search tree. Margins are in score units, and depths in sixteenths of
 * a move, so that forcing moves can cost less than one.
 *
 * A row of the table is a name, a value, and the step by which gomoku-tune varies it. That program
 * builds the search with GOMOKU_TUNING, which makes them variables.
 *
 * A technique's Elo is what the search lacks without it, in its screens at 8,000 to 10,000 nodes a
 * move. Each figure is uncertain by 7 to 14.
 */
#ifndef GOMOKU_SEARCH_TUNING_H
#define GOMOKU_SEARCH_TUNING_H

enum { PLY = 16 };

#define GOMOKU_TUNED_CONSTANTS(X)                                                                  \
    /* The costs: of a reply to an open three, a three, a four with its block, and the rest. */    \
    X(DEFENCE_COST, 3, 2)                                                                          \
    X(THREE_COST, 10, 4)                                                                           \
    X(FOUR_COST, 11, 6)                                                                            \
    X(QUIET_COST, 22, 4)                                                                           \
    X(DOUBT_COST, 5, 4)          /* more, for each bit of doubt in the priors: 7 Elo */            \
    X(THREAT_HORIZON, 8, 7)      /* an open three is answered this far past the horizon */         \
    X(ASPIRATION_WINDOW, 35, 16) /* 43 Elo */                                                      \
    /* Quiescence, 7 Elo: a leaf is searched if its swing is above this, and reaches alpha. */     \
    X(SHARP_SWING, 125, 40)                                                                        \
    X(SHARP_HORIZON, 10, 5) /* up to this far past the horizon */                                  \
    /* The share that is believed of a swing's distance from the usual one: 11 Elo. */             \
    X(SWING_PERCENT, 68, 25)                                                                       \
    /* Reverse futility, 38 Elo: a static value this far above beta ends the node. */              \
    X(STAND_MARGIN, 20, 30)                                                                        \
    X(STAND_GROWTH, 65, 20)    /* more, for each ply */                                            \
    X(THREAT_MARGIN, 120, 120) /* more, when facing an open three */                               \
    /* Razoring, 22 Elo: one this far below alpha leaves only the win by fours to be tried. */     \
    X(RAZOR_MARGIN, 115, 70)                                                                       \
    X(RAZOR_GROWTH, 100, 35)                                                                       \
    X(THREAT_RAZOR, 35, 80) /* more, when facing an open three */                                  \
    /* Null move pruning, 0 Elo: it is kept for the depths that reverse futility leaves out. */    \
    X(NULL_MOVE_MARGIN, 378, 200)                                                                  \
    /* Internal iterative reduction, 2 Elo: of a node that has no move from the table. */          \
    X(UNGUIDED_REDUCTION, 21, 12)                                                                  \
    X(TABLE_EXTENSION, 5, 4)         /* of the table's move: 24 Elo */                             \
    X(RAISED_ALPHA_REDUCTION, 12, 8) /* of the moves after one that raised alpha: 7 Elo */         \
    /* Late move pruning, 78 Elo: a base of moves, plus quarters of the depth squared. */          \
    X(LATE_MOVES, 4, 2)                                                                            \
    X(LATE_MOVES_GROWTH, 5, 2)                                                                     \
    X(DESPERATE_MOVES, 20, 10) /* more, while every move so far loses */                           \
    /* A move's merit is its prior, plus these. Evaluators with poor priors rely on them. */       \
    X(KILLER_MERIT, 60, 45)    /* killer moves: 2 Elo */                                           \
    X(HISTORY_MERIT, 160, 100) /* the history heuristic: 6 Elo */                                  \
    X(FOLLOW_UP_MERIT, 30, 25) /* near the mover's last stone: 10 Elo */                           \
    /* Policy pruning, 97 Elo: moves whose merit falls this far below the best are not tried. */   \
    X(PRIOR_GAP, 125, 55)                                                                          \
    X(PRIOR_GAP_PER_PLY, 65, 25)                                                                   \
    X(PRINCIPAL_GAP, 50, 80) /* more, at a principal node */                                       \
    X(DEFICIT_GAP, 55, 35)   /* less, for each logit that the static value lacks of alpha */       \
    /* Late move reductions. */                                                                    \
    X(LATE_REDUCTION, 4, 3)    /* by log2(depth) * log2(move number): 34 Elo */                    \
    X(PRIOR_REDUCTION, 10, 4)  /* for each logit of merit lost: 35 Elo */                          \
    X(DEFICIT_REDUCTION, 7, 5) /* with DEFICIT_GAP: 12 Elo */                                      \
    X(CUT_NODE_REDUCTION, 3, 8)                                                                    \
    X(PRINCIPAL_EXTENSION, 30, 12)                                                                 \
    X(FORCING_EXTENSION, 10, 9) /* of a three or a four */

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
    ADJUSTED_DEPTH = 2 * PLY, /* for TABLE_EXTENSION and RAISED_ALPHA_REDUCTION */

    NULL_MOVE_REDUCTION = 3 * PLY,
    USUAL_DOUBT = 20,
    LEAST_COST = 3,
    LEAST_EXTENDED_COST = 2,
    MOST_DEFICIT = 400,
    HISTORY_MOST = 8192,
    ROOT_MERIT_STEP = 8, /* the merit that each later root move is taken to have lost */

    LEAF_VCF_FOURS = 12,
    LEAF_VCF_NODES = 48,
    ROOT_VCF_NODES = 4000,

    /* From this depth, threads share out a node's moves. */
    SHARING_DEPTH = 2 * PLY,
    MOST_PUT_OFF = 16,

    /* The depth that gives a lone sensible move its score. */
    FORCED_MOVE_DEPTH = 4,
};

#endif
