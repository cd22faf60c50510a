/*
 * A position as the protocols give it: stones that are the brain's, the opponent's or dead, in the
 * order of their arrival. Nobody says who is Black, and nothing is judged.
 */
#ifndef PBRAIN_POSITION_H
#define PBRAIN_POSITION_H

#include <gomoku/board.h>
#include <stdbool.h>

/* Numbered as the fields of BOARD. */
typedef enum stone_owner { OWNER_NONE, OWNER_ME, OWNER_OPPONENT, OWNER_DEAD } stone_owner;

typedef struct position {
    int32_t width, height;
    int32_t count;
    bool opponent_to_move;
    int16_t points[GOMOKU_MAX_POINTS]; /* the first `count`, oldest first */
    uint8_t owners[GOMOKU_MAX_POINTS]; /* by point */
} position;

/* Empties the position, and gives the brain the move. */
void position_init(position *game, int32_t width, int32_t height);

/* Adds a stone on an empty point. */
void position_add(position *game, int32_t point, stone_owner owner);

/* Removes the stone on an occupied point, and gives its owner the move. */
void position_remove(position *game, int32_t point);

/* Makes the stones those of alternate moves, the newest being `last_owner`'s. */
void position_alternate(position *game, stone_owner last_owner);

/* Gives each side the other's stones and turn. */
void position_change_sides(position *game);

/* Whether the stones are all dead, though not all in lines of five. It overwrites `board`. */
bool position_is_dead_without_cause(const position *game, gomoku_board *board);

/* Sets up the position on a board of its size. */
void position_set_up(const position *game, gomoku_board *board);

#endif
