#include "game/progress.h"

#include "platform/bits.h"

#include <stdlib.h>

int gomoku_distance_from_centre(const gomoku_board *board, int32_t point) {
    int width = board->rules.width;
    return gomoku_max(abs(point % width - width / 2), abs(point / width - board->rules.height / 2));
}

static gomoku_status check_zone(const gomoku_row *row, const gomoku_board *board, int32_t point) {
    int distance = gomoku_distance_from_centre(board, point);
    bool is_inside =
        distance >= row->least && (row->most == GOMOKU_NO_LIMIT || distance <= row->most);
    return is_inside ? GOMOKU_OK : GOMOKU_ERROR_ZONE;
}

static gomoku_status check_offer(const gomoku_progress *progress, const gomoku_board *board,
                                 int32_t point) {
    for (int index = 0; index < progress->offer_count; index++)
        if (gomoku_board_offers_are_symmetric(board, progress->offers[index], point))
            return GOMOKU_ERROR_SYMMETRIC_OFFER;
    return GOMOKU_OK;
}

static gomoku_status check_kept(const gomoku_progress *progress, int32_t point) {
    for (int index = 0; index < progress->offer_count; index++)
        if (progress->offers[index] == point)
            return GOMOKU_OK;
    return GOMOKU_ERROR_NOT_OFFERED;
}

static gomoku_status check_move(const gomoku_progress *progress, const gomoku_board *board,
                                int32_t move) {
    if (move < GOMOKU_MOVE_PASS)
        return GOMOKU_ERROR_WRONG_ACTION;
    gomoku_status status = gomoku_board_check_move(board, move);
    if (status != GOMOKU_OK || progress->row->duty == GOMOKU_DUTY_PLAY)
        return status;
    if (move == GOMOKU_MOVE_PASS)
        return GOMOKU_ERROR_EARLY_PASS;
    if (progress->row->duty == GOMOKU_DUTY_PLACE)
        return check_zone(progress->row, board, move);
    return progress->row->duty == GOMOKU_DUTY_OFFER ? check_offer(progress, board, move)
                                                    : check_kept(progress, move);
}

gomoku_status gomoku_progress_check(const gomoku_progress *progress, const gomoku_board *board,
                                    int32_t action) {
    const gomoku_row *row = progress->row;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    if (row->duty == GOMOKU_DUTY_CHOOSE)
        return action == GOMOKU_ACTION_TAKE_BLACK || action == GOMOKU_ACTION_TAKE_WHITE ||
                       (row->branch && action == row->third_way)
                   ? GOMOKU_OK
                   : GOMOKU_ERROR_WRONG_ACTION;
    if (row->duty != GOMOKU_DUTY_DECLARE)
        return check_move(progress, board, action);
    if (action > GOMOKU_ACTION_DECLARE)
        return GOMOKU_ERROR_WRONG_ACTION;
    int count = GOMOKU_ACTION_DECLARE - action;
    return count >= 1 && count <= progress->offers_wanted ? GOMOKU_OK : GOMOKU_ERROR_OFFER_COUNT;
}

bool gomoku_progress_advance(gomoku_progress *progress, int32_t action) {
    const gomoku_row *row = progress->row;
    switch (row->duty) {
    case GOMOKU_DUTY_PLAY:
        return true;
    case GOMOKU_DUTY_CHOOSE:
        if (action == gomoku_action_taking(gomoku_opponent(row->actor)))
            progress->black_seat = !progress->black_seat;
        progress->row = action == row->third_way ? row->branch : row + 1;
        return false;
    case GOMOKU_DUTY_DECLARE:
        progress->offers_wanted = GOMOKU_ACTION_DECLARE - action;
        progress->row++;
        return false;
    case GOMOKU_DUTY_OFFER:
        progress->offers[progress->offer_count++] = (int16_t)action;
        progress->row += progress->offer_count == progress->offers_wanted;
        return false;
    default:
        progress->row++;
        return true;
    }
}

int32_t gomoku_progress_towards(const gomoku_progress *progress, int32_t move) {
    const gomoku_row *row = progress->row;
    if (row->duty == GOMOKU_DUTY_DECLARE)
        return GOMOKU_ACTION_DECLARE - 1;
    if (row->duty != GOMOKU_DUTY_CHOOSE)
        return move;
    return row->third_way == GOMOKU_ACTION_ADD_STONES ? row->third_way
                                                      : gomoku_action_taking(row->actor);
}

int gomoku_progress_stones_due(const gomoku_progress *progress) {
    const gomoku_row *row = progress->row;
    if (row->duty == GOMOKU_DUTY_OFFER)
        return progress->offers_wanted - progress->offer_count;
    int count = 0;
    while (row[count].duty == GOMOKU_DUTY_PLACE && row[count].actor == row->actor)
        count++;
    return count;
}
