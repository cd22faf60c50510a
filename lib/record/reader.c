#include "record/reader.h"

#include "board/notation.h"
#include "platform/ascii.h"

#define NO_RULE "the file does not state the rule: assuming "

gomoku_status gomoku_outside_error(gomoku_reader *reader, const char *place) {
    return gomoku_reader_fail(
        reader, GOMOKU_ERROR_OUTSIDE, place,
        reader->size_assumed ? "the point is outside the board, whose size the file does not state"
                             : gomoku_status_text(GOMOKU_ERROR_OUTSIDE));
}

gomoku_status gomoku_reader_set_size(gomoku_reader *reader, const char *place, int64_t width,
                                     int64_t height, gomoku_rules *rules) {
    if (width < GOMOKU_MIN_SIZE || width > GOMOKU_MAX_SIZE || height < GOMOKU_MIN_SIZE ||
        height > GOMOKU_MAX_SIZE)
        return gomoku_reader_fail(reader, GOMOKU_ERROR_BOARD_SIZE, place, NULL);
    rules->width = (int32_t)width;
    rules->height = (int32_t)height;
    return GOMOKU_OK;
}

void gomoku_reader_start_again(gomoku_reader *reader) {
    gomoku_record_clear(reader->record);
    reader->message = reader->place = NULL;
}

gomoku_status gomoku_reader_start_game(gomoku_reader *reader, const gomoku_rules *rules,
                                       const char *charset, int32_t *root) {
    gomoku_status status = gomoku_record_append_game(reader->record, rules, root);
    if (status != GOMOKU_OK)
        return status;
    charset = reader->encoding ? reader->encoding : charset;
    return gomoku_describe_game(reader->record, *root, charset ? charset : GOMOKU_UTF8);
}

gomoku_status gomoku_reader_start_usual_game(gomoku_reader *reader, const char *charset,
                                             int32_t *root) {
    gomoku_rules rules = reader->rules;
    rules.width = rules.height = GOMOKU_USUAL_SIZE;
    return gomoku_reader_start_game(reader, &rules, charset, root);
}

gomoku_status gomoku_reader_add_point(gomoku_reader *reader, const char *place, int64_t x,
                                      int64_t y, int32_t *node) {
    const gomoku_rules *rules = gomoku_node_rules(reader->record, *node);
    if (x < 0 || x >= rules->width || y < 0 || y >= rules->height)
        return gomoku_outside_error(reader, place);
    return gomoku_record_append_reply(reader->record, node, (int32_t)(y * rules->width + x));
}

gomoku_status gomoku_reader_add_move(gomoku_reader *reader, const char **cursor, int32_t *node) {
    int32_t move;
    gomoku_status status =
        gomoku_read_move(gomoku_node_rules(reader->record, *node), cursor, &move);
    if (status == GOMOKU_ERROR_OUTSIDE)
        return gomoku_outside_error(reader, *cursor);
    if (status != GOMOKU_OK)
        return gomoku_syntax_error(reader, *cursor, gomoku_status_text(status));
    return gomoku_record_append_reply(reader->record, node, move);
}

gomoku_status gomoku_reader_add_moves(gomoku_reader *reader, const gomoku_text_line *moves,
                                      int32_t *node, int *outcome) {
    gomoku_status status = GOMOKU_OK;
    for (const char *cursor = moves->start; status == GOMOKU_OK;) {
        cursor = gomoku_skip_to_move(cursor, moves->end);
        if (cursor >= moves->end)
            break;
        size_t result = gomoku_match_result(cursor, outcome);
        if (result > 0 && gomoku_skip_to_move(cursor + result, moves->end) >= moves->end)
            break;
        status = gomoku_reader_add_move(reader, &cursor, node);
    }
    return status;
}

gomoku_status gomoku_reader_add_info(gomoku_reader *reader, int32_t root, const char *name,
                                     gomoku_text_line text) {
    while (text.start < text.end && gomoku_ascii_is_space(*text.start))
        text.start++;
    while (text.start < text.end && gomoku_ascii_is_space(text.end[-1]))
        text.end--;
    size_t length = (size_t)(text.end - text.start);
    if (length == 0 || (length == 1 && *text.start == '?'))
        return GOMOKU_OK;
    return gomoku_append_plain(reader->record, root, name, text.start, length);
}

static const char *assumption_of(int rule) {
    if (rule == GOMOKU_RULE_FREESTYLE)
        return NO_RULE "freestyle";
    return rule == GOMOKU_RULE_RENJU ? NO_RULE "renju" : NO_RULE "standard";
}

gomoku_status gomoku_reader_set_rule(gomoku_reader *reader, int32_t root, int stated, int usual) {
    gomoku_rules *rules = gomoku_node_rules(reader->record, root);
    bool is_assumed = stated == GOMOKU_NO_RULE && !reader->rule_given;
    int unstated = is_assumed ? usual : reader->rules.rule;
    rules->rule = stated == GOMOKU_NO_RULE ? unstated : stated;
    if (rules->rule != GOMOKU_RULE_FREESTYLE && rules->rule != GOMOKU_RULE_STANDARD)
        rules->line_length = GOMOKU_MAX_LINE_LENGTH;
    if (is_assumed && !gomoku_warn_of_unknown_rule(reader, root))
        gomoku_warn(reader, GOMOKU_WARNING_RULE, assumption_of(usual));
    if ((is_assumed && usual == GOMOKU_RULE_FREESTYLE) ||
        gomoku_stated_rule(reader->record, root) == rules->rule)
        return GOMOKU_OK;
    gomoku_rename_property(reader->record, root, "RU", "UR");
    return gomoku_describe_rule(reader->record, root);
}

gomoku_status gomoku_reader_end_game(gomoku_reader *reader, int32_t root, int stated, int usual,
                                     int outcome) {
    gomoku_status status = gomoku_reader_set_rule(reader, root, stated, usual);
    if (status != GOMOKU_OK)
        return status;
    if (outcome == GOMOKU_OUTCOME_UNKNOWN)
        outcome = gomoku_shown_outcome(reader->record, root);
    return gomoku_describe_outcome(reader->record, root, outcome);
}

gomoku_status gomoku_reader_end_bare_game(gomoku_reader *reader, int32_t root) {
    return gomoku_reader_end_game(reader, root, GOMOKU_NO_RULE, GOMOKU_RULE_FREESTYLE,
                                  GOMOKU_OUTCOME_UNKNOWN);
}
