#include "games.h"

#include <stdlib.h>
#include <string.h>

void write_game(FILE *file, const game *played) {
    fprintf(file, "%d %d", played->rule, played->size);
    for (const game_move *next = played->turns; next < played->turns + played->length; next++)
        fprintf(file, " %d,%d,%d", next->played, next->best, next->score);
    fputc('\n', file);
}

static bool read_number(const char **cursor, int least, int most, int *number) {
    char *end;
    long value = strtol(*cursor, &end, 10);
    if (end == *cursor || value < least || value > most)
        return false;
    *cursor = end + (*end == ',');
    *number = (int)value;
    return true;
}

bool parse_game(const char *line, game *played) {
    if (!read_number(&line, 0, GOMOKU_RULE_CARO, &played->rule) ||
        !gomoku_rule_name(played->rule) ||
        !read_number(&line, GOMOKU_MIN_SIZE, GOMOKU_MAX_SIZE, &played->size))
        return false;
    int last_point = played->size * played->size - 1, move, best, score;
    for (played->length = 0; line[strspn(line, " \r\n")]; played->length++) {
        if (played->length == LONGEST_GAME || !read_number(&line, 0, last_point, &move) ||
            !read_number(&line, GOMOKU_MOVE_NONE, last_point, &best) ||
            !read_number(&line, -GOMOKU_SCORE_WIN, GOMOKU_SCORE_WIN, &score))
            return false;
        played->turns[played->length] = (game_move){(int16_t)move, (int16_t)best, (int16_t)score};
    }
    return true;
}

gomoku_board *board_for(const game *played) {
    gomoku_board_options options;
    gomoku_board_options_init(&options, sizeof options);
    options.rule = played->rule;
    options.width = options.height = played->size;
    gomoku_board *board = NULL;
    gomoku_board_create(&options, &board);
    return board;
}

bool has_gone_dull(const game *played) {
    enum { LONG_GAME = 40, LEVEL_MOVES = 10, LEVEL_SCORE_BOUND = 100 };
    if (played->length < LONG_GAME)
        return false;
    for (int ply = played->length - LEVEL_MOVES; ply < played->length; ply++)
        if (abs(played->turns[ply].score) > LEVEL_SCORE_BOUND)
            return false;
    return true;
}
