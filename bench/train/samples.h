/* Training positions: read from shards, labelled, and turned into features on demand. */
#ifndef BENCH_TRAIN_SAMPLES_H
#define BENCH_TRAIN_SAMPLES_H

#include "eval/features.h"
#include "games.h"
#include "pattern/position.h"

typedef struct sample {
    uint32_t game;
    uint16_t ply;
    float chance; /* the mover's, to be learned */
} sample;

/* A rule and size, with what computing its features needs. */
typedef struct league {
    gomoku_board *board;
    gomoku_position position;
    gomoku_game_log log;
    gomoku_feature_map maps[2];
} league;

enum { MOST_LEAGUES = 64 };

typedef struct sample_set {
    game *games;
    sample *samples;
    size_t game_count, game_room, sample_count, sample_room;
    league *leagues[MOST_LEAGUES];
    int league_count;
    float foresight; /* the weight, from 0 to 1, of what followed a position against its score */
} sample_set;

/* The features of a position's empty cells. The search's candidates come first. */
typedef struct example {
    int league, side, ruling;
    int cell_count, candidate_count;
    int best; /* the index of the best move, or -1 if it is no candidate */
    float chance;
    uint16_t features[GOMOKU_MAX_POINTS][2][GOMOKU_DIRECTIONS];
} example;

/* Returns NULL, or what is wrong with the shard, at `line` if that is not 0. */
const char *add_shard(sample_set *set, const char *path, size_t *line);

void describe_sample(sample_set *set, sample chosen, example *described);
void describe_empty_board(sample_set *set, int league_index, example *described);
void describe_features(gomoku_feature_parts parts[GOMOKU_FEATURES]);
void free_samples(sample_set *set);

#endif
