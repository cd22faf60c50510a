/*
 * The inside of a record: SGF's model, in four flat lists that refer to each other by index, so
 * that nothing recurses. A node holds its move; everything else is a property, kept with its
 * escapes exactly as SGF had it. Appending may move a list. Removed nodes are used again, and
 * removed properties are squeezed out by gomoku_reclaim_text(), which moves the rest.
 */
#ifndef GOMOKU_RECORD_RECORD_H
#define GOMOKU_RECORD_RECORD_H

#include "board/board.h"
#include "record/sgf_text.h"

#include <gomoku/record.h>

enum {
    GOMOKU_MAX_PROPERTY_NAME = 32,
    GOMOKU_USUAL_SIZE = 15,
    GOMOKU_NO_RULE = -1,
    GOMOKU_WARNING_KINDS = 10,
    GOMOKU_QUOTED_RULE_SIZE = 64
};

/* A node's number is its place in the list, plus GOMOKU_RECORD_MAX_NODES times its generation. */
typedef struct gomoku_record_node {
    int32_t owner; /* a root's game, any other node's root, or -1 once it is removed */
    int32_t parent, child, last_child;
    int32_t sibling;                       /* once it is removed, the next free node */
    int32_t first_property, last_property; /* -1 for none */
    int16_t move;
    uint8_t colour, generation;
} gomoku_record_node;

/* One value. A property with several values is several of these. They lie in their text's order. */
typedef struct gomoku_property {
    int32_t next;
    int32_t node; /* GOMOKU_NODE_NONE once it is removed */
    int32_t name; /* where its text starts: the name, a NUL, the value, its `]` and a NUL */
    uint8_t name_size;
    uint8_t escapes; /* a gomoku_escapes */
} gomoku_property;

typedef struct gomoku_stored_game {
    gomoku_rules rules;
    int32_t root;
} gomoku_stored_game;

typedef struct gomoku_warnings {
    const char *phrases[GOMOKU_WARNING_KINDS]; /* by the bit of their gomoku_warning */
    char unknown_rule[GOMOKU_QUOTED_RULE_SIZE];
} gomoku_warnings;

struct gomoku_record {
    gomoku_allocator allocator;
    gomoku_list games, nodes, properties, text;
    int32_t free_node;
    size_t removed_text; /* in bytes */
    gomoku_warnings warnings;
};

static inline gomoku_record_node *gomoku_node_at(const gomoku_record *record, int32_t node) {
    return (gomoku_record_node *)record->nodes.items + (uint32_t)node % GOMOKU_RECORD_MAX_NODES;
}

static inline gomoku_stored_game *gomoku_game_at(const gomoku_record *record, int32_t game) {
    return (gomoku_stored_game *)record->games.items + game;
}

static inline int32_t gomoku_node_root(const gomoku_record *record, int32_t node) {
    const gomoku_record_node *found = gomoku_node_at(record, node);
    return found->parent == GOMOKU_NODE_NONE ? node : found->owner;
}

static inline int32_t gomoku_node_game(const gomoku_record *record, int32_t node) {
    return gomoku_node_at(record, gomoku_node_root(record, node))->owner;
}

static inline gomoku_rules *gomoku_node_rules(const gomoku_record *record, int32_t node) {
    return &gomoku_game_at(record, gomoku_node_game(record, node))->rules;
}

/* record.c */

/* Removes every game and warning, and keeps the memory. */
void gomoku_record_clear(gomoku_record *record);

/* GOMOKU_ERROR_NULL, GOMOKU_ERROR_OUT_OF_RANGE, or GOMOKU_OK if the record has this node or game.
 */
gomoku_status gomoku_record_check_node(const gomoku_record *record, int32_t node);
gomoku_status gomoku_record_check_game(const gomoku_record *record, int32_t game);

/* Appends a game whose root has no properties. */
gomoku_status gomoku_record_append_game(gomoku_record *record, const gomoku_rules *rules,
                                        int32_t *root);

/* Appends a last child to `*node`, and moves `*node` on to it. */
gomoku_status gomoku_record_append_node(gomoku_record *record, int32_t *node, int32_t move,
                                        int colour);

/* The same, for the colour that did not move in `*node`. */
gomoku_status gomoku_record_append_reply(gomoku_record *record, int32_t *node, int32_t move);

/* Frees a node that nothing leads to any more, and all that follows it. */
void gomoku_record_free_tree(gomoku_record *record, int32_t top);

/* The next node of a game in SGF's order, or GOMOKU_NODE_NONE. */
int32_t gomoku_next_in_game(const gomoku_record *record, int32_t node);

/* edit.c */

/* Ends the adding of a game: gives the caller its root, or after a failure removes it. */
gomoku_status gomoku_keep_game_if_whole(gomoku_record *record, gomoku_status status, int32_t added,
                                        int32_t *root);

/* properties.c */

/* These give NULL after the last. */
const gomoku_property *gomoku_first_property(const gomoku_record *record, int32_t node);
const gomoku_property *gomoku_next_property(const gomoku_record *record,
                                            const gomoku_property *property);

static inline const char *gomoku_property_name(const gomoku_record *record,
                                               const gomoku_property *property) {
    return (const char *)record->text.items + property->name;
}

static inline const char *gomoku_property_value(const gomoku_record *record,
                                                const gomoku_property *property) {
    return gomoku_property_name(record, property) + property->name_size;
}

static inline gomoku_sgf_scanner gomoku_property_scanner(const gomoku_record *record,
                                                         const gomoku_property *property) {
    return (gomoku_sgf_scanner){.text = gomoku_property_value(record, property),
                                .escapes = (gomoku_escapes)property->escapes};
}

/* Value number `index` of a property, or NULL. */
const gomoku_property *gomoku_find_property(const gomoku_record *record, int32_t node,
                                            const char *name, int32_t index);

/* The first value of a property, still escaped and with its `]`, or NULL. */
const char *gomoku_find_value(const gomoku_record *record, int32_t node, const char *name);

/* Whether a name is one of `names`, which are separated by spaces. */
bool gomoku_name_is_among(const char *name, const char *names);

/* Append one value: as SGF had it, or from plain text. The text must lie outside the record. */
gomoku_status gomoku_append_escaped(gomoku_record *record, int32_t node, const char *name,
                                    const char *value, size_t length, gomoku_escapes escapes);
gomoku_status gomoku_append_plain(gomoku_record *record, int32_t node, const char *name,
                                  const char *text, size_t length);
gomoku_status gomoku_append_text(gomoku_record *record, int32_t node, const char *name,
                                 const char *text);
gomoku_status gomoku_append_point(gomoku_record *record, int32_t node, const char *name,
                                  int32_t point);

/* Appends every value of a node of `source`, which may be `record`. */
gomoku_status gomoku_append_copies(gomoku_record *record, int32_t node, const gomoku_record *source,
                                   int32_t original);

/*
 * Ends a change that appended values, when the record had `count_before`. After GOMOKU_OK it
 * removes the node's older values of these `names`, and otherwise the new ones. It returns
 * `status`.
 */
gomoku_status gomoku_replace_values(gomoku_record *record, int32_t node, const char *names,
                                    size_t count_before, gomoku_status status);

/* Makes `text` the one value of any property; NULL removes it. */
gomoku_status gomoku_set_text(gomoku_record *record, int32_t node, const char *name,
                              const char *text);

/* Gives the values of a property another name of the same length. */
void gomoku_rename_property(gomoku_record *record, int32_t node, const char *name,
                            const char *new_name);

void gomoku_remove_properties(gomoku_record *record, int32_t node);

/* Frees the room of removed values, once that is worth a pass over the rest. */
void gomoku_reclaim_text(gomoku_record *record);

/* set_up.c */

enum { GOMOKU_NOT_SET_UP = -1 };

/* The stone that a set-up property puts down, or GOMOKU_NOT_SET_UP for any other property. */
int gomoku_set_up_stone(const char *name);

/* Fills in what a node sets up on each point. If that is nothing, it may only return false. */
bool gomoku_find_set_up(const gomoku_record *record, int32_t node, int16_t *stones);

/* Appends the stones of a position, and its side to move unless that goes without saying. */
gomoku_status gomoku_describe_set_up(gomoku_record *record, int32_t root,
                                     const gomoku_board *start);

/* game_info.c */

/* Appends the properties that open an SGF game of ours, up to its size. */
gomoku_status gomoku_describe_game(gomoku_record *record, int32_t root, const char *charset);

gomoku_status gomoku_describe_size(gomoku_record *record, int32_t root);

/* States the game's rule, in place of what the root said of it. */
gomoku_status gomoku_describe_rule(gomoku_record *record, int32_t root);

/* Likewise for its opening rule, and the actions taken in the opening. */
gomoku_status gomoku_describe_opening(gomoku_record *record, int32_t root, const gomoku_game *game);

/* Appends RE, unless the outcome is unknown. */
gomoku_status gomoku_describe_outcome(gomoku_record *record, int32_t root, int outcome);

int gomoku_board_outcome(const gomoku_board *board);

/* rule_names.c */

/* The rule that free text, such as RU or a league's name, speaks of, or GOMOKU_NO_RULE. */
int gomoku_rule_in_text(const char *text, size_t length);

/* The same for a node's RU. */
int gomoku_stated_rule(const gomoku_record *record, int32_t node);

/* charset.c */

#define GOMOKU_UTF8 "UTF-8"

enum { GOMOKU_MAX_CHARSET_NAME = 40 };

bool gomoku_is_charset_name(const char *text, size_t length);

/* How text is escaped in a charset, whose name ends in a NUL or `]`, or is NULL. */
gomoku_escapes gomoku_charset_escapes(const char *charset);

/*
 * What a game's CA must become to be true: a name, "" for none, or NULL if it may stay.
 * `is_unknown`, unless NULL, tells whether that leaves text in no known charset.
 */
const char *gomoku_corrected_charset(const gomoku_record *record, int32_t root, bool *is_unknown);

/* replay.c */

/* Sets up an empty board in place, with the record's allocator. */
gomoku_status gomoku_record_init_board(const gomoku_record *record, const gomoku_rules *rules,
                                       gomoku_board *board);

/* The outcome that a game's main line shows by itself. */
int gomoku_shown_outcome(const gomoku_record *record, int32_t root);

#endif
