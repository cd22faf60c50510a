/* The lines of a text in memory, which may end in LF, CRLF or CR. */
#ifndef EXAMPLES_TEXT_TEXT_LINES_H
#define EXAMPLES_TEXT_TEXT_LINES_H

#include <stddef.h>

/* The bytes of the UTF-8 byte-order mark that `text` starts with, or 0. */
size_t byte_order_mark_length(const char *text);

/* Moves the cursor to the next line, and returns where the one that it was on ends. */
char *pass_line(char **cursor, const char *text_end);

#endif
