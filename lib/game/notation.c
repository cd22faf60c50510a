/* Actions as text, and turns as the moves that they make. */
#include "game/game.h"

#include "board/names.h"
#include "platform/exchange.h"

#include <gomoku/notation.h>

#include <string.h>

/* By the action's distance from zero. */
static const char *choice_name(int32_t number) {
    static const char *const names[] = {[-GOMOKU_ACTION_TAKE_BLACK] = "black",
                                        [-GOMOKU_ACTION_TAKE_WHITE] = "white",
                                        [-GOMOKU_ACTION_ADD_STONES] = "add",
                                        [-GOMOKU_ACTION_MAKE_OFFERS] = "offer"};
    return names[number];
}

gomoku_status gomoku_game_parse_action(const gomoku_game *game, const char *text, int32_t *action) {
    if (!game || !text || !action)
        return GOMOKU_ERROR_NULL;
    int32_t number = gomoku_count_parse(text);
    if (number >= 0)
        *action = GOMOKU_ACTION_DECLARE - number;
    else if (gomoku_parse_name(text, choice_name, -GOMOKU_ACTION_MAKE_OFFERS, GOMOKU_ERROR_NOTATION,
                               &number) == GOMOKU_OK)
        *action = -number;
    else
        return gomoku_board_parse_move(&game->board, text, action);
    return GOMOKU_OK;
}

gomoku_status gomoku_game_format_action(const gomoku_game *game, int32_t action, char *text,
                                        size_t capacity, size_t *count) {
    if (!game)
        return GOMOKU_ERROR_NULL;
    char digits[GOMOKU_ACTION_TEXT_SIZE];
    const char *name = digits;
    if (action <= GOMOKU_ACTION_DECLARE && action >= GOMOKU_ACTION_DECLARE - GOMOKU_MAX_OFFERS)
        gomoku_count_format(GOMOKU_ACTION_DECLARE - action, digits);
    else if (action <= GOMOKU_ACTION_TAKE_BLACK && action >= GOMOKU_ACTION_MAKE_OFFERS)
        name = choice_name(-action);
    else
        return gomoku_board_format_move(&game->board, action, text, capacity, count);
    return gomoku_buffer_fill(text, capacity, count, name, strlen(name) + 1, 1);
}

gomoku_status gomoku_game_infer_turn(const gomoku_game *game, const int32_t *moves,
                                     size_t move_count, int32_t *actions, size_t capacity,
                                     size_t *count) {
    if (!game || (!moves && move_count > 0))
        return GOMOKU_ERROR_NULL;
    gomoku_game trial = *game;
    int32_t inferred[GOMOKU_MAX_OFFERS + 1];
    size_t length = 0;
    gomoku_status status = GOMOKU_OK;
    if (gomoku_game_duty(game) == GOMOKU_DUTY_CHOOSE) {
        int mover = game->board.turn;
        inferred[length] = move_count > 1
                               ? GOMOKU_ACTION_ADD_STONES
                               : gomoku_action_taking(move_count ? mover : gomoku_opponent(mover));
        status = gomoku_game_act(&trial, inferred[length++]);
    }
    size_t due = (size_t)gomoku_game_stones_due(&trial);
    if (gomoku_game_seat_to_act(&trial) != gomoku_game_seat_to_act(game))
        due = 0;
    else if (due == 0)
        due = 1;
    if (status == GOMOKU_OK && move_count != due)
        status = GOMOKU_ERROR_WRONG_ACTION;
    for (size_t index = 0; index < move_count && status == GOMOKU_OK; index++) {
        inferred[length++] = moves[index];
        status = gomoku_game_act(&trial, moves[index]);
    }
    return status ? status
                  : gomoku_buffer_fill(actions, capacity, count, inferred, length, sizeof *actions);
}
