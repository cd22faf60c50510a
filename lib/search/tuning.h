/*
 * The constants that shape the search tree, tuned together by SPSA on games of 10 ms a move.
 * Margins are in score units.
 */
#ifndef GOMOKU_SEARCH_TUNING_H
#define GOMOKU_SEARCH_TUNING_H

enum {
    /* Depth is counted in sixteenths of a move, so that forcing moves can cost less than one. */
    PLY = 16,
    DEFENCE_COST = 3, /* a reply to an open three */
    THREE_COST = 12,  /* an open three */
    FOUR_COST = 17,   /* a four, with its forced block */

    ASPIRATION_DEPTH = 4,
    ASPIRATION_WINDOW = 32,

    /* A static value above beta by a margin, which grows with each move of depth, ends the node. */
    STAND_MARGIN = 26,
    STAND_GROWTH = 50,
    THREAT_MARGIN = 278, /* more, when facing an open three */
    STAND_DEPTH = 7 * PLY,
    /* One this far below alpha leaves only the win by fours to be tried. */
    RAZOR_MARGIN = 123,
    RAZOR_GROWTH = 77,
    RAZOR_DEPTH = 4 * PLY,

    NULL_MOVE_DEPTH = 3 * PLY,
    NULL_MOVE_MARGIN = 378,
    NULL_MOVE_REDUCTION = 3 * PLY,

    /* Without a move from the table, a node this deep is reduced. */
    UNGUIDED_DEPTH = 4 * PLY,
    UNGUIDED_REDUCTION = 21,

    /* Quiet moves tried: a base, plus so many quarters of the depth squared. */
    LATE_MOVES = 7,
    LATE_MOVES_GROWTH = 5,
    /* While every move so far loses, this many more are tried. */
    DESPERATE_MOVES = 19,
    /* Quiet moves whose prior falls this far below the best are not tried. */
    PRIOR_GAP = 130,
    PRIOR_GAP_PER_PLY = 78,
    /* Each logit by which the static value falls short of alpha narrows that gap. */
    DEFICIT_GAP = 46,
    MOST_DEFICIT = 400,

    /* Reductions, in depth units: by log2(depth) * log2(move number), and by prior lost. */
    LATE_REDUCTION = 6,
    PRIOR_REDUCTION = 11,  /* for each logit */
    DEFICIT_REDUCTION = 6, /* likewise */
    CUT_NODE_REDUCTION = 4,
    PRINCIPAL_EXTENSION = 17,
    ROOT_MERIT_STEP = 8, /* the prior that each later root move is taken to have lost */

    /* Added to the prior for ordering. */
    KILLER_MERIT = 76,
    HISTORY_MOST = 8192,
    HISTORY_MERIT = 243,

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
