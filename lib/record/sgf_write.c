/* Writing SGF. */
#include "record/formats.h"
#include "record/sgf_value.h"

#include <string.h>

enum { LINE_WIDTH = 72 };

typedef struct sgf_writer {
    const gomoku_record *record;
    gomoku_output *output;
    gomoku_escapes escapes;
    const char *last_name;
} sgf_writer;

static void write_property(sgf_writer *writer, const gomoku_property *property) {
    const char *name = gomoku_property_name(writer->record, property);
    if (strcmp(name, writer->last_name) != 0)
        gomoku_put_text(writer->output, name);
    gomoku_put_char(writer->output, '[');
    gomoku_sgf_put_value(writer->output, gomoku_property_scanner(writer->record, property),
                         writer->escapes);
    writer->last_name = name;
}

static bool is_plain_ascii(const char *value) {
    while (*value >= ' ' && *value <= '~' && *value != '(' && *value != '[')
        value++;
    return !*value;
}

/* The charset is stated truly, and before any text that a reader needs it for. */
static void write_root(sgf_writer *writer, int32_t root) {
    const gomoku_record *record = writer->record;
    const char *corrected = gomoku_corrected_charset(record, root, NULL);
    const gomoku_property *stated = gomoku_find_property(record, root, "CA", 0);
    writer->escapes =
        gomoku_charset_escapes(corrected ? corrected : gomoku_find_value(record, root, "CA"));
    gomoku_put_char(writer->output, ';');
    if (corrected && *corrected) {
        gomoku_put_text(writer->output, "CA[");
        gomoku_put_text(writer->output, corrected);
        gomoku_put_char(writer->output, ']');
    }
    const gomoku_property *waiting = corrected ? NULL : stated;
    for (const gomoku_property *property = gomoku_first_property(record, root); property;
         property = gomoku_next_property(record, property)) {
        if (waiting &&
            (property == stated || !is_plain_ascii(gomoku_property_value(record, property)))) {
            write_property(writer, waiting);
            waiting = NULL;
        }
        if (strcmp(gomoku_property_name(record, property), "CA") != 0)
            write_property(writer, property);
    }
}

static void write_node(sgf_writer *writer, int32_t node) {
    const gomoku_record *record = writer->record;
    gomoku_output *output = writer->output;
    const gomoku_record_node *written = gomoku_node_at(record, node);
    gomoku_put_char(output, ';');
    if (written->move != GOMOKU_MOVE_NONE) {
        gomoku_put_text(output, written->colour == GOMOKU_BLACK ? "B[" : "W[");
        if (written->move != GOMOKU_MOVE_PASS)
            gomoku_sgf_put_point(output, gomoku_node_rules(record, node), written->move);
        gomoku_put_char(output, ']');
    }
    writer->last_name = "";
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property))
        write_property(writer, property);
}

/* A root, and each of several children, stands in parentheses. */
static bool opens_tree(const gomoku_record *record, int32_t node) {
    int32_t parent = gomoku_node_at(record, node)->parent;
    return parent == GOMOKU_NODE_NONE ||
           gomoku_node_at(record, parent)->child != gomoku_node_at(record, parent)->last_child;
}

/* Closes the trees that end at a leaf, and returns the node that comes next, if any. */
static int32_t close_trees(gomoku_writer *writer, int32_t node) {
    const gomoku_record *record = writer->record;
    for (; node != GOMOKU_NODE_NONE; node = gomoku_record_parent(record, node)) {
        if (opens_tree(record, node))
            gomoku_put_char(&writer->output, ')');
        if (gomoku_record_sibling(record, node) != GOMOKU_NODE_NONE)
            break;
    }
    return gomoku_record_sibling(record, node);
}

void gomoku_write_sgf(gomoku_writer *writer, int32_t root) {
    const gomoku_record *record = writer->record;
    gomoku_output *output = &writer->output;
    sgf_writer nodes = {.record = record, .output = output, .last_name = ""};
    size_t line_start = output->length;
    for (int32_t node = root; node != GOMOKU_NODE_NONE;) {
        bool opens = opens_tree(record, node);
        if (node != root && (opens || gomoku_record_parent(record, node) == root ||
                             output->length - line_start >= LINE_WIDTH)) {
            gomoku_put_char(output, '\n');
            line_start = output->length;
        }
        if (opens)
            gomoku_put_char(output, '(');
        (node == root ? write_root : write_node)(&nodes, node);
        int32_t child = gomoku_record_child(record, node);
        node = child != GOMOKU_NODE_NONE ? child : close_trees(writer, node);
    }
    gomoku_put_char(output, '\n');
}
