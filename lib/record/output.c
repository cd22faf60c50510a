#include "record/output.h"

#include "platform/exchange.h"

#include <string.h>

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
    char digits[sizeof "9223372036854775808"];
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
