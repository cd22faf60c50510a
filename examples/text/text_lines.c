#include "text_lines.h"

#include <string.h>

size_t byte_order_mark_length(const char *text) {
    static const char mark[] = "\xef\xbb\xbf";
    return strncmp(text, mark, strlen(mark)) == 0 ? strlen(mark) : 0;
}

char *pass_line(char **cursor, const char *text_end) {
    char *end = *cursor;
    while (end < text_end && *end != '\n' && *end != '\r')
        end++;
    char *next = end;
    if (next < text_end && *next == '\r')
        next++;
    if (next < text_end && *next == '\n')
        next++;
    *cursor = next;
    return end;
}
