#include "record/sgf_value.h"

#include "platform/ascii.h"
#include "platform/bits.h"

enum { LETTERS = 26, OLD_PASS = 't' - 'a' };

static void put_coordinate(gomoku_output *output, int coordinate) {
    gomoku_put_char(output, coordinate < LETTERS ? 'a' + coordinate : 'A' + coordinate - LETTERS);
}

void gomoku_sgf_put_point(gomoku_output *output, const gomoku_rules *rules, int32_t point) {
    put_coordinate(output, point % rules->width);
    put_coordinate(output, point / rules->width);
}

/* Capitals follow `z` on a board that needs them, and are small letters on any other. */
static int parse_coordinate(int letter, const gomoku_rules *rules) {
    bool large = letter <= 'Z' && gomoku_max(rules->width, rules->height) > LETTERS;
    return gomoku_ascii_lower(letter) - 'a' + (large ? LETTERS : 0);
}

static bool parse_point(const char **cursor, const gomoku_rules *rules, int *x, int *y) {
    const char *text = gomoku_skip_space(*cursor);
    if (!gomoku_ascii_is_letter(text[0]) || !gomoku_ascii_is_letter(text[1]))
        return false;
    *x = parse_coordinate(text[0], rules);
    *y = parse_coordinate(text[1], rules);
    *cursor = gomoku_skip_space(text + 2);
    return true;
}

gomoku_status gomoku_sgf_parse_move(const char *value, const gomoku_rules *rules, int32_t *move) {
    *move = GOMOKU_MOVE_PASS;
    if (*gomoku_skip_space(value) == ']')
        return GOMOKU_OK;
    int x, y;
    if (!parse_point(&value, rules, &x, &y) || *value != ']')
        return GOMOKU_ERROR_SYNTAX;
    if (x >= rules->width || y >= rules->height)
        return x == OLD_PASS && y == OLD_PASS ? GOMOKU_OK : GOMOKU_ERROR_OUTSIDE;
    *move = y * rules->width + x;
    return GOMOKU_OK;
}

gomoku_status gomoku_sgf_parse_area(const char *value, const gomoku_rules *rules,
                                    gomoku_rectangle *area) {
    *area = (gomoku_rectangle){0, 0, -1, -1};
    if (*gomoku_skip_space(value) == ']')
        return GOMOKU_OK;
    int x, y;
    if (!parse_point(&value, rules, &x, &y))
        return GOMOKU_ERROR_SYNTAX;
    int far_x = x, far_y = y;
    if (*value == ':') {
        value++;
        if (!parse_point(&value, rules, &far_x, &far_y))
            return GOMOKU_ERROR_SYNTAX;
    }
    if (*value != ']')
        return GOMOKU_ERROR_SYNTAX;
    if (gomoku_max(x, far_x) >= rules->width || gomoku_max(y, far_y) >= rules->height)
        return GOMOKU_ERROR_OUTSIDE;
    *area = (gomoku_rectangle){gomoku_min(x, far_x), gomoku_min(y, far_y), gomoku_max(x, far_x),
                               gomoku_max(y, far_y)};
    return GOMOKU_OK;
}

gomoku_status gomoku_sgf_parse_label(const char *value, const gomoku_rules *rules,
                                     gomoku_rectangle *area) {
    int x, y;
    if (!parse_point(&value, rules, &x, &y) || *value != ':')
        return GOMOKU_ERROR_SYNTAX;
    *area = (gomoku_rectangle){x, y, x, y};
    return x < rules->width && y < rules->height ? GOMOKU_OK : GOMOKU_ERROR_OUTSIDE;
}

int gomoku_sgf_parse_colour(const char *value) {
    int letter = gomoku_ascii_lower(*gomoku_skip_space(value));
    if (letter == 'b' || letter == '1')
        return GOMOKU_BLACK;
    return letter == 'w' || letter == '2' ? GOMOKU_WHITE : GOMOKU_EMPTY;
}
