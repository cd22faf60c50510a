/* The tree of nodes. */
#include "record/record.h"

#include "platform/memory.h"

enum { GENERATIONS = INT32_MAX / GOMOKU_RECORD_MAX_NODES + 1 };

gomoku_status gomoku_record_create(const gomoku_allocator *allocator, gomoku_record **record) {
    gomoku_record empty = {.free_node = GOMOKU_NODE_NONE};
    gomoku_status status =
        record ? gomoku_allocator_choose(allocator, &empty.allocator) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    gomoku_record *made = gomoku_allocate(&empty.allocator, sizeof *made);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    *made = empty;
    *record = made;
    return GOMOKU_OK;
}

void gomoku_record_destroy(gomoku_record *record) {
    if (!record)
        return;
    gomoku_list_release(&record->games, &record->allocator);
    gomoku_list_release(&record->nodes, &record->allocator);
    gomoku_list_release(&record->properties, &record->allocator);
    gomoku_list_release(&record->text, &record->allocator);
    gomoku_release(&record->allocator, record, sizeof *record);
}

void gomoku_record_clear(gomoku_record *record) {
    record->games.count = record->nodes.count = record->properties.count = record->text.count = 0;
    record->free_node = GOMOKU_NODE_NONE;
    record->removed_text = 0;
    record->warnings = (gomoku_warnings){0};
}

gomoku_status gomoku_record_check_node(const gomoku_record *record, int32_t node) {
    if (!record)
        return GOMOKU_ERROR_NULL;
    if (node < 0 || (size_t)node % GOMOKU_RECORD_MAX_NODES >= record->nodes.count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    const gomoku_record_node *found = gomoku_node_at(record, node);
    bool is_live = found->owner >= 0 && found->generation == node / GOMOKU_RECORD_MAX_NODES;
    return is_live ? GOMOKU_OK : GOMOKU_ERROR_OUT_OF_RANGE;
}

gomoku_status gomoku_record_check_game(const gomoku_record *record, int32_t game) {
    return gomoku_record_check_node(record, gomoku_record_root(record, game));
}

static const gomoku_record_node blank_node = {
    .parent = GOMOKU_NODE_NONE,
    .child = GOMOKU_NODE_NONE,
    .last_child = GOMOKU_NODE_NONE,
    .sibling = GOMOKU_NODE_NONE,
    .first_property = -1,
    .last_property = -1,
    .move = GOMOKU_MOVE_NONE,
    .colour = GOMOKU_EMPTY,
};

static gomoku_status store_node(gomoku_record *record, gomoku_record_node node, int32_t *number) {
    if (record->free_node != GOMOKU_NODE_NONE) {
        *number = record->free_node;
        gomoku_record_node *place = gomoku_node_at(record, *number);
        record->free_node = place->sibling;
        node.generation = place->generation;
        *place = node;
        return GOMOKU_OK;
    }
    if (record->nodes.count >= GOMOKU_RECORD_MAX_NODES)
        return GOMOKU_ERROR_TOO_LARGE;
    gomoku_status status =
        gomoku_list_append(&record->nodes, &record->allocator, &node, sizeof node);
    if (status == GOMOKU_OK)
        *number = (int32_t)record->nodes.count - 1;
    return status;
}

static void free_node(gomoku_record *record, int32_t node) {
    gomoku_remove_properties(record, node);
    gomoku_record_node *freed = gomoku_node_at(record, node);
    freed->owner = -1;
    freed->generation = (uint8_t)((freed->generation + 1) % GENERATIONS);
    freed->sibling = record->free_node;
    record->free_node =
        node % GOMOKU_RECORD_MAX_NODES + freed->generation * GOMOKU_RECORD_MAX_NODES;
}

void gomoku_record_free_tree(gomoku_record *record, int32_t top) {
    for (int32_t leaf = gomoku_record_line_end(record, top); leaf != top;) {
        int32_t parent = gomoku_node_at(record, leaf)->parent;
        gomoku_node_at(record, parent)->child = gomoku_node_at(record, leaf)->sibling;
        free_node(record, leaf);
        leaf = gomoku_record_line_end(record, parent);
    }
    free_node(record, top);
    gomoku_reclaim_text(record);
}

gomoku_status gomoku_record_append_game(gomoku_record *record, const gomoku_rules *rules,
                                        int32_t *root) {
    gomoku_stored_game game = {*rules, GOMOKU_NODE_NONE};
    gomoku_record_node node = blank_node;
    node.owner = (int32_t)record->games.count;
    gomoku_status status = gomoku_list_reserve(&record->games, &record->allocator, sizeof game, 1);
    if (status == GOMOKU_OK)
        status = store_node(record, node, &game.root);
    if (status == GOMOKU_OK)
        *gomoku_game_at(record, (int32_t)record->games.count++) = game;
    *root = game.root;
    return status;
}

gomoku_status gomoku_record_append_node(gomoku_record *record, int32_t *node, int32_t move,
                                        int colour) {
    int32_t added = GOMOKU_NODE_NONE;
    gomoku_record_node child = blank_node;
    child.owner = gomoku_node_root(record, *node);
    child.parent = *node;
    child.move = (int16_t)move;
    child.colour = (uint8_t)colour;
    gomoku_status status = store_node(record, child, &added);
    if (status != GOMOKU_OK)
        return status;
    gomoku_record_node *parent = gomoku_node_at(record, *node);
    if (parent->child == GOMOKU_NODE_NONE)
        parent->child = added;
    else
        gomoku_node_at(record, parent->last_child)->sibling = added;
    parent->last_child = added;
    *node = added;
    return GOMOKU_OK;
}

gomoku_status gomoku_record_append_reply(gomoku_record *record, int32_t *node, int32_t move) {
    bool after_black = gomoku_node_at(record, *node)->colour == GOMOKU_BLACK;
    return gomoku_record_append_node(record, node, move, after_black ? GOMOKU_WHITE : GOMOKU_BLACK);
}

static const gomoku_record_node *node_or_blank(const gomoku_record *record, int32_t node) {
    return gomoku_record_check_node(record, node) == GOMOKU_OK ? gomoku_node_at(record, node)
                                                               : &blank_node;
}

int32_t gomoku_record_game_count(const gomoku_record *record) {
    return record ? (int32_t)record->games.count : 0;
}

int32_t gomoku_record_root(const gomoku_record *record, int32_t game) {
    if (game < 0 || game >= gomoku_record_game_count(record))
        return GOMOKU_NODE_NONE;
    return gomoku_game_at(record, game)->root;
}

int32_t gomoku_record_game(const gomoku_record *record, int32_t node) {
    return gomoku_record_check_node(record, node) == GOMOKU_OK ? gomoku_node_game(record, node)
                                                               : -1;
}

int32_t gomoku_record_parent(const gomoku_record *record, int32_t node) {
    return node_or_blank(record, node)->parent;
}

int32_t gomoku_record_child(const gomoku_record *record, int32_t node) {
    return node_or_blank(record, node)->child;
}

int32_t gomoku_record_sibling(const gomoku_record *record, int32_t node) {
    return node_or_blank(record, node)->sibling;
}

int32_t gomoku_record_find_child(const gomoku_record *record, int32_t node, int32_t move) {
    int32_t child = move == GOMOKU_MOVE_NONE ? GOMOKU_NODE_NONE : gomoku_record_child(record, node);
    while (child != GOMOKU_NODE_NONE && gomoku_record_move(record, child) != move)
        child = gomoku_record_sibling(record, child);
    return child;
}

int32_t gomoku_next_in_game(const gomoku_record *record, int32_t node) {
    int32_t next = gomoku_node_at(record, node)->child;
    for (; next == GOMOKU_NODE_NONE && node != GOMOKU_NODE_NONE;
         node = gomoku_node_at(record, node)->parent)
        next = gomoku_node_at(record, node)->sibling;
    return next;
}

int32_t gomoku_record_line_end(const gomoku_record *record, int32_t node) {
    if (gomoku_record_check_node(record, node) != GOMOKU_OK)
        return GOMOKU_NODE_NONE;
    while (gomoku_node_at(record, node)->child != GOMOKU_NODE_NONE)
        node = gomoku_node_at(record, node)->child;
    return node;
}

int32_t gomoku_record_move(const gomoku_record *record, int32_t node) {
    return node_or_blank(record, node)->move;
}

int32_t gomoku_record_colour(const gomoku_record *record, int32_t node) {
    return node_or_blank(record, node)->colour;
}
