/* How far an opening has got: the one piece of code that runs the rows of every rule. */
#ifndef GOMOKU_GAME_PROGRESS_H
#define GOMOKU_GAME_PROGRESS_H

#include "board/board.h"
#include "game/opening_rules.h"

/* It is kept apart from its board, so that the engine can look ahead cheaply. */
typedef struct gomoku_progress {
    const gomoku_row *row;
    int black_seat;
    int offers_wanted; /* the most that may be declared, until a number is */
    int offer_count;
    int16_t offers[GOMOKU_MAX_OFFERS];
} gomoku_progress;

static inline gomoku_progress gomoku_progress_start(const gomoku_opening_rule *rule) {
    return (gomoku_progress){.row = rule->rows, .offers_wanted = rule->most_offers};
}

static inline int32_t gomoku_action_taking(int colour) {
    return colour == GOMOKU_BLACK ? GOMOKU_ACTION_TAKE_BLACK : GOMOKU_ACTION_TAKE_WHITE;
}

static inline int32_t gomoku_board_centre(const gomoku_board *board) {
    return gomoku_board_point(board, board->rules.width / 2, board->rules.height / 2);
}

/* In king's moves. */
int gomoku_distance_from_centre(const gomoku_board *board, int32_t point);

gomoku_status gomoku_progress_check(const gomoku_progress *progress, const gomoku_board *board,
                                    int32_t action);

/* Takes an action that has passed the check. Returns whether it is to be played on the board. */
bool gomoku_progress_advance(gomoku_progress *progress, int32_t action);

/* The action that leads on to `move` as the next stone, if nobody swaps. */
int32_t gomoku_progress_towards(const gomoku_progress *progress, int32_t move);

/* See gomoku_game_stones_due(). */
int gomoku_progress_stones_due(const gomoku_progress *progress);

#endif
