/*
 * A "sheet" is a batch of positions as the teacher reads it. It has an "entry" for each position,
 * and a "token" for each of its empty cells near a stone, the candidates first. course.py mirrors
 * these structs.
 */
#ifndef BENCH_TRAIN_TEACHER_SHEETS_H
#define BENCH_TRAIN_TEACHER_SHEETS_H

#include "model.h"

enum { TOKEN_MARKS = 6, MARK_VALUES = 8 };

typedef struct token {
    uint16_t features[GOMOKU_DIRECTIONS][2]; /* the mover's, then the opponent's */
    /* Four points each way, from the low bits up: 0 empty, 1 the mover, 2 the opponent, 3 edge. */
    uint16_t lines[GOMOKU_DIRECTIONS];
    /* Each side's threat, the ruling, the board's size, and the ways to the two nearest edges. */
    uint16_t marks[TOKEN_MARKS];
    uint16_t entry, cell, is_candidate;
    uint16_t taker; /* who played here in the game's next few moves, as in `lines` */
} token;

/* All are floats, so that the entries are one tensor. A token's index is -1 for none. */
typedef struct entry {
    float first_token, best_token;
    float chance, score; /* the score is in logits */
} entry;

/* A position that finds no room has no first token. Spare tokens belong to one entry more. */
typedef struct sheet {
    token *tokens;
    entry *entries;
    float *logits; /* the teacher's policy, by token */
    int token_room, entry_count;
} sheet;

/* Loads an entry's position, and returns its league. Several threads call it at once. */
typedef const league *position_source(void *source, int index, league_table *leagues);

/* Fills a sheet on the model's threads, and leaves out the labels. Returns the tokens used. */
int pose_positions(model *net, position_source *load, void *source, const sheet *page);

/* Fills a sheet with the samples at these indices, and with their labels. */
int pose_samples(model *net, const sample_set *set, const sample *samples, const int64_t *indices,
                 const sheet *page);

#endif
