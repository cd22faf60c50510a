#include "program.h"

#include <gomoku/notation.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void give_up(const char *format, ...) {
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    /* Not exit(), which is unsafe while other threads play. */
    _Exit(report_error(PROGRAM, "%s", message));
}

void *allocated(void *block) {
    if (!block)
        give_up("out of memory");
    return block;
}

bool parse_integer_pair(const char *text, char separator, int64_t least, int64_t most,
                        int64_t *first, int64_t *second) {
    const char *middle = strchr(text, separator);
    if (!middle)
        return false;
    char *start = allocated(strndup(text, (size_t)(middle - text)));
    bool valid =
        parse_integer(start, least, most, first) && parse_integer(middle + 1, *first, most, second);
    free(start);
    return valid;
}

uint64_t mix_in(uint64_t seed, uint64_t number) {
    uint64_t mixed = (seed + 1) * UINT64_C(0x9e3779b97f4a7c15) + number;
    mixed = (mixed ^ (mixed >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return mixed ^ (mixed >> 32);
}

char *move_string(const gomoku_board *board) {
    int32_t moves[GOMOKU_MAX_MOVES];
    size_t count = 0;
    gomoku_board_history(board, moves, GOMOKU_MAX_MOVES, &count);
    size_t size = count * GOMOKU_MOVE_TEXT_SIZE + 1;
    char *text = allocated(malloc(size));
    gomoku_board_format_moves(board, moves, count, text, size, NULL);
    return text;
}
