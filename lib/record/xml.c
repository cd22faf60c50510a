#include "record/xml.h"

#include "platform/ascii.h"

#include <string.h>

#define COMMENT_START "<!--"
#define DATA_START "<![CDATA["
#define DATA_END "]]>"

enum {
    LAST_ASCII = 0x7f,
    FIRST_SURROGATE = 0xd800,
    LAST_SURROGATE = 0xdfff,
    LAST_CODE_POINT = 0x10ffff,
    DECIMAL = 10,
    HEXADECIMAL = 16
};

static bool starts_with(const char *text, const char *start) {
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

static const char *past(const char *text, const char *end_mark) {
    while (*text && !starts_with(text, end_mark))
        text++;
    return *text ? text + strlen(end_mark) : text;
}

static const char *find_tag(const char *text) {
    while (*text) {
        if (*text != '<')
            text++;
        else if (starts_with(text, COMMENT_START))
            text = past(text, "-->");
        else if (starts_with(text, DATA_START))
            text = past(text, DATA_END);
        else
            break;
    }
    return text;
}

bool gomoku_xml_next_tag(gomoku_text_line *tag) {
    const char *text = find_tag(tag->end);
    tag->start = text + (*text == '<');
    for (char quote = '\0'; *text && (quote || *text != '>'); text++)
        if (quote ? *text == quote : *text == '"' || *text == '\'')
            quote = (char)(quote ? '\0' : *text);
    tag->end = text;
    return *text;
}

bool gomoku_xml_is_named(const gomoku_text_line *tag, const char *name) {
    size_t length = gomoku_ascii_match(tag->start, name);
    return length > 0 && strchr("/> \t\r\n", tag->start[length]);
}

gomoku_text_line gomoku_xml_attribute(const gomoku_text_line *tag, const char *name) {
    bool is_wanted = false;
    for (const char *text = tag->start; text < tag->end; text++) {
        if (*text == '"' || *text == '\'') {
            const char *close = memchr(text + 1, *text, (size_t)(tag->end - text - 1));
            if (!close)
                break;
            if (is_wanted)
                return (gomoku_text_line){text + 1, close};
            text = close;
        } else if (gomoku_ascii_is_space(*text) && gomoku_ascii_match(text + 1, name)) {
            is_wanted = *gomoku_skip_space(text + 1 + strlen(name)) == '=';
        }
    }
    return (gomoku_text_line){tag->end, tag->end};
}

gomoku_text_line gomoku_xml_content(const gomoku_text_line *tag) {
    const char *start = tag->end + 1;
    return (gomoku_text_line){start, tag->end[-1] == '/' ? start : find_tag(start)};
}

/* The character of the entity after an `&`, with the cursor moved past its `;`; or 0. */
static int32_t read_entity(const char **cursor) {
    static const char *const names[] = {"amp;", "lt;", "gt;", "quot;", "apos;"};
    static const char characters[] = "&<>\"'", digits[] = "0123456789abcdef";
    const char *text = *cursor;
    for (size_t index = 0; index < sizeof names / sizeof *names; index++) {
        *cursor = text + gomoku_ascii_match(text, names[index]);
        if (*cursor > text)
            return characters[index];
    }
    if (*text++ != '#')
        return 0;
    int32_t base = gomoku_ascii_lower(*text) == 'x' ? HEXADECIMAL : DECIMAL, code = 0;
    for (text += base == HEXADECIMAL; *text != ';'; text++) {
        const char *digit = memchr(digits, gomoku_ascii_lower(*text), (size_t)base);
        if (!digit || (code = code * base + (int32_t)(digit - digits)) > LAST_CODE_POINT)
            return 0;
    }
    *cursor = text + 1;
    return code >= FIRST_SURROGATE && code <= LAST_SURROGATE ? 0 : code;
}

void gomoku_xml_put_plain(gomoku_output *output, gomoku_text_line text, bool is_utf8) {
    bool in_data = false;
    for (const char *at = text.start; at < text.end;) {
        const char *mark = in_data ? DATA_END : DATA_START, *after = at + 1;
        int32_t code = *at == '&' && !in_data ? read_entity(&after) : 0;
        if (starts_with(at, mark)) {
            in_data = !in_data;
            at += strlen(mark);
        } else if (code > 0 && (is_utf8 || code <= LAST_ASCII)) {
            gomoku_put_code_point(output, code);
            at = after;
        } else {
            gomoku_put_char(output, *at++);
        }
    }
}
