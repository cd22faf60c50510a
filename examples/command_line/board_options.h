/* The options --rule, --size and --line-length, and the board that they describe. */
#ifndef EXAMPLES_COMMAND_LINE_BOARD_OPTIONS_H
#define EXAMPLES_COMMAND_LINE_BOARD_OPTIONS_H

#include "options.h"

#include <gomoku/board.h>

/* Starts as NO_BOARD_CHOICE: a field is NOT_CHOSEN until its option is given. */
struct board_choice {
    int32_t rule, width, height;
    int64_t line_length;
};

enum { NOT_CHOSEN = -1 };
#define NO_BOARD_CHOICE                                                                            \
    { NOT_CHOSEN, NOT_CHOSEN, NOT_CHOSEN, NOT_CHOSEN }

option_reader read_rule;   /* into an int32_t */
option_reader read_colour; /* into an int32_t */
option_reader read_size;   /* "15" or "20x15", into a struct board_choice */

/* Rows for a table of options; `choice` points to a struct board_choice. */
#define RULE_OPTION(choice)                                                                        \
    CUSTOM_OPTION("--rule", "RULE", "freestyle (default), standard, renju, caro, caro-overline",   \
                  read_rule, &(choice)->rule)
#define SIZE_OPTION(choice)                                                                        \
    CUSTOM_OPTION("--size", "N|WxH", "board size, from 3 to 32 (default 15)", read_size, choice)
#define LINE_LENGTH_OPTION(choice)                                                                 \
    INTEGER_OPTION("--line-length", "N", "stones in a row that win, 3 to 5 (default 5)",           \
                   &(choice)->line_length, 3, 5)
#define BOARD_OPTIONS(choice) RULE_OPTION(choice), SIZE_OPTION(choice), LINE_LENGTH_OPTION(choice)

/* Reads "15" or "20x15". */
bool parse_size(const char *text, int32_t *width, int32_t *height);

/* The library's defaults, overridden by what was chosen. */
gomoku_board_options chosen_board_options(const struct board_choice *choice);

/* Makes the empty board, or exits through usage_error(). */
gomoku_board *create_chosen_board(const char *program, const struct board_choice *choice);

#endif
