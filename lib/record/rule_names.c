/* The names that people give to the rules. */
#include "platform/ascii.h"
#include "record/record.h"

#include <gomoku/notation.h>

#include <string.h>

/*
 * The first row that fits counts. A name is found at the start of a word; a space in it stands for
 * any punctuation or none, and a `$` for the end of a word. Most opening rules are renju's, while
 * Pro and Swap2 are played for exactly five.
 */
static const struct {
    const char *name;
    int rule;
} names[] = {
    {"caro overline", GOMOKU_RULE_CARO_OVERLINE},
    {"caro with overline", GOMOKU_RULE_CARO_OVERLINE},
    {"caro", GOMOKU_RULE_CARO},
    {"renju", GOMOKU_RULE_RENJU},
    {"swap 5", GOMOKU_RULE_RENJU},
    {"free", GOMOKU_RULE_FREESTYLE},
    {"five or more", GOMOKU_RULE_FREESTYLE},
    {"5 or more", GOMOKU_RULE_FREESTYLE},
    {"standard", GOMOKU_RULE_STANDARD},
    {"exactly five", GOMOKU_RULE_STANDARD},
    {"exactly 5$", GOMOKU_RULE_STANDARD},
    {"exact five", GOMOKU_RULE_STANDARD},
    {"exact 5$", GOMOKU_RULE_STANDARD},
    {"\xe6\x97\xa0\xe7\xa6\x81", GOMOKU_RULE_FREESTYLE},         /* 无禁, UTF-8 */
    {"\xce\xde\xbd\xfb", GOMOKU_RULE_FREESTYLE},                 /* 无禁, GBK */
    {"\xe7\x84\xa1\xe7\xa6\x81", GOMOKU_RULE_FREESTYLE},         /* 無禁, UTF-8 */
    {"\x9f\x6f\xbd\xfb", GOMOKU_RULE_FREESTYLE},                 /* 無禁, GBK */
    {"\xb5\x6c\xb8\x74", GOMOKU_RULE_FREESTYLE},                 /* 無禁, Big5 */
    {"\xe6\x9c\x89\xe7\xa6\x81", GOMOKU_RULE_RENJU},             /* 有禁, UTF-8 */
    {"\xd3\xd0\xbd\xfb", GOMOKU_RULE_RENJU},                     /* 有禁, GBK */
    {"\xa6\xb3\xb8\x74", GOMOKU_RULE_RENJU},                     /* 有禁, Big5 */
    {"\xe8\xbf\x9e\xe7\x8f\xa0", GOMOKU_RULE_RENJU},             /* 连珠, UTF-8 */
    {"\xc1\xac\xd6\xe9", GOMOKU_RULE_RENJU},                     /* 连珠, GBK */
    {"\xe9\x80\xa3\xe7\x8f\xa0", GOMOKU_RULE_RENJU},             /* 連珠, UTF-8 */
    {"\xdf\x62\xd6\xe9", GOMOKU_RULE_RENJU},                     /* 連珠, GBK */
    {"\xb3\x73\xaf\x5d", GOMOKU_RULE_RENJU},                     /* 連珠, Big5 */
    {"\x98\x61\x8e\xec", GOMOKU_RULE_RENJU},                     /* 連珠, Shift JIS */
    {"\xe5\xb1\xb1\xe5\x8f\xa3", GOMOKU_RULE_RENJU},             /* 山口, UTF-8 */
    {"\xc9\xbd\xbf\xda", GOMOKU_RULE_RENJU},                     /* 山口, GBK */
    {"\xa4\x73\xa4\x66", GOMOKU_RULE_RENJU},                     /* 山口, Big5 */
    {"\x8e\x72\x8c\xfb", GOMOKU_RULE_RENJU},                     /* 山口, Shift JIS */
    {"\xe7\xb4\xa2\xe7\xb4\xa2\xe5\xa4\xab", GOMOKU_RULE_RENJU}, /* 索索夫, UTF-8 */
    {"\xcb\xf7\xcb\xf7\xb7\xf2", GOMOKU_RULE_RENJU},             /* 索索夫, GBK */
    {"\xeb\xa0\x8c\xec\xa3\xbc", GOMOKU_RULE_RENJU},             /* 렌주, UTF-8 */
    {"\xb7\xbb\xc1\xd6", GOMOKU_RULE_RENJU},                     /* 렌주, EUC-KR */
    {"\xd0\xbd\xd0\xb4\xd0\xb7\xd1\x8e", GOMOKU_RULE_RENJU},     /* ндзю, UTF-8 */
    {"\xed\xe4\xe7\xfe", GOMOKU_RULE_RENJU},                     /* ндзю, Windows-1251 */
    {"\xce\xc4\xda\xc0", GOMOKU_RULE_RENJU},                     /* ндзю, KOI8-R */
    {"\xd0\x9d\xd0\x94\xd0\x97\xd0\xae", GOMOKU_RULE_RENJU},     /* НДЗЮ, UTF-8 */
    {"\xcd\xc4\xc7\xde", GOMOKU_RULE_RENJU},                     /* НДЗЮ, Windows-1251 */
    {"rif", GOMOKU_RULE_RENJU},
    {"jonsson", GOMOKU_RULE_RENJU},
    {"lian huan", GOMOKU_RULE_RENJU},
    {"rejection", GOMOKU_RULE_RENJU},
    {"sakata", GOMOKU_RULE_RENJU},
    {"soos", GOMOKU_RULE_RENJU}, /* Soosõrv, however its vowel is spelt */
    {"taraguchi", GOMOKU_RULE_RENJU},
    {"tarannikov", GOMOKU_RULE_RENJU},
    {"yamaguchi", GOMOKU_RULE_RENJU},
    {"yamas", GOMOKU_RULE_RENJU},
    {"swap 2", GOMOKU_RULE_STANDARD},
    {"pro$", GOMOKU_RULE_STANDARD},
    {"long pro$", GOMOKU_RULE_STANDARD},
    {"gomoku swap$", GOMOKU_RULE_STANDARD},
    {"gomoku experimental", GOMOKU_RULE_STANDARD},
    {"gomoku classic", GOMOKU_NO_RULE},
    {"classic gomoku", GOMOKU_NO_RULE},
    {"classic$", GOMOKU_RULE_RENJU},
};

static bool starts_with_name(const char *text, const char *end, const char *name) {
    for (; *name; name++) {
        if (*name == '$')
            return text == end || !(gomoku_ascii_is_letter(*text) || gomoku_ascii_is_digit(*text));
        if (*name == ' ')
            while (text < end && strchr(" -_,:()", *text))
                text++;
        else if (text == end || gomoku_ascii_lower(*text++) != *name)
            return false;
    }
    return true;
}

static bool has_name(const char *text, const char *end, const char *name) {
    for (const char *at = text; at < end; at++)
        if ((at == text || !gomoku_ascii_is_letter(at[-1])) && starts_with_name(at, end, name))
            return true;
    return false;
}

int gomoku_rule_in_text(const char *text, size_t length) {
    const char *end = text + length, *digit = gomoku_skip_space(text);
    if (digit < end && gomoku_rule_name(*digit - '0') && gomoku_skip_space(digit + 1) >= end)
        return *digit - '0';
    for (size_t index = 0; index < sizeof names / sizeof *names; index++)
        if (has_name(text, end, names[index].name))
            return names[index].rule;
    return GOMOKU_NO_RULE;
}

int gomoku_stated_rule(const gomoku_record *record, int32_t node) {
    int rule = GOMOKU_NO_RULE;
    for (const gomoku_property *property = gomoku_first_property(record, node); property;
         property = gomoku_next_property(record, property)) {
        const char *value = gomoku_property_value(record, property);
        int named = strcmp(gomoku_property_name(record, property), "RU") == 0
                        ? gomoku_rule_in_text(value, strlen(value) - 1)
                        : GOMOKU_NO_RULE;
        rule = named == GOMOKU_NO_RULE ? rule : named;
    }
    return rule;
}
