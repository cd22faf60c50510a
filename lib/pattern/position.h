/*
 * A position as search sees it: the shapes of every empty cell, for both colours.
 *
 * Playing a stone logs the empty cells in its reach, and looks up their new shapes. Undo copies
 * them back. An occupied cell keeps the shapes that it had when it was taken,
 * which are right again once that move is undone.
 *
 * Nothing here checks legality or notices the end of the game: the caller does.
 */
#ifndef GOMOKU_PATTERN_POSITION_H
#define GOMOKU_PATTERN_POSITION_H

#include "board/board.h"
#include "pattern/cells.h"
#include "pattern/shapes.h"

enum {
    GOMOKU_LINES = 2 * GOMOKU_MAX_SIZE,
    GOMOKU_CELLS_IN_REACH = GOMOKU_DIRECTIONS * 2 * GOMOKU_REACH,
};

/* A cell, and the group that it is in for each side. */
typedef struct gomoku_standing {
    gomoku_cell cell;
    uint8_t threats[2];
} gomoku_standing;

/* Sixteen bytes, so that one instruction saves or restores it. */
typedef struct gomoku_cell_state {
    uint64_t sum;
    uint8_t pairs[GOMOKU_DIRECTIONS];
    gomoku_standing standing;
} gomoku_cell_state;

/* The log for a whole game. Of two cells in reach of each other, only the first played logs. */
typedef gomoku_cell_state gomoku_game_log[GOMOKU_MAX_POINTS * GOMOKU_DIRECTIONS * GOMOKU_REACH];

typedef struct gomoku_ply {
    uint64_t total;   /* before the move */
    gomoku_cell cell; /* or GOMOKU_MOVE_PASS */
    uint16_t log_start;
} gomoku_ply;

typedef struct gomoku_position {
    gomoku_rules rules;
    uint64_t hash;
    uint64_t reach_mask; /* the low bit of each point, of eleven, whose shape a stone can change */
    int turn, empty_count;
    int ply_count, log_count; /* since the load */
    uint64_t total;           /* of the sums of all empty cells; only its scores mean anything */
    uint32_t empty_rows[GOMOKU_MAX_SIZE], stone_rows[GOMOKU_MAX_SIZE]; /* dead is in neither */
    /*
     * The empty cells by side and gomoku_threat. Black's double threes in renju are not judged
     * here: see gomoku_position_is_forbidden().
     */
    gomoku_cell_set groups[2][GOMOKU_THREATS];
    uint64_t lines[GOMOKU_DIRECTIONS][GOMOKU_LINES];
    gomoku_cell_state cells[GOMOKU_MAX_POINTS];
    /* The points between a cell and the edge, at most ten: before it, plus 16 times after it. */
    uint8_t room[GOMOKU_MAX_POINTS][GOMOKU_DIRECTIONS];
    gomoku_shape_tables tables;
    gomoku_ply plies[GOMOKU_MAX_MOVES];
    gomoku_cell_state *log;
} gomoku_position;

/* Call once, before the first load. The log needs GOMOKU_CELLS_IN_REACH for each move past a load.
 */
void gomoku_position_init(gomoku_position *position, gomoku_cell_state *log);

void gomoku_position_load(gomoku_position *position, const gomoku_board *board);

/* Plays the side to move on an empty cell. */
void gomoku_position_play(gomoku_position *position, int cell);

void gomoku_position_pass(gomoku_position *position);

/* Takes back a play or a pass. */
void gomoku_position_undo(gomoku_position *position);

/* The recursive check, for a cell where Black would make two threes in renju. */
bool gomoku_position_has_double_three(const gomoku_position *position, int cell);

/* The hash after gomoku_position_play(). */
static inline uint64_t gomoku_position_hash_after(const gomoku_position *position, int cell) {
    return position->hash ^ gomoku_stone_key(cell, position->turn) ^ GOMOKU_TURN_KEY;
}

static inline bool gomoku_position_is_empty(const gomoku_position *position, int cell) {
    return gomoku_rows_have(position->empty_rows, cell);
}

/* Whether nobody can still make a line, as on a full board. */
static inline bool gomoku_position_is_dead(const gomoku_position *position) {
    return (gomoku_sum_score(position->total, 0) | gomoku_sum_score(position->total, 1)) == 0;
}

static inline const gomoku_cell_set *gomoku_position_group(const gomoku_position *position,
                                                           int colour, int threat) {
    return &position->groups[gomoku_side(colour)][threat];
}

static inline int gomoku_position_count(const gomoku_position *position, int colour, int threat) {
    return gomoku_position_group(position, colour, threat)->count;
}

static inline int gomoku_position_threat(const gomoku_position *position, int cell, int colour) {
    return position->cells[cell].standing.threats[gomoku_side(colour)];
}

static inline int gomoku_position_shape(const gomoku_position *position, int cell, int colour,
                                        int direction) {
    return gomoku_pair_shape(position->cells[cell].pairs[direction], colour);
}

static inline int gomoku_position_score(const gomoku_position *position, int cell, int colour) {
    return gomoku_sum_score(position->cells[cell].sum, gomoku_side(colour));
}

/* Whether stones off this cell's own lines can decide if Black may play it. */
static inline bool gomoku_position_needs_judging(const gomoku_position *position, int cell,
                                                 int colour) {
    int tally = gomoku_sum_tally(position->cells[cell].sum, 0);
    return gomoku_rules_have_fouls(&position->rules, colour) && tally < GOMOKU_TALLY_FIVE &&
           tally % GOMOKU_TALLY_FOUR > 1;
}

static inline bool gomoku_position_is_forbidden(const gomoku_position *position, int cell,
                                                int colour) {
    return gomoku_rules_have_fouls(&position->rules, colour) &&
           (gomoku_position_threat(position, cell, colour) == GOMOKU_THREAT_FORBIDDEN ||
            (gomoku_position_needs_judging(position, cell, colour) &&
             gomoku_position_has_double_three(position, cell)));
}

/* Which line of a direction holds a cell. */
static inline int gomoku_line_number(int cell, int direction) {
    int x = gomoku_cell_x(cell), y = gomoku_cell_y(cell);
    return direction == 0 ? y : direction == 1 ? x : direction == 2 ? x - y + 31 : x + y;
}

/* Where a cell stands on that line. */
static inline int gomoku_line_place(int cell, int direction) {
    return direction == 1 ? gomoku_cell_y(cell) : gomoku_cell_x(cell);
}

/* Puts a stone on its line in one direction, or takes it off. */
static inline void gomoku_lines_toggle(uint64_t *lines, int cell, int direction, int stone) {
    lines[gomoku_line_number(cell, direction)] ^= (uint64_t)stone
                                                  << 2 * gomoku_line_place(cell, direction);
}

/*
 * A "window" is the 21 points of a line that are centred on a cell, in the low 42 bits. This reads
 * one from a set of lines, which need not be the position's own.
 */
static inline uint64_t gomoku_lines_window(const gomoku_position *position, const uint64_t *lines,
                                           int cell, int direction) {
    uint64_t line = lines[gomoku_line_number(cell, direction)];
    unsigned turn = (unsigned)(2 * (gomoku_line_place(cell, direction) - 2 * GOMOKU_REACH)) & 63;
    int room = position->room[cell][direction];
    /* What the rotation wraps around lies past an edge, and is painted over. */
    uint64_t edges = UINT64_C(0xfffff) >> 2 * (room & 15) | ~UINT64_C(0) << (22 + 2 * (room >> 4));
    return line >> turn | line << ((64 - turn) & 63) | edges;
}

static inline uint64_t gomoku_position_window(const gomoku_position *position, int cell,
                                              int direction) {
    return gomoku_lines_window(position, position->lines[direction], cell, direction);
}

/* The eleven points of a window that are centred `offset` steps from its cell. */
static inline uint64_t gomoku_window_line(uint64_t window, int offset) {
    return window >> 2 * (GOMOKU_REACH + offset);
}

/* A stone `offset` steps from the cell of a window, to be ORed into it. */
static inline uint64_t gomoku_window_stone(int offset, int stone) {
    return (uint64_t)stone << 2 * (2 * GOMOKU_REACH + offset);
}

/* The empty points in reach of a window's cell. Bit 2 * (offset + GOMOKU_REACH) stands for each. */
static inline uint32_t gomoku_window_gaps(const gomoku_position *position, uint64_t window) {
    return (uint32_t)(~(window | window >> 1) >> GOMOKU_HALF_BITS & position->reach_mask);
}

/* The offset of the first of those gaps. */
static inline int gomoku_gap_offset(uint32_t gaps) {
    return (gomoku_lowest_bit(gaps) >> 1) - GOMOKU_REACH;
}

#endif
