/*
 * Reading and saving files, and the records in them. Nothing here prints or exits: what the user
 * should be told, with the file's name, goes into a struct file_message.
 */
#ifndef EXAMPLES_FILES_FILES_H
#define EXAMPLES_FILES_FILES_H

#include "board_options.h"

#include <gomoku/record.h>

#include <stdbool.h>

/* One line: after a failure its cause; after a success a warning, or "". */
struct file_message {
    char text[1024];
};

/* Adds to a message, after a semicolon if it has begun. It is made printable. */
void add_to_message(struct file_message *message, const char *format, ...) PRINTF_LIKE(2);

/* Reads all of a file, or of standard input for "-", and adds a NUL. The caller frees it. */
char *read_file(const char *path, size_t *size, struct file_message *message);

/* The same for UTF-8 text, which begins at `start`, after any byte-order mark. */
char *read_text_file(const char *path, size_t *size, char **start, struct file_message *message);

/* Replaces the file in one step: after a failure or a crash, the old content is still there. */
bool save_file(const char *path, const void *data, size_t size, struct file_message *message);

/* What --rule and --size supply to a file that does not state them. */
gomoku_record_options record_options(const struct board_choice *choice);

/* Opens a record of any format, or returns NULL. `options` may be NULL. */
gomoku_record *open_record(const char *path, const gomoku_record_options *options,
                           struct file_message *message);

/*
 * Plays the main line of a game, numbered from 0, on a new board, or returns NULL. It stops before
 * an illegal move. Unlike the other calls, it adds to the message, which `path` is only used in.
 */
gomoku_board *play_main_line(const char *path, const gomoku_record *record, int32_t game,
                             struct file_message *message);

/* open_record(), then play_main_line() with the opening that the game has stored. */
gomoku_game *open_game(const char *path, const gomoku_record_options *options, int32_t game,
                       struct file_message *message);

/* The format that a file's extension asks for: .psq, .rec, .txt for moves, and otherwise SGF. */
int32_t format_of_path(const char *path);

/* A game, or GOMOKU_ALL_GAMES, as text that the caller frees; or NULL, with the cause in `report`.
 */
char *record_text(const gomoku_record *record, int32_t game, int32_t format,
                  gomoku_record_report *report);

/*
 * Saves a game, or GOMOKU_ALL_GAMES, as save_file() does, or to standard output for "-".
 * It warns of what the format leaves out. A terminal is sent only what is printable.
 */
bool save_record(const char *path, const gomoku_record *record, int32_t game, int32_t format,
                 struct file_message *message);

#endif
