/* A "league" is a rule and a board size. This keeps, for each, a position to load games into. */
#ifndef BENCH_TRAIN_LEAGUES_H
#define BENCH_TRAIN_LEAGUES_H

#include "eval/features.h"
#include "games.h"
#include "pattern/position.h"

typedef struct league {
    gomoku_board *board;
    gomoku_position position;
    gomoku_game_log log;
    gomoku_feature_map maps[2];
} league;

/* It starts zeroed, and serves one thread. */
typedef struct league_table {
    league *by_rule_and_size[GOMOKU_RULE_CARO + 1][GOMOKU_MAX_SIZE + 1];
} league_table;

/* Loads the position before a game's ply. Ends the program if memory runs out. */
league *load_position(league_table *leagues, const game *played, int ply);

void free_leagues(league_table *leagues);

/* The mover's feature on a line, then the opponent's. */
static inline void find_line_features(const league *in, uint64_t window, uint16_t features[2]) {
    int side = gomoku_side(in->position.turn);
    uint32_t indices = gomoku_line_indices(&in->position.tables, gomoku_window_line(window, 0));
    features[side] = in->maps[0][indices & 0xffff];
    features[!side] = in->maps[1][indices >> 16];
}

/* Whether search would ask the network: there is no four to block, and no quick win by fours. */
bool is_quiet(gomoku_position *position);

#endif
