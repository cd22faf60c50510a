/*
 * Self-play games, and the shard files that hold them. A shard is text: a header line, then a game
 * a line, as its rule, its size, and `played,best,score` for each move.
 */
#ifndef BENCH_TRAIN_GAMES_H
#define BENCH_TRAIN_GAMES_H

#include <gomoku/gomoku.h>

#include <stdbool.h>
#include <stdio.h>

#define SHARD_HEADER "libgomoku self-play 1\n"

enum { LONGEST_GAME = 140 };

typedef struct game_move {
    int16_t played;
    int16_t best; /* the search's choice, or GOMOKU_MOVE_NONE in the opening */
    int16_t score;
} game_move;

typedef struct game {
    int rule, size, length;
    game_move turns[LONGEST_GAME];
} game;

void write_game(FILE *file, const game *played);

/* Reads one line. Returns false unless it is a game with every point on its board. */
bool parse_game(const char *line, game *played);

/* Whether the game is long, and its last moves have all had level scores. */
bool has_gone_dull(const game *played);

/* An empty board for the game, or NULL. */
gomoku_board *board_for(const game *played);

#endif
