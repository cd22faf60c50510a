/* The lines, with what a search needs to find the next threat without scanning the board. */
#ifndef GOMOKU_THREAT_FIELD_H
#define GOMOKU_THREAT_FIELD_H

#include "threat/lines.h"

enum { GOMOKU_PASS_SPOT = GOMOKU_NO_SPOT + 1 };

/* Holds every spot that makes some shape, once. Others that no longer do stay listed. */
typedef struct gomoku_spot_list {
    int count;
    gomoku_zone members;
    uint16_t spots[GOMOKU_MAX_POINTS];
} gomoku_spot_list;

typedef struct gomoku_field {
    gomoku_lines lines;
    uint64_t hash; /* of the stones and the side to move */
    int turn;
    gomoku_blocks blocks;                 /* what the side to move must block */
    gomoku_spot_list fours[2], threes[2]; /* by colour less one */
    gomoku_zone barred;                   /* the moves that may not be played in one position */
    uint64_t barred_hash;                 /* of that position */
} gomoku_field;

/* What it takes to undo a move. */
typedef struct gomoku_field_step {
    gomoku_blocks blocks;
    uint16_t spot, four_count, three_count;
} gomoku_field_step;

/* Returns a spot on which `turn` wins at once, or GOMOKU_NO_SPOT. Only then may moves be played. */
int gomoku_field_load(gomoku_field *field, const gomoku_board *board, int turn);

/* Plays a spot that does not win, or GOMOKU_PASS_SPOT. It must block any four that stands. */
gomoku_field_step gomoku_field_play(gomoku_field *field, int spot);

void gomoku_field_undo(gomoku_field *field, const gomoku_field_step *step);

static inline bool gomoku_field_is_forced(const gomoku_field *field) {
    return field->blocks.five != GOMOKU_NO_SPOT;
}

static inline bool gomoku_field_bars(const gomoku_field *field, int spot) {
    return field->hash == field->barred_hash && spot < GOMOKU_NO_SPOT &&
           gomoku_zone_has(&field->barred, spot);
}

/* What a move of this colour changes in the hash. */
static inline uint64_t gomoku_move_key(int spot, int colour) {
    return (spot == GOMOKU_PASS_SPOT ? 0 : gomoku_stone_key(spot, colour)) ^ GOMOKU_TURN_KEY;
}

#endif
