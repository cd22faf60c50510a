/*
 * The first layer of every network: each empty cell's features and the sum of their rows.
 *
 * It lags behind the position, and catches up when asked. A move writes the new sums of the cells
 * in its reach to fresh slots, so going back copies no sums.
 */
#ifndef GOMOKU_EVAL_TRACKER_H
#define GOMOKU_EVAL_TRACKER_H

#include "eval/evaluator.h"
#include "eval/weights.h"

enum {
    GOMOKU_TRACKER_SLOTS = 1408,
    /* The sums of a sleeping cell are this much too low, so that they clip to zero. */
    GOMOKU_SLEEP = 1 << 14,
};

/* A cell's channels before clipping: Black's view, then White's. */
typedef struct gomoku_sums {
    int16_t channels[GOMOKU_CHANNELS];
} gomoku_sums;

/* One line of one cell has new features, by side. */
typedef struct gomoku_line_change {
    uint16_t line; /* cell * GOMOKU_DIRECTIONS + direction */
    uint16_t old_slot;
    uint16_t old_features[2], new_features[2];
} gomoku_line_change;

typedef struct gomoku_tracker_frame {
    int slots_used;
    gomoku_cell cell; /* the move that led here */
    uint8_t stone;
} gomoku_tracker_frame;

typedef struct gomoku_tracker {
    _Alignas(64) gomoku_sums slots[GOMOKU_TRACKER_SLOTS];
    gomoku_line_change changes[GOMOKU_TRACKER_SLOTS]; /* what filled each slot */
    uint16_t slot_of[GOMOKU_MAX_POINTS];
    uint16_t features[GOMOKU_MAX_POINTS * GOMOKU_DIRECTIONS][2]; /* by line, then side */
    uint64_t lines[GOMOKU_DIRECTIONS][GOMOKU_LINES];
    gomoku_tracker_frame frames[GOMOKU_EVALUATOR_PLIES + 1];
    int ply_count, first_ply; /* frames before the first hold only their move */
    int sleeper_count;        /* the first slots, which hold sleeping cells */

    const gomoku_feature_row *rows;
    const int16_t *bias; /* for each view; NULL for none, and then no cell sleeps */
    gomoku_rules rules;
    gomoku_feature_map maps[2];
} gomoku_tracker;

/* What a network does when its tracker moves. Each is given the network. */
typedef struct gomoku_follower {
    void (*after_rebuild)(void *network, const gomoku_position *position);
    /* Fills the fresh slots of the tracker's last frame. Returns false if it has no room. */
    bool (*after_advance)(void *network);
    void (*before_retreat)(void *network);
} gomoku_follower;

void gomoku_tracker_init(gomoku_tracker *tracker, const gomoku_feature_row *rows,
                         const int16_t *bias);

/* Call first after each load of the position. Returns whether the rules or the size are new. */
bool gomoku_tracker_adopt_rules(gomoku_tracker *tracker, const gomoku_position *position);

/* The sums of a cell on the tracker's lines, whose features it also notes. */
gomoku_sums gomoku_tracker_sum_cell(gomoku_tracker *tracker, const gomoku_position *position,
                                    int cell);

/* Forgets every earlier frame, and computes this one from the position. */
void gomoku_tracker_rebuild(gomoku_tracker *tracker, const gomoku_position *position);

/* Catches up with the position. Returns whether that changed anything. */
bool gomoku_tracker_follow(gomoku_tracker *tracker, const gomoku_position *position,
                           const gomoku_follower *follower, void *network);

/* Sets a bit for each cell that has a stone in reach on one of its lines. */
void gomoku_find_awake_rows(const gomoku_position *position, uint32_t awake[GOMOKU_MAX_SIZE]);

static inline int16_t gomoku_channel_clip(int16_t sum) {
    return (int16_t)(sum < 0 ? 0 : sum > GOMOKU_CHANNEL_MOST ? GOMOKU_CHANNEL_MOST : sum);
}

#endif
