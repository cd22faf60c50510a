/* The inside of a game. Like a board, it can be embedded and assigned. */
#ifndef GOMOKU_GAME_GAME_H
#define GOMOKU_GAME_GAME_H

#include "game/progress.h"

enum { GOMOKU_MAX_OPENING_ACTIONS = GOMOKU_MAX_ACTIONS - GOMOKU_MAX_MOVES };

struct gomoku_game {
    gomoku_board board;
    gomoku_opening_rule rule;
    gomoku_progress progress;
    /* The actions of the opening. Those after it are the board's moves after `opening_stones`. */
    int16_t opening[GOMOKU_MAX_OPENING_ACTIONS];
    int opening_length, opening_stones;
};

/* Sets up a game in place, as gomoku_game_create() does. */
gomoku_status gomoku_game_init(gomoku_game *game, const gomoku_board *board, const char *rule);

/* Plays the rest of a line, given from its start, with nobody swapping. */
gomoku_status gomoku_game_follow(gomoku_game *game, const int32_t *moves, int count);

#endif
