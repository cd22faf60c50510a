#include "record/sgf_token.h"

#include "platform/ascii.h"

#include <string.h>

/* Old SGF pads names with small letters, as in AddBlack. A name with no capital is just small. */
static bool copy_name(const char *start, const char *end, char *name) {
    bool has_capital = false;
    for (const char *at = start; at < end; at++)
        has_capital |= gomoku_ascii_lower(*at) != *at;
    size_t length = 0;
    for (; start < end; start++) {
        bool small = *start >= 'a';
        if (small && has_capital)
            continue;
        if (length == GOMOKU_MAX_PROPERTY_NAME)
            return false;
        name[length++] = (char)(small ? *start - 'a' + 'A' : *start);
    }
    name[length] = '\0';
    return true;
}

gomoku_status gomoku_sgf_next_token(gomoku_reader *reader, sgf_token *token) {
    bool after_value = token->kind == VALUE;
    const char *text = gomoku_skip_space(token->end + after_value);
    const char *name_end = gomoku_sgf_skip_name(text), *bracket = gomoku_skip_space(name_end);
    text = *bracket ? text : bracket;
    if (!*text || strchr("();", *text)) {
        token->kind = (uint8_t)*text;
        token->start = text;
        token->end = text + (*text != '\0');
        return GOMOKU_OK;
    }
    if (*bracket != '[' || (name_end == text && !after_value))
        return gomoku_syntax_error(reader, text,
                                   "expected a property such as B[hh], or one of ( ; )");
    if (name_end > text && !copy_name(text, name_end, token->name))
        return gomoku_syntax_error(reader, text, "a property's name is longer than 32 characters");
    gomoku_sgf_scanner value = {.text = bracket + 1, .escapes = token->escapes};
    while (gomoku_sgf_next_byte(&value) >= 0)
        continue;
    token->kind = *value.text ? VALUE : END;
    token->start = bracket + 1;
    token->end = value.text;
    return GOMOKU_OK;
}

static bool opens_tree(const char *text) {
    if (*text != '(')
        return false;
    const char *next = gomoku_skip_space(text + 1), *name_end = gomoku_sgf_skip_name(next);
    return *next == ';' || (name_end > next && *name_end == '[');
}

/* Source code is full of `(;;)` and `(a[i])`. */
static bool opens_game_in_prose(const char *text) {
    const char *start = gomoku_skip_space(text + 1);
    if (*start != ';')
        return false;
    while (*start == ';')
        start = gomoku_skip_space(start + 1);
    const char *end = gomoku_sgf_skip_name(start);
    char name[GOMOKU_MAX_PROPERTY_NAME + 1];
    if (*gomoku_skip_space(end) != '[' || !copy_name(start, end, name))
        return false;
    if (*start != *name) /* in small letters */
        return gomoku_name_is_among(name, "FF GM SZ");
    return strlen(name) == 2 || gomoku_name_is_among(name, "B W C");
}

const char *gomoku_sgf_find_game(const char *text) {
    text = gomoku_skip_space(text);
    if (opens_tree(text))
        return text;
    for (text = strchr(text, '('); text && !opens_game_in_prose(text);)
        text = strchr(text + 1, '(');
    return text;
}

const char *gomoku_sgf_find_charset(const char *game) {
    const char *text = gomoku_skip_space(game + 1);
    for (text += *text == ';'; *text;) {
        text = gomoku_skip_space(text);
        if (gomoku_ascii_match(text, "ca") && *gomoku_skip_space(text + 2) == '[')
            return gomoku_skip_space(text + 2) + 1;
        for (; *text && *text != ']'; text++)
            if (opens_tree(text))
                return NULL;
        if (!*text)
            break;
        bool is_surely_closed = text[-1] != '\\' && (uint8_t)text[-1] <= '~';
        if (*gomoku_skip_space(++text) == ';' && is_surely_closed)
            break;
    }
    return NULL;
}
