/* Adding nodes to a tree, and taking them away. */
#include "tree/tree.h"

void gomoku_tree_clear(gomoku_tree *tree) {
    tree->root = tree->spare = NULL;
    tree->touched = tree->node_count = 0;
    tree->simulations_left = GOMOKU_NOT_SEARCHING;
    tree->root_has_noise = false;
}

gomoku_tree_node *gomoku_tree_add(gomoku_tree *tree, gomoku_tree_node *parent, int slot) {
    gomoku_tree_node *node = tree->spare;
    if (node)
        tree->spare = node->sibling;
    else
        node = &tree->nodes[tree->touched++];
    tree->node_count++;
    *node = (gomoku_tree_node){
        .parent = parent, .slot = (int16_t)slot, .best_untried = GOMOKU_SLOT_UNSOUGHT};
    if (!parent)
        return tree->root = node;
    float *priors = gomoku_tree_priors(tree, parent);
    node->prior = priors[slot];
    priors[slot] = GOMOKU_NOT_UNTRIED;
    parent->best_untried = GOMOKU_SLOT_UNSOUGHT;
    node->sibling = parent->child;
    return parent->child = node;
}

/* Frees a subtree, but for what hangs from `kept`. */
static void release(gomoku_tree *tree, gomoku_tree_node *node, const gomoku_tree_node *kept) {
    if (node == kept)
        return;
    for (gomoku_tree_node *child = node->child, *next; child; child = next) {
        next = child->sibling;
        release(tree, child, kept);
    }
    node->sibling = tree->spare;
    tree->spare = node;
    tree->node_count--;
}

/* Makes the move of the node that `link` points to an untried one again. */
static void forget(gomoku_tree *tree, gomoku_tree_node **link) {
    gomoku_tree_node *node = *link;
    gomoku_tree_priors(tree, node->parent)[node->slot] = node->prior;
    node->parent->best_untried = GOMOKU_SLOT_UNSOUGHT;
    *link = node->sibling;
    release(tree, node, NULL);
}

void gomoku_tree_withdraw(gomoku_tree *tree, gomoku_tree_node *leaf) {
    if (!leaf->parent) {
        gomoku_tree_clear(tree);
        return;
    }
    for (gomoku_tree_node *node = leaf; node; node = node->parent)
        node->waiting--;
    gomoku_tree_node **link = &leaf->parent->child;
    while (*link != leaf)
        link = &(*link)->sibling;
    forget(tree, link);
}

static void prune_below(gomoku_tree *tree, gomoku_tree_node *node, int64_t most_visits) {
    for (gomoku_tree_node **link = &node->child; *link;) {
        if (node->parent && (*link)->visits <= most_visits) {
            forget(tree, link);
        } else {
            prune_below(tree, *link, most_visits);
            link = &(*link)->sibling;
        }
    }
}

void gomoku_tree_prune(gomoku_tree *tree) {
    for (int64_t most_visits = 1; tree->node_count > tree->capacity / 2; most_visits *= 2)
        prune_below(tree, tree->root, most_visits);
}

static bool is_same_position(const gomoku_board *board, const gomoku_board *other) {
    /* After a pass, another one draws. */
    return board->hash == other->hash && board->ending == other->ending &&
           board->steps[board->last_step].passes == other->steps[other->last_step].passes;
}

/* The node of a board, or NULL. The board is taken back to the root on the way. */
static gomoku_tree_node *find_node(const gomoku_tree *tree, gomoku_board *board) {
    if (board->move_count <= tree->board.move_count)
        return is_same_position(board, &tree->board) ? tree->root : NULL;
    int32_t move = gomoku_board_last_move(board);
    gomoku_board_undo(board);
    const gomoku_tree_node *parent = find_node(tree, board);
    gomoku_tree_node *node = parent ? parent->child : NULL;
    while (node && gomoku_move_of_slot(tree, node->slot) != move)
        node = node->sibling;
    return node;
}

void gomoku_tree_follow(gomoku_tree *tree, const gomoku_board *board) {
    gomoku_board rewound = *board;
    gomoku_tree_node *kept = find_node(tree, &rewound);
    tree->board = *board;
    if (!kept || !kept->has_policy) {
        gomoku_tree_clear(tree);
    } else if (kept != tree->root) {
        release(tree, tree->root, kept);
        kept->parent = kept->sibling = NULL;
        tree->root = kept;
        tree->root_has_noise = false;
        /* Pruning may have taken the moves that a proof rests on. */
        kept->verdict = GOMOKU_VERDICT_UNKNOWN;
        gomoku_tree_prove(tree, kept);
    }
}

int gomoku_tree_best_untried(const gomoku_tree *tree, const gomoku_tree_node *node) {
    if (node->best_untried != GOMOKU_SLOT_UNSOUGHT)
        return node->best_untried;
    const float *priors = gomoku_tree_priors(tree, node);
    float greatest = GOMOKU_NOT_UNTRIED;
    int best = GOMOKU_NO_SLOT;
    for (int slot = 0, pass = gomoku_pass_slot(tree); slot <= pass; slot++)
        if (priors[slot] > greatest) {
            greatest = priors[slot];
            best = slot;
        }
    return best;
}
