/* What the pipe and file protocols share: the game, kept in step with the brain, and thinking. */
#ifndef PBRAIN_SESSION_H
#define PBRAIN_SESSION_H

#include "protocol/position.h"
#include "protocol/settings.h"

#include <stdio.h>

typedef struct brain_session {
    const brain_table *brain;
    manager_settings settings;
    position game;
    gomoku_board *board; /* NULL before the first game */
    bool row_first;      /* points are written row,column, as Yixin-Board does */
    FILE *messages;      /* stdout for the pipe protocol; NULL drops them */
    bool may_ponder;     /* the brain has just moved, and the game goes on */
    bool is_barred[GOMOKU_MAX_SIZE][GOMOKU_MAX_SIZE]; /* by row and column, from game to game */
    int32_t barred_points[GOMOKU_MAX_POINTS]; /* the same, as the present request lists them */
} brain_session;

/* Room for "31,31". */
typedef struct point_text {
    char text[24];
} point_text;

/* Starts a game on a board of a new size. */
gomoku_status session_start(brain_session *session, int64_t width, int64_t height);

void session_restart(brain_session *session);

/* Puts a stone on an empty point. */
void session_place(brain_session *session, int32_t point, stone_owner owner);

/* Empties an occupied point. */
void session_remove(brain_session *session, int32_t point);

/* Changes the game into `target`, of the same size, by taking back only the stones that differ. */
void session_set_position(brain_session *session, const position *target);

/* Returns the game as a board under the current rule. It is valid until the next call. */
const gomoku_board *session_board(brain_session *session);

/* Asks the brain for a move and places it. The board must have an empty point. */
int32_t session_move(brain_session *session, int32_t best_count);

/* Asks the brain for the Swap2 decision in the game, and places its stones. */
size_t session_swap2(brain_session *session, int32_t *moves);

/* Asks the brain for `count` moves that leave it near `score`, and places them. */
void session_balance(brain_session *session, int32_t count, int32_t score, int32_t *moves);

/* Makes another game, in which the first `count` of `stones` have been played. */
gomoku_status session_make_game(brain_session *session, const char *opening_rule,
                                const position *stones, int32_t count, gomoku_game **game);

/* Asks the brain for the next step of another game, and returns the number of actions. */
size_t session_decide(brain_session *session, const gomoku_game *game, int32_t *actions);

/* Changes the game into the moves of a board, of which the last is the brain's. */
void session_follow_board(brain_session *session, const gomoku_board *board);

/* Lets the brain think until there is input, if it has just moved and the manager allows it. */
void session_ponder(brain_session *session);

void session_end(brain_session *session);

/* Returns the point that the manager's two numbers name, or GOMOKU_MOVE_NONE. */
int32_t session_point(const brain_session *session, const int64_t *numbers);

/* Gives the manager's two numbers for a point. */
void session_numbers(const brain_session *session, int32_t point, int *numbers);

point_text session_point_text(const brain_session *session, int32_t point);

#endif
