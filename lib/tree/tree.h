/*
 * One game's search tree.
 *
 * A move gets a node only when it is first tried. Until then it is one number in its parent's row
 * of priors, and of all such moves only the likeliest can be chosen next. So a choice costs as much
 * as the moves that have been tried, and not as all that are legal.
 */
#ifndef GOMOKU_TREE_TREE_H
#define GOMOKU_TREE_TREE_H

#include "board/board.h"

#include <gomoku/engine.h>
#include <gomoku/mcts.h>

/* A slot is a place in a row of priors: each point, and then the pass. */
enum { GOMOKU_NO_SLOT = -1, GOMOKU_SLOT_UNSOUGHT = -2 };

/* The prior of a move that is illegal, or has a node. */
#define GOMOKU_NOT_UNTRIED (-1.0F)

/* In place of the simulations left, in a tree that has been cleared and not yet begun. */
enum { GOMOKU_NOT_SEARCHING = -1 };

/* A forced pass is not judged, so one simulation can add it and the leaf after it. */
enum { GOMOKU_NODES_PER_SIMULATION = 2 };

typedef struct gomoku_tree_node gomoku_tree_node;

/* Values and verdicts are for the side to move at the node. */
struct gomoku_tree_node {
    gomoku_tree_node *parent, *child, *sibling;
    double value_sum;
    float prior;
    int32_t visits;
    int16_t waiting;      /* leaves at or below it that wait for values */
    int16_t slot;         /* of the move that led here */
    int16_t best_untried; /* a slot, or GOMOKU_SLOT_UNSOUGHT while it must be looked for */
    int16_t distance;     /* of a proof: the moves to the end of the game */
    uint8_t verdict;
    bool has_policy;
};

typedef struct gomoku_tree {
    gomoku_board board;      /* at the root */
    gomoku_tree_node *root;  /* NULL in an empty tree */
    gomoku_tree_node *nodes; /* those from `touched` on have never been used */
    gomoku_tree_node *spare; /* used before, and linked as siblings */
    float *priors;           /* a row for each node */
    int32_t capacity, touched, node_count;
    int32_t simulations_left;
    bool root_has_noise;
    uint64_t random;
} gomoku_tree;

static inline int gomoku_pass_slot(const gomoku_tree *tree) {
    return gomoku_board_point_count(&tree->board);
}

static inline int32_t gomoku_move_of_slot(const gomoku_tree *tree, int slot) {
    return slot == gomoku_pass_slot(tree) ? GOMOKU_MOVE_PASS : slot;
}

static inline float *gomoku_tree_priors(const gomoku_tree *tree, const gomoku_tree_node *node) {
    return tree->priors + (size_t)(node - tree->nodes) * (size_t)(gomoku_pass_slot(tree) + 1);
}

/* The exact value of a proven node, and otherwise the mean, which starts at 0. */
static inline double gomoku_node_value(const gomoku_tree_node *node) {
    if (node->verdict != GOMOKU_VERDICT_UNKNOWN)
        return (node->verdict == GOMOKU_VERDICT_WIN) - (node->verdict == GOMOKU_VERDICT_LOSS);
    return node->visits > 0 ? node->value_sum / node->visits : 0;
}

/* nodes.c */

/* With so many nodes, pruning can free half of them and keep all the root's moves. */
static inline int32_t gomoku_tree_least_nodes(int point_count) {
    return 2 * (point_count + 1);
}

void gomoku_tree_clear(gomoku_tree *tree);

/* Gives an untried move its node, or for no parent makes the root. There must be room. */
gomoku_tree_node *gomoku_tree_add(gomoku_tree *tree, gomoku_tree_node *parent, int slot);

/* Takes back a leaf that waits for its value. */
void gomoku_tree_withdraw(gomoku_tree *tree, gomoku_tree_node *leaf);

/* Frees at least half of the nodes, the least visited first. No leaf may be waiting. */
void gomoku_tree_prune(gomoku_tree *tree);

/* Moves the root to a board, and keeps the subtree if the game has gone on to there. */
void gomoku_tree_follow(gomoku_tree *tree, const gomoku_board *board);

/* The likeliest untried move, or GOMOKU_NO_SLOT. */
int gomoku_tree_best_untried(const gomoku_tree *tree, const gomoku_tree_node *node);

/* simulation.c */

/* Gives a node the verdict that its children prove, if any. */
void gomoku_tree_prove(const gomoku_tree *tree, gomoku_tree_node *node);

/*
 * Simulates until a leaf needs a value, and returns it with its position in `board`. NULL means
 * that the search is over, or cannot go on until the waiting leaves have their values.
 */
gomoku_tree_node *gomoku_tree_find_leaf(gomoku_tree *tree, double exploration, gomoku_board *board);

void gomoku_tree_judge_leaf(gomoku_tree *tree, gomoku_tree_node *leaf, float value,
                            const float *policy);

/* noise.c */

/* Mixes noise into the root's priors, once it has them, and only once. */
void gomoku_tree_add_noise(gomoku_tree *tree, const gomoku_mcts_options *options);

/* result.c */

void gomoku_tree_write_result(const gomoku_tree *tree, const gomoku_mcts_output *output,
                              size_t row);

#endif
