/* Telling a game of Go, which SGF holds in just the same way. */
#include "platform/ascii.h"
#include "platform/bits.h"
#include "record/formats.h"

#include <stdlib.h>

enum { GO_DISTANCE = 4 };

static bool has_number(const gomoku_record *record, int32_t root, const char *name, int64_t least,
                       int64_t most) {
    const char *value = gomoku_find_value(record, root, name);
    int64_t number;
    return value && gomoku_read_number(&value, &number) && number >= least && number <= most;
}

/* Five in a row starts with stones close together, and Go in different corners. */
static bool opens_far_apart(const gomoku_record *record, int32_t root) {
    int32_t node = gomoku_next_move_node(record, root), first = gomoku_record_move(record, node);
    int32_t second = gomoku_record_move(record, gomoku_next_move_node(record, node));
    int width = gomoku_node_rules(record, root)->width;
    return first >= 0 && second >= 0 &&
           gomoku_max(abs(first % width - second % width), abs(first / width - second / width)) >=
               GO_DISTANCE;
}

/* Real renju files carry Go's GM too, so that alone says nothing. */
bool gomoku_looks_like_go(const gomoku_record *record, int32_t root) {
    static const char *const go_rules[] = {"japanese", "chinese", "korean", "aga]", "nz]", "goe]"};
    if (has_number(record, root, "GM", 2, INT64_MAX))
        return false;
    const char *rule = gomoku_find_value(record, root, "RU");
    for (size_t index = 0; rule && index < sizeof go_rules / sizeof *go_rules; index++)
        if (gomoku_ascii_match(rule, go_rules[index]))
            return true;
    return has_number(record, root, "KM", 1, INT64_MAX) ||
           has_number(record, root, "HA", 2, INT64_MAX) ||
           (gomoku_node_rules(record, root)->width != GOMOKU_USUAL_SIZE &&
            opens_far_apart(record, root));
}
