#include "printable.h"

#include <string.h>

enum { LEAST_FOLLOWER = 0x80, MOST_FOLLOWER = 0xbf };

/* The bytes of the printable character at `text`, or 0. */
static size_t printable_length(const unsigned char *text) {
    static const struct {
        unsigned char last_first, least_second, most_second, length;
    } forms[] = {{0xc1, 1, 0, 0},       {0xc2, 0xa0, 0xbf, 2}, {0xdf, 0x80, 0xbf, 2},
                 {0xe0, 0xa0, 0xbf, 3}, {0xec, 0x80, 0xbf, 3}, {0xed, 0x80, 0x9f, 3},
                 {0xef, 0x80, 0xbf, 3}, {0xf0, 0x90, 0xbf, 4}, {0xf3, 0x80, 0xbf, 4},
                 {0xf4, 0x80, 0x8f, 4}, {0xff, 1, 0, 0}};
    if (*text >= ' ' && *text <= '~')
        return 1;
    size_t form = 0;
    while (*text > forms[form].last_first)
        form++;
    if (text[1] < forms[form].least_second || text[1] > forms[form].most_second)
        return 0;
    for (size_t at = 2; at < forms[form].length; at++)
        if (text[at] < LEAST_FOLLOWER || text[at] > MOST_FOLLOWER)
            return 0;
    return forms[form].length;
}

bool make_printable(char *text, const char *kept) {
    bool changed = false;
    while (*text) {
        size_t length = printable_length((const unsigned char *)text);
        if (length == 0 && !strchr(kept, *text)) {
            *text = '?';
            changed = true;
        }
        text += length > 0 ? length : 1;
    }
    return changed;
}
