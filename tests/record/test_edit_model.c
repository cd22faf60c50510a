/* Random edits beside a plain model of the trees; then the record is written, read and compared. */
#include "records.h"

#include "platform/random.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE = 5, POINTS = SIZE * SIZE, MOST_CHILDREN = 4, MOST_VALUES = 3, NAME_COUNT = 2 };
enum { UNTOUCHED = -1 };

static const char *const names[NAME_COUNT] = {"C", "LB"};
static const char *const texts[] = {"", "plain", "a]b\\", "(;B[aa])", "連珠\n"};
static const int rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_RENJU, GOMOKU_RULE_CARO};

/* The top of the model stands for the record, and its children are the games. */
typedef struct model {
    struct model *parent, *children[MOST_CHILDREN];
    int child_count;
    int32_t node, move, rule;
    const char *values[NAME_COUNT][MOST_VALUES];
    int value_counts[NAME_COUNT], stones[POINTS];
} model;

static uint64_t seed;

static int below(int bound) {
    return gomoku_random_below(&seed, bound);
}

static model *add_child(model *parent, int32_t node, int32_t move) {
    model *child = parent->children[parent->child_count++] = malloc(sizeof *child);
    *child = (model){.parent = parent, .node = node, .move = move};
    for (int point = 0; point < POINTS; point++)
        child->stones[point] = UNTOUCHED;
    return child;
}

static void add_copy(model *parent, const model *original, const gomoku_record *record,
                     int32_t node) {
    model *copy = add_child(parent, node, original->move);
    *copy = *original;
    copy->parent = parent;
    copy->node = node;
    copy->child_count = 0;
    node = gomoku_record_child(record, node);
    for (int index = 0; index < original->child_count; index++) {
        add_copy(copy, original->children[index], record, node);
        node = gomoku_record_sibling(record, node);
    }
}

static int index_of(const model *child) {
    int index = 0;
    while (child->parent->children[index] != child)
        index++;
    return index;
}

static void move_to(model *child, int index) {
    model **children = child->parent->children;
    for (int at = index_of(child); at != index; at += at < index ? 1 : -1)
        children[at] = children[at < index ? at + 1 : at - 1];
    children[index] = child;
}

static void remove_child(model *child) {
    while (child->child_count > 0)
        remove_child(child->children[0]);
    move_to(child, child->parent->child_count - 1);
    child->parent->child_count--;
    free(child);
}

static void edit_games(gomoku_record *record, model *top) {
    int game = top->child_count > 0 ? below(top->child_count) : -1, choice = below(8);
    int32_t root;
    if (game < 0 || (choice == 0 && top->child_count < MOST_CHILDREN)) {
        gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, SIZE, "");
        CHECK_OK(gomoku_record_add_game(record, board, &root));
        add_child(top, root, GOMOKU_MOVE_NONE);
        gomoku_board_destroy(board);
    } else if (choice == 1 && top->child_count < MOST_CHILDREN) {
        gomoku_record *other = NULL;
        CHECK_OK(gomoku_record_create(NULL, &other));
        CHECK_OK(gomoku_record_copy_game(other, record, game, NULL));
        bool directly = below(2);
        CHECK_OK(
            gomoku_record_copy_game(record, directly ? record : other, directly ? game : 0, &root));
        add_copy(top, top->children[game], record, root);
        gomoku_record_destroy(other);
    } else if (choice == 2) {
        CHECK_OK(gomoku_record_remove_game(record, game));
        remove_child(top->children[game]);
    } else {
        top->children[game]->rule = rules[below(sizeof rules / sizeof *rules)];
        CHECK_OK(gomoku_record_set_rule(record, game, top->children[game]->rule));
    }
}

static void edit_node(gomoku_record *record, model *at) {
    bool is_root = !at->parent->parent;
    int choice = below(12), name = below(NAME_COUNT), point = below(POINTS);
    int32_t added;
    if (choice < 4 && at->child_count < MOST_CHILDREN) {
        int32_t move = point == 0 ? GOMOKU_MOVE_PASS : point;
        CHECK_OK(choice == 0 ? gomoku_record_add_node(record, at->node, &added)
                             : gomoku_record_add_move(record, at->node, move, &added));
        add_child(at, added, choice == 0 ? GOMOKU_MOVE_NONE : move);
    } else if (choice == 4 && !is_root) {
        CHECK_OK(gomoku_record_remove_node(record, at->node));
        remove_child(at);
    } else if (choice == 5 && !is_root) {
        move_to(at, below(at->parent->child_count));
        CHECK_OK(gomoku_record_reorder(record, at->node, index_of(at)));
    } else if (choice == 6) {
        CHECK_OK(gomoku_record_promote(record, at->node));
        for (; at->parent->parent; at = at->parent)
            move_to(at, 0);
    } else if (choice < 9 && at->move == GOMOKU_MOVE_NONE) {
        int stone = below(GOMOKU_DEAD + 1);
        CHECK_OK(gomoku_record_set_stone(record, at->node, point, stone));
        at->stones[point] = is_root && stone == GOMOKU_EMPTY ? UNTOUCHED : stone;
    } else {
        at->value_counts[name] = below(MOST_VALUES + 1);
        for (int index = 0; index < MOST_VALUES; index++)
            at->values[name][index] = texts[below(sizeof texts / sizeof *texts)];
        CHECK_OK(gomoku_record_set_values(record, at->node, names[name], at->values[name],
                                          (size_t)at->value_counts[name]));
    }
}

static void compare_properties(const model *at, const gomoku_record *record, int32_t node) {
    static const char *const set_up_names[] = {"AE", "AB", "AW", "AD"};
    char text[16];
    for (int name = 0; name < NAME_COUNT; name++) {
        int index = 0;
        for (; !gomoku_record_property(record, node, names[name], index, text, sizeof text, NULL);
             index++)
            CHECK(index < MOST_VALUES && strcmp(text, at->values[name][index]) == 0, "%s", text);
        CHECK_EQUAL(index, at->value_counts[name]);
    }
    int unseen = 0;
    for (int point = 0; point < POINTS; point++)
        unseen += at->stones[point] != UNTOUCHED;
    for (int stone = GOMOKU_EMPTY; stone <= GOMOKU_DEAD; stone++)
        for (int index = 0; !gomoku_record_property(record, node, set_up_names[stone], index, text,
                                                    sizeof text, NULL);
             index++, unseen--)
            CHECK_EQUAL(at->stones[(text[1] - 'a') * SIZE + text[0] - 'a'], stone);
    CHECK_EQUAL(unseen, 0);
}

/* `copy` is what came of writing and reading `record`. Returns the number of nodes. */
static int compare(const model *at, int game, const gomoku_record *record,
                   const gomoku_record *copy, int32_t copied) {
    CHECK_EQUAL(gomoku_record_game(record, at->node), game);
    CHECK_EQUAL(gomoku_record_move(copy, copied), at->move);
    CHECK_EQUAL(gomoku_record_colour(copy, copied), gomoku_record_colour(record, at->node));
    compare_properties(at, record, at->node);
    compare_properties(at, copy, copied);
    int count = 1;
    int32_t child = gomoku_record_child(record, at->node);
    copied = gomoku_record_child(copy, copied);
    for (int index = 0; index < at->child_count; index++) {
        const model *expected = at->children[index];
        CHECK_EQUAL(child, expected->node);
        CHECK_EQUAL(gomoku_record_parent(record, child), at->node);
        int first = 0;
        while (at->children[first]->move != expected->move)
            first++;
        CHECK_EQUAL(gomoku_record_find_child(record, at->node, expected->move),
                    expected->move == GOMOKU_MOVE_NONE ? GOMOKU_NODE_NONE
                                                       : at->children[first]->node);
        count += compare(expected, game, record, copy, copied);
        child = gomoku_record_sibling(record, child);
        copied = gomoku_record_sibling(copy, copied);
    }
    CHECK(child == GOMOKU_NODE_NONE && copied == GOMOKU_NODE_NONE, "a child too many");
    return count;
}

Test(editing, agrees_with_a_plain_model) {
    seed = 15;
    gomoku_record *record = NULL;
    CHECK_OK(gomoku_record_create(NULL, &record));
    model top = {0};
    int compared = 0;
    for (int edit = 0; edit < 30000; edit++) {
        if (top.child_count == 0 || below(40) == 0) {
            edit_games(record, &top);
            continue;
        }
        model *at = top.children[below(top.child_count)];
        while (at->child_count > 0 && below(5) > 0)
            at = at->children[below(at->child_count)];
        edit_node(record, at);
        if (edit % 20 != 0)
            continue;
        gomoku_record *copy = read_text(written(record, GOMOKU_FORMAT_SGF));
        CHECK_EQUAL(gomoku_record_game_count(copy), top.child_count);
        for (int game = 0; game < top.child_count; game++) {
            CHECK_EQUAL(gomoku_record_root(record, game), top.children[game]->node);
            CHECK_EQUAL(gomoku_record_rule(copy, game), top.children[game]->rule);
            compared +=
                compare(top.children[game], game, record, copy, gomoku_record_root(copy, game));
        }
        gomoku_record_destroy(copy);
    }
    cr_assert_gt(compared, 20000);
    while (top.child_count > 0)
        remove_child(top.children[0]);
    gomoku_record_destroy(record);
}
