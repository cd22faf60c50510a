/* Training positions: read from shards, labelled, and turned into features on demand. */
#ifndef BENCH_TRAIN_SAMPLES_H
#define BENCH_TRAIN_SAMPLES_H

#include "leagues.h"

/* The usual weights: of later scores in a label, and of the policy's loss beside the value's. */
enum { FORESIGHT_PERCENT = 75, POLICY_PERCENT = 5 };

typedef struct sample {
    uint32_t game;
    uint16_t ply;
    float chance; /* the mover's, to be learned */
} sample;

typedef struct sample_list {
    sample *items;
    size_t count, room;
} sample_list;

/* Every fiftieth game of a shard is held out, and so is never learned in any run. */
typedef struct sample_set {
    game *games;
    size_t game_count, game_room;
    sample_list learned, held_out;
    league_table leagues;
    float foresight; /* the weight, from 0 to 1, of what followed a position against its score */
} sample_set;

/* A position as the network sees it. */
typedef struct example {
    league_table leagues;
    const gomoku_position *position;
    int ruling;
    int awake_count, candidate_count;
    int best;  /* the index of the best candidate, or -1 if the best move is none of them */
    int score; /* the search's own */
    float chance;
    float shares[GOMOKU_MAX_POINTS]; /* each candidate's chance of being the best */
    gomoku_cell awake[GOMOKU_MAX_POINTS], candidates[GOMOKU_MAX_POINTS];
    /* For the cells of both lists: the mover's feature, then the opponent's. */
    uint16_t features[GOMOKU_MAX_POINTS][GOMOKU_DIRECTIONS][2];
} example;

/* Returns NULL, or what is wrong with the shard, at `line` if that is not 0. */
const char *add_shard(sample_set *set, const char *path, size_t *line);

/* Forgets the games, and keeps the memory for the next. */
void clear_samples(sample_set *set);

/* Fills in all but the labels: `best`, `score`, `chance` and `shares`. */
void describe_position(const game *played, int ply, example *described);

void describe_sample(const sample_set *set, sample chosen, example *described);
void describe_features(gomoku_feature_parts parts[GOMOKU_FEATURES]);
void free_samples(sample_set *set);

#endif
