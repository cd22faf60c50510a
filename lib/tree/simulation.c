/* A simulation: down by PUCT to a leaf, and back up with its value and what it proves. */
#include "batch/batch.h"
#include "platform/real.h"
#include "tree/tree.h"

#include <float.h>

static void set_verdict(gomoku_tree_node *node, int verdict, int distance) {
    node->verdict = (uint8_t)verdict;
    node->distance = (int16_t)distance;
}

void gomoku_tree_prove(const gomoku_tree *tree, gomoku_tree_node *node) {
    int quickest_win = INT16_MAX, slowest_loss = 0;
    bool is_open = false, can_draw = false;
    for (const gomoku_tree_node *child = node->child; child; child = child->sibling) {
        is_open |= child->verdict == GOMOKU_VERDICT_UNKNOWN;
        can_draw |= child->verdict == GOMOKU_VERDICT_DRAW;
        if (child->verdict == GOMOKU_VERDICT_LOSS && child->distance < quickest_win)
            quickest_win = child->distance;
        if (child->verdict == GOMOKU_VERDICT_WIN && child->distance > slowest_loss)
            slowest_loss = child->distance;
    }
    if (quickest_win < INT16_MAX)
        set_verdict(node, GOMOKU_VERDICT_WIN, quickest_win + 1);
    else if (!is_open && gomoku_tree_best_untried(tree, node) == GOMOKU_NO_SLOT)
        set_verdict(node, can_draw ? GOMOKU_VERDICT_DRAW : GOMOKU_VERDICT_LOSS, slowest_loss + 1);
}

static void back_up(const gomoku_tree *tree, gomoku_tree_node *node, double value) {
    for (bool child_is_proven = false; node; node = node->parent) {
        if (child_is_proven)
            gomoku_tree_prove(tree, node);
        child_is_proven = node->verdict != GOMOKU_VERDICT_UNKNOWN;
        if (child_is_proven)
            value = gomoku_node_value(node);
        node->visits++;
        node->value_sum += value;
        value = -value;
    }
}

/* The child to visit, or NULL for the node's best untried move. */
static gomoku_tree_node *choose_child(const gomoku_tree *tree, gomoku_tree_node *node,
                                      double exploration) {
    double own_value = gomoku_node_value(node), best_score = -DBL_MAX;
    double urge = exploration * gomoku_square_root(node->visits + node->waiting);
    gomoku_tree_node *best = NULL;
    for (gomoku_tree_node *child = node->child; child; child = child->sibling) {
        if (child->verdict == GOMOKU_VERDICT_WIN)
            continue;
        double score = (child->visits > 0 ? -gomoku_node_value(child) : own_value) +
                       urge * child->prior / (1 + child->visits + child->waiting);
        if (!best || score > best_score || (score == best_score && child->slot < best->slot)) {
            best_score = score;
            best = child;
        }
    }
    int untried = gomoku_tree_best_untried(tree, node);
    node->best_untried = (int16_t)untried;
    if (!best || untried == GOMOKU_NO_SLOT)
        return best;
    float prior = gomoku_tree_priors(tree, node)[untried];
    double score = own_value + urge * prior;
    bool prefers_untried = score > best_score || (score == best_score && untried < best->slot);
    return prior > 0 && prefers_untried ? NULL : best;
}

/* Gives a new node its verdict if the game is over, and otherwise marks its legal moves. */
static void open_node(const gomoku_tree *tree, gomoku_tree_node *node, const gomoku_board *board) {
    if (board->ending != GOMOKU_ENDING_NONE) {
        static const int verdicts[] = {GOMOKU_VERDICT_LOSS, GOMOKU_VERDICT_DRAW,
                                       GOMOKU_VERDICT_WIN};
        set_verdict(node, verdicts[gomoku_outcome_for_mover(board) + 1], 0);
        return;
    }
    uint8_t mask[GOMOKU_MAX_POINTS], can_move = 0;
    gomoku_board_legal_mask(board, mask, sizeof mask, NULL);
    float *priors = gomoku_tree_priors(tree, node);
    int pass = gomoku_pass_slot(tree);
    for (int point = 0; point < pass; point++) {
        priors[point] = (float)(1 - mask[point]) * GOMOKU_NOT_UNTRIED;
        can_move |= mask[point];
    }
    priors[pass] = can_move ? GOMOKU_NOT_UNTRIED : 1;
    node->has_policy = !can_move;
}

/* Walks down to a node that is proven or has no policy yet. */
static gomoku_tree_node *descend(gomoku_tree *tree, double exploration, gomoku_board *board) {
    *board = tree->board;
    if (!tree->root)
        open_node(tree, gomoku_tree_add(tree, NULL, GOMOKU_NO_SLOT), board);
    gomoku_tree_node *node = tree->root;
    while (node->has_policy && node->verdict == GOMOKU_VERDICT_UNKNOWN) {
        gomoku_tree_node *known = choose_child(tree, node, exploration);
        node = known ? known : gomoku_tree_add(tree, node, node->best_untried);
        gomoku_board_play(board, gomoku_move_of_slot(tree, node->slot));
        if (!known)
            open_node(tree, node, board);
    }
    return node;
}

static bool has_work(const gomoku_tree *tree) {
    return tree->simulations_left != GOMOKU_NOT_SEARCHING &&
           (!tree->root ||
            (tree->simulations_left > 0 && tree->root->verdict == GOMOKU_VERDICT_UNKNOWN));
}

gomoku_tree_node *gomoku_tree_find_leaf(gomoku_tree *tree, double exploration,
                                        gomoku_board *board) {
    while (has_work(tree)) {
        if (tree->node_count + GOMOKU_NODES_PER_SIMULATION > tree->capacity) {
            if (tree->root->waiting > 0)
                return NULL;
            gomoku_tree_prune(tree);
        }
        gomoku_tree_node *leaf = descend(tree, exploration, board);
        bool is_proven = leaf->verdict != GOMOKU_VERDICT_UNKNOWN;
        if (!is_proven && leaf->waiting > 0)
            return NULL;
        tree->simulations_left -= leaf->parent && tree->simulations_left > 0;
        if (!is_proven) {
            for (gomoku_tree_node *node = leaf; node; node = node->parent)
                node->waiting++;
            return leaf;
        }
        back_up(tree, leaf, 0);
    }
    return NULL;
}

/* Scales the weights of the legal points, whose priors are 0 so far, to sum to 1. */
static void set_priors(float *restrict priors, const float *restrict weights, int point_count) {
    double sum = 0;
    int legal_count = 0;
    for (int point = 0; point < point_count; point++)
        if (priors[point] >= 0) {
            sum += weights[point];
            legal_count++;
        }
    double scale = sum > 0 ? 1 / sum : 0, even_share = sum > 0 ? 0 : 1.0 / legal_count;
    for (int point = 0; point < point_count; point++)
        if (priors[point] >= 0)
            priors[point] = (float)(weights[point] * scale + even_share);
}

void gomoku_tree_judge_leaf(gomoku_tree *tree, gomoku_tree_node *leaf, float value,
                            const float *policy) {
    set_priors(gomoku_tree_priors(tree, leaf), policy, gomoku_pass_slot(tree));
    leaf->has_policy = true;
    for (gomoku_tree_node *node = leaf; node; node = node->parent)
        node->waiting--;
    back_up(tree, leaf, value);
}
