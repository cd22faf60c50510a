#include "protocol/scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

const char *scan_skip_blanks(const char *text) {
    while (is_blank(*text))
        text++;
    return text;
}

const char *scan_skip_word(const char *text) {
    text = scan_skip_blanks(text);
    return text + strcspn(text, " \t");
}

bool scan_is_done(const char *text) {
    return *scan_skip_blanks(text) == '\0';
}

bool scan_starts_with(const char *text, const char *prefix) {
    for (; *prefix; text++, prefix++)
        if (tolower((unsigned char)*text) != *prefix)
            return false;
    return true;
}

bool scan_word(const char **text, const char *word) {
    const char *start = scan_skip_blanks(*text);
    if (!scan_starts_with(start, word))
        return false;
    const char *end = start + strlen(word);
    if (*end && !is_blank(*end))
        return false;
    *text = end;
    return true;
}

static bool scan_number(const char **text, int64_t *number) {
    char *end;
    int64_t value = strtoll(*text, &end, 10);
    if (end == *text || (*end && *end != ',' && !is_blank(*end)))
        return false;
    *number = value;
    *text = end;
    return true;
}

bool scan_numbers(const char *text, int64_t *numbers, size_t count) {
    for (size_t index = 0; index < count; index++) {
        text = scan_skip_blanks(text);
        if (index > 0 && *text == ',')
            text++;
        if (!scan_number(&text, &numbers[index]))
            return false;
    }
    return scan_is_done(text);
}
