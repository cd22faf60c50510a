#include "board_options.h"

#include <gomoku/notation.h>

#include <stdio.h>
#include <string.h>

const char *read_rule(const struct command_option *option, const char *text) {
    bool valid = gomoku_rule_parse(text, option->target) == GOMOKU_OK;
    return valid ? NULL : "freestyle, standard, renju, caro or caro-overline";
}

const char *read_colour(const struct command_option *option, const char *text) {
    return gomoku_colour_parse(text, option->target) == GOMOKU_OK ? NULL : "black or white";
}

bool parse_size(const char *text, int32_t *width, int32_t *height) {
    char first[8];
    size_t length = strcspn(text, "xX");
    if (length >= sizeof first)
        return false;
    snprintf(first, sizeof first, "%.*s", (int)length, text);
    const char *second = text[length] ? text + length + 1 : first;
    int64_t columns = 0;
    int64_t rows = 0;
    if (!parse_integer(first, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, &columns) ||
        !parse_integer(second, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, &rows))
        return false;
    *width = (int32_t)columns;
    *height = (int32_t)rows;
    return true;
}

const char *read_size(const struct command_option *option, const char *text) {
    struct board_choice *choice = option->target;
    bool valid = parse_size(text, &choice->width, &choice->height);
    return valid ? NULL : "a size from 3 to 32, such as 15 or 20x15";
}

gomoku_board_options chosen_board_options(const struct board_choice *choice) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    if (choice->rule != NOT_CHOSEN)
        options.rule = choice->rule;
    if (choice->width != NOT_CHOSEN) {
        options.width = choice->width;
        options.height = choice->height;
    }
    if (choice->line_length != NOT_CHOSEN)
        options.line_length = (int32_t)choice->line_length;
    return options;
}

gomoku_board *create_chosen_board(const char *program, const struct board_choice *choice) {
    gomoku_board_options options = chosen_board_options(choice);
    gomoku_board *board = NULL;
    gomoku_status status = gomoku_board_create(&options, &board);
    if (status != GOMOKU_OK)
        usage_error(program, "%s", gomoku_status_text(status));
    return board;
}
