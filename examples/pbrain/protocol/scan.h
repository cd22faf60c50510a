/* Reading the words and numbers of a line. A call that fails leaves `*text` where it was. */
#ifndef PBRAIN_SCAN_H
#define PBRAIN_SCAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

const char *scan_skip_blanks(const char *text);

/* Skips blanks and then one word. */
const char *scan_skip_word(const char *text);

/* Whether only blanks are left. */
bool scan_is_done(const char *text);

/* Whether `text` starts with `prefix`, which is in small letters, in any letter case. */
bool scan_starts_with(const char *text, const char *prefix);

/* Takes the next word if it is `word`, which is in small letters, in any letter case. */
bool scan_word(const char **text, const char *word);

/*
 * Reads a line of exactly `count` whole numbers, parted by commas or blanks. One beyond 64 bits
 * becomes the nearest that fits.
 */
bool scan_numbers(const char *text, int64_t *numbers, size_t count);

#endif
