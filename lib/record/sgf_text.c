/*
 * In GBK, Big5 and Shift JIS the second byte of a character can be `\` or `]`. A stated charset
 * says where that is so. Without one the text after the byte decides: a bracket closes the value
 * only if SGF goes on behind it.
 */
#include "record/sgf_text.h"

#include "platform/ascii.h"

#include <string.h>

enum { LAST_ASCII = 0x7f, LEAST_FIRST_BYTE = 0x81, FIRST_KANA = 0xa0, LAST_KANA = 0xdf };

static bool is_name_character(int character) {
    return gomoku_ascii_is_letter(character) || gomoku_ascii_is_digit(character);
}

const char *gomoku_sgf_skip_name(const char *text) {
    while (is_name_character(*text))
        text++;
    return text;
}

static bool is_special(int byte) {
    return byte == ']' || byte == '\\';
}

static bool is_double_byte(gomoku_escapes escapes) {
    return escapes == GOMOKU_ESCAPES_CHINESE || escapes == GOMOKU_ESCAPES_SHIFT_JIS;
}

static void take_byte(gomoku_sgf_scanner *scanner, int byte) {
    bool is_kana =
        scanner->escapes == GOMOKU_ESCAPES_SHIFT_JIS && byte >= FIRST_KANA && byte <= LAST_KANA;
    gomoku_utf8_feed(&scanner->utf8, (uint8_t)byte);
    scanner->after_first_byte = !scanner->after_first_byte && byte >= LEAST_FIRST_BYTE &&
                                !is_kana && scanner->escapes != GOMOKU_ESCAPES_BYTEWISE;
}

/* Real files state GB2312 over UTF-8, so text that is plainly UTF-8 is never cut in pairs. */
static bool awaits_second_byte(const gomoku_sgf_scanner *scanner) {
    return scanner->after_first_byte &&
           !(is_double_byte(scanner->escapes) ? gomoku_utf8_is_certain(&scanner->utf8)
                                              : gomoku_utf8_is_whole(&scanner->utf8));
}

#define SPACES " \t\n\v\f\r"

static const char *past_name(const char *text) {
    text = gomoku_sgf_skip_name(text);
    return text + strspn(text, SPACES);
}

static bool may_go_on_as_sgf(const char *text) {
    text += strspn(text, SPACES "(;");
    return !*text || *text == ')' || *past_name(text) == '[';
}

static bool is_capital(int character) {
    return character >= 'A' && character <= 'Z';
}

/* Whether a property, a further label or the end of the file comes next. */
static bool surely_goes_on_as_sgf(const char *text) {
    if (*text == '[')
        return gomoku_sgf_skip_name(text + 1) == text + strlen("[hh") && text[strlen("[hh")] == ':';
    text += strspn(text, SPACES "(;)");
    return !*text || (is_capital(*text) && text[1 + is_capital(text[1])] == '[');
}

/* Some writers cut a value in the middle of a character. A quoted property would end in `\]`. */
static bool ends_cut_value(const char *bracket) {
    if (!surely_goes_on_as_sgf(bracket + 1))
        return false;
    const char *next = strchr(bracket + 1, ']');
    return !next || next[-1] != '\\';
}

/* Others escape byte by byte, which shows where a value ends in pairs of backslashes. */
static bool ends_bytewise_value(const char *backslash) {
    size_t count = strspn(backslash, "\\");
    return count % 2 == 0 && backslash[count] == ']' &&
           surely_goes_on_as_sgf(backslash + count + 1);
}

static bool is_second_byte(const gomoku_sgf_scanner *scanner) {
    const char *text = scanner->text;
    if (!awaits_second_byte(scanner))
        return false;
    if (is_double_byte(scanner->escapes))
        return *text == ']' ? !ends_cut_value(text) : !ends_bytewise_value(text);
    if (*text == ']')
        return !may_go_on_as_sgf(text + 1);
    return text[1] == ']' ? may_go_on_as_sgf(text + 2) : text[1] != '\\';
}

static size_t line_break_length(const char *text) {
    if (*text != '\r' && *text != '\n')
        return 0;
    return text[1] == '\r' + '\n' - *text ? 2 : 1;
}

int gomoku_sgf_next_byte(gomoku_sgf_scanner *scanner) {
    for (;;) {
        bool special = is_special(*scanner->text) && !is_second_byte(scanner);
        if (special && *scanner->text == ']')
            return -1;
        scanner->text += special;
        if (!*scanner->text)
            return -1;
        if (special && line_break_length(scanner->text) > 0) {
            scanner->text += line_break_length(scanner->text);
            continue;
        }
        int byte = (uint8_t)*scanner->text++;
        take_byte(scanner, byte);
        /* This is how half a character is written at the end of a value. */
        if (special && *scanner->text == ']' && is_double_byte(scanner->escapes))
            scanner->after_first_byte = false;
        return byte;
    }
}

void gomoku_sgf_put_escaped(gomoku_output *output, const char *text, size_t length) {
    for (const char *end = text + length; text < end; text++) {
        if (is_special(*text))
            gomoku_put_char(output, '\\');
        gomoku_put_char(output, *text);
    }
}

static bool could_pass_for_sgf(gomoku_sgf_scanner rest, gomoku_escapes escapes) {
    for (;;) {
        int byte = gomoku_sgf_next_byte(&rest);
        if (byte == '[' || (byte == ')' && !is_double_byte(escapes)))
            return true;
        if (byte < 0 || !(is_name_character(byte) || strchr(SPACES "(;)", byte)))
            return false;
    }
}

static void escape_anew(gomoku_output *output, gomoku_sgf_scanner value, gomoku_escapes escapes) {
    gomoku_sgf_scanner reader = {.escapes = escapes};
    bool was_second = false, guarded = false;
    for (int byte = gomoku_sgf_next_byte(&value); byte >= 0;) {
        gomoku_sgf_scanner rest = value;
        int next = gomoku_sgf_next_byte(&value);
        bool is_second = awaits_second_byte(&reader);
        take_byte(&reader, byte);
        bool is_cut = next < 0 && is_double_byte(escapes) && awaits_second_byte(&reader);
        if (guarded || is_cut || (is_special(byte) && !(is_second && is_double_byte(escapes))))
            gomoku_put_char(output, '\\');
        if (guarded && (byte == '\r' || byte == '\n')) /* the escape swallows the first */
            gomoku_put_char(output, byte);
        gomoku_put_char(output, byte);
        /* A bracket that could pass for a closing one must not be followed by SGF. */
        guarded = byte == ']' && (is_second || was_second) && could_pass_for_sgf(rest, escapes);
        was_second = is_second || (was_second && byte == '\\');
        byte = next;
    }
    gomoku_put_char(output, ']');
}

static bool depends_on_charset(const char *value) {
    for (; *value; value++)
        if ((uint8_t)*value > LAST_ASCII && is_special(value[1]))
            return true;
    return false;
}

void gomoku_sgf_put_value(gomoku_output *output, gomoku_sgf_scanner value, gomoku_escapes escapes) {
    if ((value.escapes == escapes && !is_double_byte(escapes)) || !depends_on_charset(value.text))
        gomoku_put_text(output, value.text);
    else
        escape_anew(output, value, escapes);
}
