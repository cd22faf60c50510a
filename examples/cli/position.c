#include "position.h"

#include <gomoku/gomoku.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool names_file(const char *operand) {
    bool has_folder = strchr(operand, '/') && !strstr(operand, "1/2-1/2");
    if (strcmp(operand, "-") == 0 || has_folder || access(operand, F_OK) == 0)
        return true;
    /* An extension starts with two letters, and a move after a number such as "1." seldom does. */
    const char *dot = strrchr(operand, '.');
    return dot && isalpha((unsigned char)dot[1]) && isalpha((unsigned char)dot[2]) &&
           !strpbrk(dot, "0123456789");
}

gomoku_game *open_chosen_game(const char *operand, const struct board_choice *choice,
                              int64_t game_number, struct file_message *message) {
    gomoku_record_options options = record_options(choice);
    gomoku_game *game = open_game(operand, &options, (int32_t)(game_number - 1), message);
    int32_t line_length = gomoku_board_line_length(gomoku_game_board(game));
    if (game && choice->line_length != NOT_CHOSEN && choice->line_length != line_length)
        add_to_message(message, "the file's own line length is used, %d", (int)line_length);
    return game;
}

gomoku_board *open_position(const char *program, const char *operand,
                            const struct board_choice *choice, int64_t game_number,
                            struct file_message *message) {
    if (names_file(operand)) {
        gomoku_game *game = open_chosen_game(operand, choice, game_number, message);
        gomoku_board *board = NULL;
        if (game && gomoku_board_clone(gomoku_game_board(game), &board) != GOMOKU_OK)
            add_to_message(message, "%s", gomoku_status_text(GOMOKU_ERROR_OUT_OF_MEMORY));
        gomoku_game_destroy(game);
        return board;
    }
    if (game_number != 1)
        usage_error(program, "--game needs a file");
    gomoku_board *board = create_chosen_board(program, choice);
    size_t offset = 0;
    gomoku_status status = gomoku_board_play_moves(board, operand, &offset);
    message->text[0] = '\0';
    if (status == GOMOKU_OK)
        return board;
    snprintf(message->text, sizeof message->text, "%s at '%.12s', character %zu: %s",
             status == GOMOKU_ERROR_NOTATION ? "no such file, and a bad move" : "bad move",
             operand + offset, offset + 1, gomoku_status_text(status));
    gomoku_board_destroy(board);
    return NULL;
}

bool go_back_to(gomoku_board *board, int64_t after, struct file_message *message) {
    if (after > gomoku_board_move_count(board)) {
        snprintf(message->text, sizeof message->text, "--after is %d, but the game ends at move %d",
                 (int)after, gomoku_board_move_count(board));
        return false;
    }
    while (after != NOT_CHOSEN && gomoku_board_move_count(board) > after)
        gomoku_board_undo(board);
    return true;
}
