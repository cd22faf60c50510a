/* What a tree has found, as one row of the caller's arrays. */
#include "tree/tree.h"

#include <string.h>

/* Whether a move of the root is worth playing, by what has been proven. */
static bool is_sound(const gomoku_tree_node *child) {
    const gomoku_tree_node *root = child->parent;
    if (root->verdict == GOMOKU_VERDICT_WIN)
        return child->verdict == GOMOKU_VERDICT_LOSS && child->distance < root->distance;
    return root->verdict == GOMOKU_VERDICT_LOSS || child->verdict != GOMOKU_VERDICT_WIN;
}

/* The longest resistance in a lost game, then the most visits, then the greatest value. */
static bool is_better(const gomoku_tree_node *child, const gomoku_tree_node *other) {
    if (child->parent->verdict == GOMOKU_VERDICT_LOSS && child->distance != other->distance)
        return child->distance > other->distance;
    if (child->visits != other->visits)
        return child->visits > other->visits;
    return gomoku_node_value(child) <= gomoku_node_value(other);
}

/* Fills a policy that starts as zeros, with a place for the pass. Returns the best slot. */
static int weigh_moves(const gomoku_tree *tree, float *weights) {
    const gomoku_tree_node *best = NULL;
    for (const gomoku_tree_node *child = tree->root->child; child; child = child->sibling)
        if (child->visits > 0 && is_sound(child)) {
            weights[child->slot] = (float)child->visits;
            best = !best || is_better(child, best) ? child : best;
        }
    if (best)
        return best->slot;

    memcpy(weights, gomoku_tree_priors(tree, tree->root),
           (size_t)(gomoku_pass_slot(tree) + 1) * sizeof *weights);
    for (const gomoku_tree_node *child = tree->root->child; child; child = child->sibling)
        if (is_sound(child))
            weights[child->slot] = child->prior;
    int likeliest = 0;
    for (int slot = 0; slot <= gomoku_pass_slot(tree); slot++)
        likeliest = weights[slot] > weights[likeliest] ? slot : likeliest;
    if (weights[likeliest] == 0)
        weights[likeliest] = 1;
    return likeliest;
}

/* A weight below 0 counts as none. */
static void write_shares(const float *weights, int point_count, float *policy) {
    double sum = 0;
    for (int point = 0; point < point_count; point++)
        sum += weights[point] > 0 ? weights[point] : 0;
    for (int point = 0; point < point_count; point++)
        policy[point] = weights[point] > 0 ? (float)(weights[point] / sum) : 0;
}

static void write_visits(const gomoku_tree *tree, int32_t *visits) {
    memset(visits, 0, (size_t)gomoku_pass_slot(tree) * sizeof *visits);
    for (const gomoku_tree_node *child = tree->root ? tree->root->child : NULL; child;
         child = child->sibling)
        if (child->slot != gomoku_pass_slot(tree))
            visits[child->slot] = child->visits;
}

void gomoku_tree_write_result(const gomoku_tree *tree, const gomoku_mcts_output *output,
                              size_t row) {
    const gomoku_tree_node *root = tree->root;
    float weights[GOMOKU_MAX_POINTS + 1] = {0};
    int32_t move = GOMOKU_MOVE_NONE;
    if (root && root->has_policy)
        move = gomoku_move_of_slot(tree, weigh_moves(tree, weights));
    if (output->moves)
        output->moves[row] = move;
    if (output->values)
        output->values[row] = root ? (float)gomoku_node_value(root) : 0;
    if (output->verdicts)
        output->verdicts[row] = root ? root->verdict : GOMOKU_VERDICT_UNKNOWN;
    if (output->visits)
        write_visits(tree, output->visits + row * output->point_count);
    if (output->policies)
        write_shares(weights, gomoku_pass_slot(tree), output->policies + row * output->point_count);
}
