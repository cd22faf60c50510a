#include "protocol/position.h"

#include <string.h>

static stone_owner other_owner(stone_owner owner) {
    return owner == OWNER_ME ? OWNER_OPPONENT : owner == OWNER_OPPONENT ? OWNER_ME : owner;
}

void position_init(position *game, int32_t width, int32_t height) {
    game->width = width;
    game->height = height;
    game->count = 0;
    game->opponent_to_move = false;
    memset(game->owners, OWNER_NONE, sizeof game->owners);
}

void position_add(position *game, int32_t point, stone_owner owner) {
    game->points[game->count++] = (int16_t)point;
    game->owners[point] = (uint8_t)owner;
    game->opponent_to_move = owner == OWNER_ME;
}

void position_remove(position *game, int32_t point) {
    int32_t index = --game->count;
    while (game->points[index] != point)
        index--;
    memmove(&game->points[index], &game->points[index + 1],
            (size_t)(game->count - index) * sizeof *game->points);
    game->opponent_to_move = game->owners[point] == OWNER_DEAD ? !game->opponent_to_move
                                                               : game->owners[point] != OWNER_ME;
    game->owners[point] = OWNER_NONE;
}

void position_alternate(position *game, stone_owner last_owner) {
    game->opponent_to_move = last_owner == OWNER_ME;
    stone_owner owner = last_owner;
    for (int32_t index = game->count - 1; index >= 0; index--, owner = other_owner(owner))
        game->owners[game->points[index]] = (uint8_t)owner;
}

void position_change_sides(position *game) {
    game->opponent_to_move = !game->opponent_to_move;
    for (int32_t index = 0; index < game->count; index++) {
        uint8_t *owner = &game->owners[game->points[index]];
        *owner = (uint8_t)other_owner(*owner);
    }
}

bool position_is_dead_without_cause(const position *game, gomoku_board *board) {
    gomoku_board_clear(board);
    for (int32_t index = 0; index < game->count; index++) {
        if (game->owners[game->points[index]] != OWNER_DEAD)
            return false;
        gomoku_board_set_stone(board, game->points[index], GOMOKU_BLACK);
    }
    for (int32_t index = 0; index < game->count; index++) {
        size_t length = 0;
        gomoku_board_longest_line(board, game->points[index], NULL, 0, &length);
        if (length < (size_t)gomoku_board_line_length(board))
            return true;
    }
    return false;
}

static int32_t position_my_colour(const position *game) {
    int32_t counts[OWNER_DEAD + 1] = {0};
    for (int32_t index = 0; index < game->count; index++)
        counts[game->owners[game->points[index]]]++;
    /* Count as if the brain were to move. */
    int32_t lead = counts[OWNER_OPPONENT] + game->opponent_to_move - counts[OWNER_ME];
    if (counts[OWNER_DEAD] > 0)
        return (game->count + game->opponent_to_move) % 2 == 0 ? GOMOKU_BLACK : GOMOKU_WHITE;
    if (lead == 0 || lead == 1)
        return lead == 0 ? GOMOKU_BLACK : GOMOKU_WHITE;
    return game->owners[game->points[0]] == OWNER_ME ? GOMOKU_BLACK : GOMOKU_WHITE;
}

void position_set_up(const position *game, gomoku_board *board) {
    int32_t mine = position_my_colour(game), theirs = GOMOKU_BLACK + GOMOKU_WHITE - mine;
    const int32_t stones[] = {GOMOKU_EMPTY, mine, theirs, GOMOKU_DEAD};
    gomoku_board_clear(board);
    for (int32_t index = 0; index < game->count; index++) {
        int32_t point = game->points[index];
        gomoku_board_set_stone(board, point, stones[game->owners[point]]);
    }
    gomoku_board_set_turn(board, game->opponent_to_move ? theirs : mine);
}
