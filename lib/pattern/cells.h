/*
 * Cells, and sets of them. A cell is a point numbered as if the board were 32 wide, so that the
 * step along each direction is a constant.
 */
#ifndef GOMOKU_PATTERN_CELLS_H
#define GOMOKU_PATTERN_CELLS_H

#include "board/rules.h"
#include "platform/bits.h"

typedef int16_t gomoku_cell;

static inline int gomoku_cell_x(int cell) {
    return cell & (GOMOKU_MAX_SIZE - 1);
}

static inline int gomoku_cell_y(int cell) {
    return (int)((unsigned)cell / GOMOKU_MAX_SIZE);
}

static inline int gomoku_cell_step(int direction) {
    return gomoku_step_y(direction) * GOMOKU_MAX_SIZE + gomoku_step_x(direction);
}

/* Both conversions keep a pass and "no move" as they are. */
static inline int gomoku_cell_of(const gomoku_rules *rules, int32_t move) {
    return move < 0 ? move : move / rules->width * GOMOKU_MAX_SIZE + move % rules->width;
}

static inline int32_t gomoku_move_of(const gomoku_rules *rules, int cell) {
    return cell < 0 ? cell : gomoku_cell_y(cell) * rules->width + gomoku_cell_x(cell);
}

static inline bool gomoku_rows_have(const uint32_t *rows, int cell) {
    return rows[gomoku_cell_y(cell)] >> gomoku_cell_x(cell) & 1;
}

typedef struct gomoku_cell_set {
    uint32_t used_rows; /* a bit for each row that is not zero */
    int32_t count;
    uint32_t rows[GOMOKU_MAX_SIZE];
} gomoku_cell_set;

static inline void gomoku_cell_set_add(gomoku_cell_set *set, int cell) {
    set->rows[gomoku_cell_y(cell)] |= UINT32_C(1) << gomoku_cell_x(cell);
    set->used_rows |= UINT32_C(1) << gomoku_cell_y(cell);
    set->count++;
}

static inline void gomoku_cell_set_remove(gomoku_cell_set *set, int cell) {
    int y = gomoku_cell_y(cell);
    set->rows[y] ^= UINT32_C(1) << gomoku_cell_x(cell);
    set->used_rows ^= (uint32_t)(set->rows[y] == 0) << y;
    set->count--;
}

/* The set must not be empty. */
static inline int gomoku_cell_set_first(const gomoku_cell_set *set) {
    int y = gomoku_lowest_bit(set->used_rows);
    return y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(set->rows[y]);
}

/* Lists the cells of row y that have a bit set, and returns how many. */
static inline int gomoku_row_list(int y, uint32_t row, gomoku_cell *cells) {
    int count = 0;
    for (; row; row &= row - 1)
        cells[count++] = (gomoku_cell)(y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row));
    return count;
}

/* Lists the cells in rising order, and returns how many. */
static inline int gomoku_cell_set_list(const gomoku_cell_set *set, gomoku_cell *cells) {
    int count = 0;
    for (uint32_t rows = set->used_rows; rows; rows &= rows - 1) {
        int y = gomoku_lowest_bit(rows);
        count += gomoku_row_list(y, set->rows[y], cells + count);
    }
    return count;
}

#endif
