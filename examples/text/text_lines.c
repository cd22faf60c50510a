#include "text_lines.h"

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
