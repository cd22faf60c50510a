/* What the name of a charset means for SGF, and whether a game's bytes bear it out. */
#include "platform/ascii.h"
#include "record/record.h"

#include <string.h>

enum { LAST_ASCII = 0x7f, LEAST_GB2312_BYTE = 0xa1 };

bool gomoku_is_charset_name(const char *text, size_t length) {
    for (size_t at = 0; at < length; at++)
        if (!gomoku_ascii_is_letter(text[at]) && !gomoku_ascii_is_digit(text[at]) &&
            !strchr("-_.:", text[at]))
            return false;
    return length > 0 && length <= GOMOKU_MAX_CHARSET_NAME;
}

/* Only letters and digits count, as names are spelt in many ways. */
static bool starts_with(const char *charset, const char *start, size_t length) {
    for (; length > 0 && *charset && *charset != ']'; charset++) {
        if (!gomoku_ascii_is_letter(*charset) && !gomoku_ascii_is_digit(*charset))
            continue;
        if (gomoku_ascii_lower(*charset) != *start++)
            return false;
        length--;
    }
    return length == 0;
}

/* `starts` are separated by spaces. */
static bool starts_with_any(const char *charset, const char *starts) {
    for (; charset && *starts; starts += *starts == ' ') {
        size_t length = strcspn(starts, " ");
        if (starts_with(charset, starts, length))
            return true;
        starts += length;
    }
    return false;
}

gomoku_escapes gomoku_charset_escapes(const char *charset) {
    if (starts_with_any(charset, "gb xgb big5 cp936 cp950 ms936 ms950 windows936 windows950"))
        return GOMOKU_ESCAPES_CHINESE;
    if (starts_with_any(charset, "shiftjis sjis xsjis cp932 ms932 mskanji windows31j windows932"))
        return GOMOKU_ESCAPES_SHIFT_JIS;
    if (starts_with_any(charset, "iso8859 latin windows cp koi8 euc ksc mac tis"))
        return GOMOKU_ESCAPES_BYTEWISE;
    return GOMOKU_ESCAPES_UNKNOWN;
}

typedef struct text_survey {
    gomoku_utf8_check utf8;
    bool beyond_gb2312;
} text_survey;

static void survey_value(gomoku_sgf_scanner value, text_survey *survey) {
    bool is_second = false;
    for (int byte; (byte = gomoku_sgf_next_byte(&value)) >= 0;) {
        gomoku_utf8_feed(&survey->utf8, (uint8_t)byte);
        survey->beyond_gb2312 |= (is_second || byte > LAST_ASCII) && byte < LEAST_GB2312_BYTE;
        is_second = !is_second && byte > LAST_ASCII;
    }
    gomoku_utf8_feed(&survey->utf8, '\0');
}

const char *gomoku_corrected_charset(const gomoku_record *record, int32_t root, bool *is_unknown) {
    text_survey survey = {0};
    for (int32_t node = root; node != GOMOKU_NODE_NONE; node = gomoku_next_in_game(record, node))
        for (const gomoku_property *property = gomoku_first_property(record, node); property;
             property = gomoku_next_property(record, property))
            if (strcmp(gomoku_property_name(record, property), "CA") != 0)
                survey_value(gomoku_property_scanner(record, property), &survey);

    const char *stated = gomoku_find_value(record, root, "CA");
    bool is_utf8 = gomoku_utf8_is_whole(&survey.utf8);
    bool is_blank = !stated || *gomoku_skip_space(stated) == ']';
    bool is_unicode = starts_with_any(stated, "utf ucs unicode");
    if (is_unknown)
        *is_unknown = !is_utf8 && (is_blank || is_unicode);
    if (is_blank)
        return is_utf8 && survey.utf8.longest > 0 ? GOMOKU_UTF8 : NULL;
    if (is_unicode && !is_utf8)
        return "";
    if (is_unicode) /* what can be read as bytes is not UTF-16 */
        return starts_with_any(stated, "utf8") ? NULL : GOMOKU_UTF8;
    if (gomoku_utf8_is_certain(&survey.utf8))
        return GOMOKU_UTF8;
    return starts_with_any(stated, "gb2312") && survey.beyond_gb2312 ? "GBK" : NULL;
}
