/* Reading whole files. */
#include "files.h"

#include "printable.h"
#include "text_lines.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1 << 16 };

void add_to_message(struct file_message *message, const char *format, ...) {
    size_t length = strlen(message->text);
    if (length > 0 && length + 2 < sizeof message->text)
        length += (size_t)snprintf(message->text + length, 3, "; ");
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text + length, sizeof message->text - length, format, arguments);
    va_end(arguments);
    make_printable(message->text, "");
}

/* On failure it returns NULL and sets errno. */
static char *read_stream(FILE *file, size_t *size) {
    char *data = NULL;
    *size = 0;
    for (size_t capacity = FIRST_CAPACITY; *size <= GOMOKU_RECORD_MAX_BYTES; capacity *= 2) {
        char *grown = realloc(data, capacity + 2);
        if (!grown)
            break;
        data = grown;
        *size += fread(data + *size, 1, capacity + 1 - *size, file);
        if (ferror(file))
            break;
        if (*size <= capacity) {
            data[*size] = '\0';
            return data;
        }
    }
    int cause = *size > GOMOKU_RECORD_MAX_BYTES ? EFBIG : errno;
    free(data);
    errno = cause;
    return NULL;
}

char *read_file(const char *path, size_t *size, struct file_message *message) {
    message->text[0] = '\0';
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *data = file ? read_stream(file, size) : NULL;
    if (!data)
        add_to_message(message, "cannot read %s: %s", path,
                       errno == EFBIG ? "it is larger than 256 MiB" : strerror(errno));
    if (file && file != stdin)
        fclose(file);
    return data;
}

char *read_text_file(const char *path, size_t *size, char **start, struct file_message *message) {
    char *text = *start = read_file(path, size, message);
    if (text && (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)) {
        add_to_message(message, "%s: the file is in UTF-16; save it as UTF-8", path);
        free(text);
        return NULL;
    }
    if (text)
        *start += byte_order_mark_length(text);
    return text;
}
