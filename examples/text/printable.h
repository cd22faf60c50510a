/* Text from files and other programs, made safe for a terminal or a UTF-8 file. */
#ifndef EXAMPLES_TEXT_PRINTABLE_H
#define EXAMPLES_TEXT_PRINTABLE_H

#include <stdbool.h>

/*
 * Puts `?` for each byte of a control character that is not among `kept`, and for each that is not
 * part of a whole UTF-8 character. Returns whether there was any.
 */
bool make_printable(char *text, const char *kept);

#endif
