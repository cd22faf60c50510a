#include "record/text.h"

#include "platform/ascii.h"
#include "platform/bits.h"
#include "platform/exchange.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define HUGE_NUMBER (INT64_MAX / 10 - 1)

enum { MARK_LENGTH = sizeof BYTE_ORDER_MARK - 1, DOS_END_OF_FILE = 0x1a, REPLACEMENT = 0xfffd };

void gomoku_put_bytes(gomoku_output *output, const char *bytes, size_t count) {
    if (output->buffer)
        memcpy(output->buffer + output->length, bytes, count);
    output->length += count;
}

void gomoku_put_char(gomoku_output *output, int character) {
    if (output->buffer)
        output->buffer[output->length] = (char)character;
    output->length++;
}

void gomoku_put_text(gomoku_output *output, const char *text) {
    gomoku_put_bytes(output, text, strlen(text));
}

void gomoku_put_number(gomoku_output *output, int64_t number) {
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0)
        gomoku_put_char(output, '-');
    gomoku_put_bytes(output, digits + start, sizeof digits - start);
}

gomoku_status gomoku_give_text(gomoku_text_source *put, const void *context, char *text,
                               size_t capacity, size_t *count) {
    gomoku_output output = {0};
    put(&output, context);
    gomoku_status status = gomoku_buffer_check(text, capacity, output.length + 1, count);
    if (status != GOMOKU_OK)
        return status;
    output = (gomoku_output){text, 0};
    put(&output, context);
    gomoku_put_char(&output, '\0');
    return GOMOKU_OK;
}

void gomoku_utf8_feed(gomoku_utf8_check *check, uint8_t byte) {
    bool continues = (byte & 0xc0) == 0x80;
    if (continues != (check->pending > 0) || byte == 0xc0 || byte == 0xc1 || byte > 0xf4)
        check->broken = true;
    /* Overlong forms, surrogates, and what lies past the last code point. */
    if ((check->last == 0xe0 && byte < 0xa0) || (check->last == 0xed && byte >= 0xa0) ||
        (check->last == 0xf0 && byte < 0x90) || (check->last == 0xf4 && byte >= 0x90))
        check->broken = true;
    check->last = byte;
    check->pending = continues ? check->pending - (check->pending > 0)
                               : (byte >= 0xc0) + (byte >= 0xe0) + (byte >= 0xf0);
    check->longest = gomoku_max(check->longest, check->pending);
}

bool gomoku_is_utf8(const char *bytes, size_t count) {
    gomoku_utf8_check check = {0};
    for (size_t index = 0; index < count; index++)
        gomoku_utf8_feed(&check, (uint8_t)bytes[index]);
    return gomoku_utf8_is_whole(&check);
}

void gomoku_put_code_point(gomoku_output *output, int32_t code) {
    static const int first_byte[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    gomoku_put_char(output, first_byte[following] | code >> (6 * following));
    while (following-- > 0)
        gomoku_put_char(output, 0x80 | (code >> (6 * following) & 0x3f));
}

static int32_t utf16_unit(const uint8_t *bytes, bool big_endian) {
    return bytes[!big_endian] << 8 | bytes[big_endian];
}

static void put_utf16(gomoku_output *output, const uint8_t *data, size_t size, bool big_endian) {
    for (size_t at = 0; at < size; at += 2) {
        int32_t code = at + 1 < size ? utf16_unit(data + at, big_endian) : REPLACEMENT;
        int32_t next = at + 3 < size ? utf16_unit(data + at + 2, big_endian) : 0;
        if ((code & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        gomoku_put_code_point(output, code >= 0xd800 && code < 0xe000 ? REPLACEMENT : code);
    }
}

/* By its byte-order mark, or else by the zero half of each of its first two characters. */
static bool is_utf16(const uint8_t *data, size_t size, bool big_endian) {
    if (size >= 2 && utf16_unit(data, big_endian) == 0xfeff)
        return true;
    return size >= 4 && !data[!big_endian] && !data[2 + !big_endian] && data[big_endian] &&
           data[2 + big_endian];
}

static void put_file(gomoku_output *output, const uint8_t *data, size_t size, bool utf16) {
    if (utf16)
        put_utf16(output, data, size, is_utf16(data, size, true));
    else if (size > 0)
        gomoku_put_bytes(output, (const char *)data, size);
}

static bool starts_with_mark(const char *text) {
    return *text == *BYTE_ORDER_MARK && strncmp(text, BYTE_ORDER_MARK, MARK_LENGTH) == 0;
}

gomoku_status gomoku_decode_text(const uint8_t *data, size_t size,
                                 const gomoku_allocator *allocator, gomoku_list *text,
                                 bool *is_unicode) {
    bool utf16 = is_utf16(data, size, false) || is_utf16(data, size, true);
    gomoku_output output = {0};
    put_file(&output, data, size, utf16);
    gomoku_status status = gomoku_list_reserve(text, allocator, 1, output.length + 1);
    if (status != GOMOKU_OK)
        return status;
    char *bytes = text->items;
    output = (gomoku_output){bytes, 0};
    put_file(&output, data, size, utf16);
    size_t length = output.length;
    while (length > 0 && (bytes[length - 1] == '\0' || bytes[length - 1] == DOS_END_OF_FILE))
        length--;
    bytes[length] = '\0';
    text->count = length;
    *is_unicode = utf16 || (starts_with_mark(bytes) && gomoku_is_utf8(bytes, length));
    return GOMOKU_OK;
}

const char *gomoku_skip_space(const char *text) {
    while (gomoku_ascii_is_space(*text) || starts_with_mark(text))
        text += gomoku_ascii_is_space(*text) ? 1 : MARK_LENGTH;
    return text;
}

const char *gomoku_find_word(const char *text, const char *end, const char *word) {
    for (size_t length = strlen(word); end - text >= (ptrdiff_t)length; text++)
        if (gomoku_ascii_match(text, word))
            return text;
    return NULL;
}

bool gomoku_read_number(const char **cursor, int64_t *number) {
    const char *text = *cursor + (**cursor == '-' || **cursor == '+');
    if (!gomoku_ascii_is_digit(*text))
        return false;
    int64_t value = 0;
    for (; gomoku_ascii_is_digit(*text); text++)
        value = value < HUGE_NUMBER ? value * 10 + (*text - '0') : value;
    *number = **cursor == '-' ? -value : value;
    *cursor = text;
    return true;
}

bool gomoku_next_line(gomoku_text_line *line) {
    line->start = gomoku_skip_space(line->end);
    line->end = line->start + strcspn(line->start, "\r\n");
    while (line->end > line->start && gomoku_ascii_is_space(line->end[-1]))
        line->end--;
    return line->end > line->start;
}

bool gomoku_next_game_line(gomoku_text_line *line) {
    while (gomoku_next_line(line))
        if (*line->start != '#')
            return true;
    return false;
}

int32_t gomoku_text_line_number(const char *text, const char *place, const char **line_start) {
    int32_t number = 1;
    for (*line_start = text; text < place; text++) {
        if (*text == '\n' || (*text == '\r' && text[1] != '\n')) {
            number++;
            *line_start = text + 1;
        }
    }
    return number;
}

bool gomoku_read_field(const char **cursor, const gomoku_text_line *line, int64_t *number) {
    const char *text = *cursor;
    if (text >= line->end || !gomoku_read_number(&text, number))
        return false;
    /* Spreadsheets pad short rows with separators. */
    if (text + strspn(text, " \t,;") >= line->end) {
        *cursor = line->end;
        return true;
    }
    const char *next = text + strspn(text, " \t");
    next += *next == ',' || *next == ';';
    if (next == text)
        return false;
    *cursor = next + strspn(next, " \t");
    return true;
}

size_t gomoku_read_fields(const gomoku_text_line *line, int64_t *numbers, size_t capacity) {
    const char *cursor = line->start;
    size_t count = 0;
    for (int64_t number; gomoku_read_field(&cursor, line, &number); count++)
        if (count < capacity)
            numbers[count] = number;
    return cursor == line->end ? count : 0;
}
