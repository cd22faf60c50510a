/* Short ways to make and drive games in tests. Each fails the test on an error. */
#ifndef TESTS_GAME_GAMES_H
#define TESTS_GAME_GAMES_H

#include "support/boards.h"
#include "support/check.h"

/* On a 15x15 renju board, after actions with spaces between them. */
gomoku_game *acted_game(const char *opening_rule, const char *actions);

void act(gomoku_game *game, const char *actions);

/* Takes a random legal action, and returns it. */
int32_t act_at_random(gomoku_game *game, uint64_t *random);

/* Compares all that the API tells of two games. */
void assert_same_game(const gomoku_game *game, const gomoku_game *expected);

#endif
