/* Changing the shape of the trees, and the list of games. */
#include "record/record.h"

gomoku_status gomoku_record_add_node(gomoku_record *record, int32_t parent, int32_t *node) {
    gomoku_status status = gomoku_record_check_node(record, parent);
    if (status == GOMOKU_OK)
        status = gomoku_record_append_node(record, &parent, GOMOKU_MOVE_NONE, GOMOKU_EMPTY);
    if (status == GOMOKU_OK && node)
        *node = parent;
    return status;
}

static gomoku_status check_child(const gomoku_record *record, int32_t node) {
    return gomoku_record_check_node(record, gomoku_record_parent(record, node));
}

static void unlink_child(gomoku_record *record, int32_t node) {
    gomoku_record_node *child = gomoku_node_at(record, node);
    gomoku_record_node *parent = gomoku_node_at(record, child->parent);
    int32_t before = GOMOKU_NODE_NONE, *link = &parent->child;
    for (; *link != node; link = &gomoku_node_at(record, before)->sibling)
        before = *link;
    *link = child->sibling;
    if (parent->last_child == node)
        parent->last_child = before;
}

gomoku_status gomoku_record_remove_node(gomoku_record *record, int32_t node) {
    gomoku_status status = check_child(record, node);
    if (status != GOMOKU_OK)
        return status;
    unlink_child(record, node);
    gomoku_record_free_tree(record, node);
    return GOMOKU_OK;
}

gomoku_status gomoku_record_reorder(gomoku_record *record, int32_t node, int32_t index) {
    gomoku_status status = check_child(record, node);
    if (status != GOMOKU_OK)
        return status;
    gomoku_record_node *child = gomoku_node_at(record, node);
    gomoku_record_node *parent = gomoku_node_at(record, child->parent);
    int32_t count = 0;
    for (int32_t at = parent->child; at != GOMOKU_NODE_NONE; at = gomoku_record_sibling(record, at))
        count++;
    if (index < 0 || index >= count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    unlink_child(record, node);
    int32_t *link = &parent->child;
    for (; index > 0; index--)
        link = &gomoku_node_at(record, *link)->sibling;
    child->sibling = *link;
    *link = node;
    if (child->sibling == GOMOKU_NODE_NONE)
        parent->last_child = node;
    return GOMOKU_OK;
}

gomoku_status gomoku_record_promote(gomoku_record *record, int32_t node) {
    gomoku_status status = gomoku_record_check_node(record, node);
    while (gomoku_record_reorder(record, node, 0) == GOMOKU_OK)
        node = gomoku_record_parent(record, node);
    return status;
}

gomoku_status gomoku_record_remove_game(gomoku_record *record, int32_t game) {
    gomoku_status status = gomoku_record_check_game(record, game);
    if (status != GOMOKU_OK)
        return status;
    gomoku_record_free_tree(record, gomoku_record_root(record, game));
    for (record->games.count--; game < gomoku_record_game_count(record); game++) {
        *gomoku_game_at(record, game) = *gomoku_game_at(record, game + 1);
        gomoku_node_at(record, gomoku_record_root(record, game))->owner = game;
    }
    return GOMOKU_OK;
}

gomoku_status gomoku_keep_game_if_whole(gomoku_record *record, gomoku_status status, int32_t added,
                                        int32_t *root) {
    if (status != GOMOKU_OK)
        gomoku_record_remove_game(record, gomoku_record_game(record, added));
    else if (root)
        *root = added;
    return status;
}

static gomoku_status copy_tree(gomoku_record *record, int32_t copy, const gomoku_record *source,
                               int32_t original) {
    for (;;) {
        gomoku_status status = gomoku_append_copies(record, copy, source, original);
        int32_t next = gomoku_next_in_game(source, original);
        if (status != GOMOKU_OK || next == GOMOKU_NODE_NONE)
            return status;
        for (; original != gomoku_record_parent(source, next);
             original = gomoku_record_parent(source, original))
            copy = gomoku_record_parent(record, copy);
        original = next;
        status = gomoku_record_append_node(record, &copy, gomoku_record_move(source, next),
                                           gomoku_record_colour(source, next));
        if (status != GOMOKU_OK)
            return status;
    }
}

gomoku_status gomoku_record_copy_game(gomoku_record *record, const gomoku_record *source,
                                      int32_t game, int32_t *root) {
    gomoku_status status = record ? gomoku_record_check_game(source, game) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    gomoku_stored_game original = *gomoku_game_at(source, game);
    int32_t added;
    status = gomoku_record_append_game(record, &original.rules, &added);
    if (status == GOMOKU_OK)
        status = copy_tree(record, added, source, original.root);
    return gomoku_keep_game_if_whole(record, status, added, root);
}
