/* Writing text, to a buffer or only to count it. */
#ifndef GOMOKU_RECORD_OUTPUT_H
#define GOMOKU_RECORD_OUTPUT_H

#include <gomoku/base.h>

/* Where text goes. With no buffer it only counts, so a first pass can find the size. */
typedef struct gomoku_output {
    char *buffer;
    size_t length;
} gomoku_output;

void gomoku_put_bytes(gomoku_output *output, const char *bytes, size_t count);
void gomoku_put_char(gomoku_output *output, int character);
void gomoku_put_text(gomoku_output *output, const char *text);
void gomoku_put_number(gomoku_output *output, int64_t number);

/* Gives what `put` writes to a caller's buffer, with a NUL, as gomoku/base.h describes. */
typedef void gomoku_text_source(gomoku_output *output, const void *context);
gomoku_status gomoku_give_text(gomoku_text_source *put, const void *context, char *text,
                               size_t capacity, size_t *count);

#endif
