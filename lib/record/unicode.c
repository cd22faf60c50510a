/* The bit patterns here are those of RFC 3629 (UTF-8) and RFC 2781 (UTF-16). */
#include "record/unicode.h"

#include "platform/bits.h"

enum { DOS_END_OF_FILE = 0x1a, REPLACEMENT = 0xfffd };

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
    *is_unicode = utf16 || (gomoku_starts_with_mark(bytes) && gomoku_is_utf8(bytes, length));
    return GOMOKU_OK;
}
