/* What a game's root says of it: size, rule and result. */
#include "platform/ascii.h"
#include "record/record.h"

#include <gomoku/notation.h>

#include <string.h>

gomoku_status gomoku_describe_size(gomoku_record *record, int32_t root) {
    const gomoku_rules *rules = gomoku_node_rules(record, root);
    char size[sizeof "32:32"] = "";
    gomoku_output output = {size, 0};
    gomoku_put_number(&output, rules->width);
    if (rules->height != rules->width) {
        gomoku_put_char(&output, ':');
        gomoku_put_number(&output, rules->height);
    }
    return gomoku_append_text(record, root, "SZ", size);
}

gomoku_status gomoku_describe_game(gomoku_record *record, int32_t root, const char *charset) {
    gomoku_status status = gomoku_append_text(record, root, "FF", "4");
    if (status == GOMOKU_OK)
        status = gomoku_append_text(record, root, "GM", "4");
    if (status == GOMOKU_OK)
        status = gomoku_append_text(record, root, "CA", charset);
    return status == GOMOKU_OK ? gomoku_describe_size(record, root) : status;
}

gomoku_status gomoku_describe_rule(gomoku_record *record, int32_t root) {
    const gomoku_rules *rules = gomoku_node_rules(record, root);
    size_t count_before = record->properties.count;
    gomoku_status status = gomoku_append_text(record, root, "RU", gomoku_rule_name(rules->rule));
    if (status == GOMOKU_OK && rules->line_length != GOMOKU_MAX_LINE_LENGTH)
        status = gomoku_append_text(record, root, "LL",
                                    (char[]){(char)('0' + rules->line_length), '\0'});
    return gomoku_replace_values(record, root, "RU LL", count_before, status);
}

int32_t gomoku_record_rule(const gomoku_record *record, int32_t game) {
    if (gomoku_record_check_game(record, game) != GOMOKU_OK)
        return GOMOKU_NO_RULE;
    return gomoku_game_at(record, game)->rules.rule;
}

gomoku_status gomoku_record_set_rule(gomoku_record *record, int32_t game, int32_t rule) {
    gomoku_status status = gomoku_record_check_game(record, game);
    if (status != GOMOKU_OK)
        return status;
    gomoku_stored_game *changed = gomoku_game_at(record, game), before = *changed;
    gomoku_board board;
    changed->rules.rule = rule;
    status = gomoku_record_init_board(record, &changed->rules, &board);
    if (status == GOMOKU_OK)
        status = gomoku_describe_rule(record, changed->root);
    if (status != GOMOKU_OK)
        *changed = before;
    return status;
}

gomoku_status gomoku_describe_outcome(gomoku_record *record, int32_t root, int outcome) {
    static const char results[][3] = {"", "B+", "W+", "0"};
    if (outcome == GOMOKU_OUTCOME_UNKNOWN)
        return GOMOKU_OK;
    return gomoku_append_text(record, root, "RE", results[outcome]);
}

int gomoku_board_outcome(const gomoku_board *board) {
    if (gomoku_board_ending(board) == GOMOKU_ENDING_NONE)
        return GOMOKU_OUTCOME_UNKNOWN;
    int winner = gomoku_board_winner(board);
    return winner == GOMOKU_EMPTY ? GOMOKU_OUTCOME_DRAW : winner;
}

int32_t gomoku_record_outcome(const gomoku_record *record, int32_t game) {
    int32_t root = gomoku_record_root(record, game);
    const char *result = root == GOMOKU_NODE_NONE ? NULL : gomoku_find_value(record, root, "RE");
    if (!result)
        return GOMOKU_OUTCOME_UNKNOWN;
    result = gomoku_skip_space(result);
    if (gomoku_ascii_match(result, "0]") || gomoku_ascii_match(result, "jigo") ||
        gomoku_find_word(result, result + strlen(result), "draw"))
        return GOMOKU_OUTCOME_DRAW;
    if (gomoku_ascii_match(result, "b+") || gomoku_ascii_match(result, "b]"))
        return GOMOKU_OUTCOME_BLACK_WINS;
    if (gomoku_ascii_match(result, "w+") || gomoku_ascii_match(result, "w]"))
        return GOMOKU_OUTCOME_WHITE_WINS;
    return GOMOKU_OUTCOME_UNKNOWN;
}
