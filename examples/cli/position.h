/* What the subcommands share: the position named on the command line, and search limits. */
#ifndef EXAMPLES_CLI_POSITION_H
#define EXAMPLES_CLI_POSITION_H

#include "board_options.h"
#include "files.h"

/* Rows for a table of options. Each target is an int64_t. */
#define GAME_NUMBER_OPTION(target)                                                                 \
    INTEGER_OPTION("--game", "N", "which game of the file (default 1)", target, 1, INT32_MAX)
#define TIME_OPTION(help, target) INTEGER_OPTION("--time", "MS", help, target, 0, INT32_MAX)
#define NODES_OPTION(help, target) INTEGER_OPTION("--nodes", "N", help, target, 1, INT64_MAX)

/* Whether `operand` is "-", a file that exists, or can only be meant as one. */
bool names_file(const char *operand);

/*
 * Opens game `game_number`, from 1, of a record file, or plays a move string on the chosen board.
 * Returns NULL with the cause in `message`, which after a success holds a warning or "".
 */
gomoku_board *open_position(const char *program, const char *operand,
                            const struct board_choice *choice, int64_t game_number,
                            struct file_message *message);

/* The same for a file, with the opening that the game has stored. */
gomoku_game *open_chosen_game(const char *operand, const struct board_choice *choice,
                              int64_t game_number, struct file_message *message);

/* Takes back all but the first `after` moves, unless that is NOT_CHOSEN. */
bool go_back_to(gomoku_board *board, int64_t after, struct file_message *message);

#endif
