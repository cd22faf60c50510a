/*
 * Reading SGF, as leniently as can be done without guessing at a move. A node that holds several
 * moves becomes several nodes, and a move in the root becomes its child.
 */
#include "platform/ascii.h"
#include "record/formats.h"
#include "record/sgf_token.h"
#include "record/sgf_value.h"

#include <string.h>

#define GAME_PROPERTIES                                                                            \
    "FF GM CA AP ST SZ RU LL RE PB PW BR WR BT WT AN CP DT EV GN GC ON OT PC RO SO TM US"

typedef struct sgf_parser {
    gomoku_reader *reader;
    sgf_token token;
    gomoku_list branches; /* the node that each open variation hangs from */
    int32_t root, node;
    bool trusts_charset; /* whether CA says where values end */
    bool used_charset;
    enum { AFTER_OPEN, IN_ROOT, IN_NODE, AFTER_CLOSE } state;
} sgf_parser;

static int mover_of(const sgf_token *value) {
    return value->name[1] || !strchr("BW", *value->name) ? GOMOKU_EMPTY
                                                         : gomoku_sgf_parse_colour(value->name);
}

static gomoku_status read_size(gomoku_reader *reader, const sgf_token *value, gomoku_rules *rules) {
    const char *text = gomoku_skip_space(value->start);
    int64_t width = 0;
    bool valid = gomoku_read_number(&text, &width);
    int64_t height = width;
    text = gomoku_skip_space(text);
    if (*text == ':' || gomoku_ascii_lower(*text) == 'x') {
        text = gomoku_skip_space(text + 1);
        valid = valid && gomoku_read_number(&text, &height);
    }
    if (!valid || gomoku_skip_space(text) != value->end)
        return gomoku_syntax_error(reader, value->start, "expected a size such as 15 or 20:15");
    reader->size_assumed = false;
    return gomoku_reader_set_size(reader, value->start, width, height, rules);
}

/* Points mean nothing without the size, so look ahead to the end of the first move's node. */
static gomoku_status find_size(gomoku_reader *reader, sgf_token ahead, gomoku_rules *rules) {
    *rules = reader->rules;
    reader->size_assumed = true;
    for (bool moved = false;;) {
        gomoku_status status = gomoku_sgf_next_token(reader, &ahead);
        if (status == GOMOKU_OK && ahead.kind == VALUE && strcmp(ahead.name, "SZ") == 0)
            status = read_size(reader, &ahead, rules);
        if (status != GOMOKU_OK)
            return status;
        if (ahead.kind == NODE && !moved)
            continue;
        if (ahead.kind != VALUE)
            return GOMOKU_OK;
        moved |= mover_of(&ahead) != GOMOKU_EMPTY;
    }
}

static gomoku_status check_point(sgf_parser *parser, gomoku_status status) {
    if (status == GOMOKU_ERROR_OUTSIDE)
        return gomoku_outside_error(parser->reader, parser->token.start);
    if (status != GOMOKU_OK)
        return gomoku_syntax_error(parser->reader, parser->token.start,
                                   "expected a point of two letters, such as hh");
    return GOMOKU_OK;
}

static gomoku_status read_move(sgf_parser *parser) {
    gomoku_record *record = parser->reader->record;
    int32_t move;
    gomoku_status status =
        check_point(parser, gomoku_sgf_parse_move(parser->token.start,
                                                  gomoku_node_rules(record, parser->root), &move));
    if (status != GOMOKU_OK)
        return status;
    gomoku_record_node *node = gomoku_node_at(record, parser->node);
    if (parser->node == parser->root || node->move != GOMOKU_MOVE_NONE)
        return gomoku_record_append_node(record, &parser->node, move, mover_of(&parser->token));
    node->move = (int16_t)move;
    node->colour = (uint8_t)mover_of(&parser->token);
    return GOMOKU_OK;
}

/* Checks the properties, other than moves, that decide the position. */
static gomoku_status check_value(sgf_parser *parser) {
    const sgf_token *value = &parser->token;
    const gomoku_rules *rules = gomoku_node_rules(parser->reader->record, parser->root);
    gomoku_rectangle area;
    if (gomoku_set_up_stone(value->name) != GOMOKU_NOT_SET_UP)
        return check_point(parser, gomoku_sgf_parse_area(value->start, rules, &area));
    if (strcmp(value->name, "SZ") != 0)
        return GOMOKU_OK;
    gomoku_rules stated = *rules;
    gomoku_status status = read_size(parser->reader, value, &stated);
    if (status == GOMOKU_OK && (stated.width != rules->width || stated.height != rules->height))
        return gomoku_syntax_error(parser->reader, value->start, "the size changes within a game");
    return status;
}

static gomoku_status read_value(sgf_parser *parser) {
    const sgf_token *value = &parser->token;
    if (mover_of(value) != GOMOKU_EMPTY)
        return read_move(parser);
    gomoku_status status = check_value(parser);
    if (status != GOMOKU_OK)
        return status;
    bool of_game = parser->state == IN_ROOT && gomoku_name_is_among(value->name, GAME_PROPERTIES);
    return gomoku_append_escaped(parser->reader->record, of_game ? parser->root : parser->node,
                                 value->name, value->start, (size_t)(value->end - value->start),
                                 value->escapes);
}

static gomoku_status start_node(sgf_parser *parser) {
    if (parser->state == AFTER_CLOSE)
        return gomoku_syntax_error(parser->reader, parser->token.start,
                                   "only ( or ) can follow a variation");
    bool is_root = parser->state == AFTER_OPEN && parser->branches.count == 0;
    parser->state = is_root ? IN_ROOT : IN_NODE;
    return is_root ? GOMOKU_OK
                   : gomoku_record_append_node(parser->reader->record, &parser->node,
                                               GOMOKU_MOVE_NONE, GOMOKU_EMPTY);
}

/* Takes any token but the game's last. */
static gomoku_status read_token(sgf_parser *parser) {
    gomoku_status status = GOMOKU_OK;
    switch (parser->token.kind) {
    case OPEN:
        parser->state = AFTER_OPEN;
        return gomoku_list_append(&parser->branches, &parser->reader->record->allocator,
                                  &parser->node, sizeof parser->node);
    case CLOSE:
        parser->state = AFTER_CLOSE;
        parser->node = ((const int32_t *)parser->branches.items)[--parser->branches.count];
        return GOMOKU_OK;
    case NODE:
        return start_node(parser);
    default:
        if (parser->state == AFTER_OPEN || parser->state == AFTER_CLOSE)
            status = start_node(parser);
        return status == GOMOKU_OK ? read_value(parser) : status;
    }
}

/* Gives the first rule that is stated up to the first move, and takes the line length. */
static int find_rule(gomoku_record *record, int32_t root) {
    int rule = GOMOKU_NO_RULE;
    for (int32_t node = root; node != GOMOKU_NODE_NONE && rule == GOMOKU_NO_RULE;
         node = gomoku_record_child(record, node)) {
        const char *length = gomoku_find_value(record, node, "LL");
        if (length && strchr("34", *length) && length[1] == ']')
            gomoku_node_rules(record, root)->line_length = *length - '0';
        rule = gomoku_stated_rule(record, node);
        if (gomoku_record_move(record, node) != GOMOKU_MOVE_NONE)
            break;
    }
    return rule;
}

/* Makes the root state the size and rule, so that no edit of other nodes can change them. */
static gomoku_status end_game(sgf_parser *parser) {
    gomoku_reader *reader = parser->reader;
    gomoku_record *record = reader->record;
    const gomoku_record_node *last = gomoku_node_at(record, parser->node);
    if (parser->token.kind == END) {
        gomoku_warn_cut_short(reader);
        bool is_blank = last->move == GOMOKU_MOVE_NONE && last->child == GOMOKU_NODE_NONE &&
                        !gomoku_first_property(record, parser->node);
        if (is_blank && parser->node == parser->root)
            return gomoku_record_remove_game(record, gomoku_node_game(record, parser->root));
        if (is_blank)
            gomoku_record_remove_node(record, parser->node);
    }
    int stated_rule = find_rule(record, parser->root);
    if (stated_rule == GOMOKU_NO_RULE && gomoku_looks_like_go(record, parser->root))
        gomoku_warn(reader, GOMOKU_WARNING_GO,
                    "this looks like a game of Go, not of five in a row");
    gomoku_status status = gomoku_find_value(record, parser->root, "SZ")
                               ? GOMOKU_OK
                               : gomoku_describe_size(record, parser->root);
    if (status != GOMOKU_OK)
        return status;
    return gomoku_reader_set_rule(reader, parser->root, stated_rule, GOMOKU_RULE_FREESTYLE);
}

static gomoku_status read_game(sgf_parser *parser, const char *start) {
    gomoku_reader *reader = parser->reader;
    parser->token = (sgf_token){.kind = OPEN, .start = start, .end = start + 1};
    if (parser->trusts_charset)
        parser->token.escapes = gomoku_charset_escapes(
            reader->encoding ? reader->encoding : gomoku_sgf_find_charset(start));
    parser->used_charset |= parser->token.escapes != GOMOKU_ESCAPES_UNKNOWN;
    parser->state = AFTER_OPEN;
    gomoku_rules rules;
    gomoku_status status = find_size(reader, parser->token, &rules);
    if (status == GOMOKU_OK)
        status = gomoku_record_append_game(reader->record, &rules, &parser->root);
    parser->node = parser->root;
    while (status == GOMOKU_OK) {
        status = gomoku_sgf_next_token(reader, &parser->token);
        if (status != GOMOKU_OK || parser->token.kind == END ||
            (parser->token.kind == CLOSE && parser->branches.count == 0))
            break;
        status = read_token(parser);
    }
    return status == GOMOKU_OK ? end_game(parser) : status;
}

gomoku_likeness gomoku_recognise_sgf(const char *text, size_t size) {
    (void)size;
    const char *game = gomoku_sgf_find_game(text);
    if (!game)
        return GOMOKU_UNLIKE;
    return game == gomoku_skip_space(text) ? GOMOKU_CERTAIN : GOMOKU_POSSIBLE;
}

/* Mail and web pages put prose around games, but a piece of a game there is a fault. */
static gomoku_status skip_prose(gomoku_reader *reader, const char *text, const char *end) {
    text = gomoku_skip_space(text);
    if (text < end)
        gomoku_warn_ignored_text(reader);
    for (int open = 0; text < end; text++) {
        open += (*text == '(') - (*text == ')');
        if (open < 0 || (*text == '[' && gomoku_sgf_skip_name(text + 1) == text + sizeof "hh"))
            return gomoku_syntax_error(reader, text, "this is outside any game's parentheses");
    }
    return GOMOKU_OK;
}

static gomoku_status read_games(sgf_parser *parser, bool trusts_charset) {
    gomoku_reader *reader = parser->reader;
    gomoku_reader_start_again(reader);
    parser->token.end = reader->text;
    parser->branches.count = 0;
    parser->trusts_charset = trusts_charset;
    gomoku_status status = GOMOKU_OK;
    for (const char *game = reader->text; game && status == GOMOKU_OK;) {
        game = gomoku_sgf_find_game(parser->token.end);
        status = skip_prose(reader, parser->token.end, game ? game : reader->text + reader->size);
        if (game && status == GOMOKU_OK)
            status = read_game(parser, game);
    }
    return status;
}

static bool is_damaged(const gomoku_reader *reader, gomoku_status status) {
    if (status == GOMOKU_OK)
        return gomoku_noted_warnings(reader->record, NULL) & GOMOKU_WARNING_CUT_SHORT;
    return status == GOMOKU_ERROR_SYNTAX;
}

gomoku_status gomoku_read_sgf(gomoku_reader *reader) {
    sgf_parser parser = {.reader = reader};
    gomoku_status status = read_games(&parser, true);
    /* A file that is whole only without its CA states a false one, or was escaped byte by byte. */
    if (parser.used_charset && is_damaged(reader, status)) {
        status = read_games(&parser, false);
        if (is_damaged(reader, status))
            status = read_games(&parser, true);
    }
    gomoku_list_release(&parser.branches, &reader->record->allocator);
    return status;
}
