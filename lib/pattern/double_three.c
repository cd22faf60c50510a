/* Renju's recursive double-three rule, read from the shape tables for speed. */
#include "pattern/position.h"

#include <stdlib.h>

/* A black stone that the check supposes. They chain up the stack, so the position stays const. */
typedef struct trial {
    int cell;
    const struct trial *earlier;
} trial;

static uint64_t window_with(const gomoku_position *position, const trial *trials, int cell,
                            int direction) {
    uint64_t window = gomoku_position_window(position, cell, direction);
    for (; trials; trials = trials->earlier) {
        int offset =
            gomoku_line_place(trials->cell, direction) - gomoku_line_place(cell, direction);
        if (gomoku_line_number(trials->cell, direction) == gomoku_line_number(cell, direction) &&
            abs(offset) <= GOMOKU_REACH)
            window |= gomoku_window_stone(offset, GOMOKU_BLACK);
    }
    return window;
}

static int black_shape(const gomoku_position *position, uint64_t window) {
    return gomoku_line_shape(&position->tables, gomoku_window_line(window, 0), GOMOKU_BLACK);
}

static bool is_quiet_and_legal(const gomoku_position *position, const trial *earlier, int cell,
                               int *inquiries_left);

static bool can_become_straight_four(const gomoku_position *position, const trial *placed,
                                     int direction, uint64_t window, int *inquiries_left) {
    for (uint32_t gaps = gomoku_window_gaps(position, window); gaps; gaps &= gaps - 1) {
        int offset = gomoku_gap_offset(gaps);
        uint64_t grown = window | gomoku_window_stone(offset, GOMOKU_BLACK);
        if (black_shape(position, grown) == GOMOKU_SHAPE_OPEN_FOUR &&
            is_quiet_and_legal(position, placed,
                               placed->cell + offset * gomoku_cell_step(direction), inquiries_left))
            return true;
    }
    return false;
}

/* For a cell whose shapes hold `possible` threes, which is at least two. */
static bool has_double_three(const gomoku_position *position, const trial *earlier, int cell,
                             int possible, int *inquiries_left) {
    if (--*inquiries_left < 0)
        return true;
    trial placed = {cell, earlier};
    int real = 0;
    for (int direction = 0; real < 2 && real + possible > 1; direction++) {
        uint64_t window = window_with(position, earlier, cell, direction);
        if (gomoku_shape_is_open_three(black_shape(position, window))) {
            possible--;
            real += can_become_straight_four(position, &placed, direction, window, inquiries_left);
        }
    }
    return real > 1;
}

/* Whether a black stone there makes neither a five nor a foul. */
static bool is_quiet_and_legal(const gomoku_position *position, const trial *earlier, int cell,
                               int *inquiries_left) {
    uint64_t sum = 0;
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        int shape = black_shape(position, window_with(position, earlier, cell, direction));
        sum += position->tables.pair_sums[shape];
    }
    int tally = gomoku_sum_tally(sum, 0), threes = tally % GOMOKU_TALLY_FOUR;
    return position->tables.threats[0][tally] < GOMOKU_THREAT_FIVE &&
           (threes < 2 || !has_double_three(position, earlier, cell, threes, inquiries_left));
}

bool gomoku_position_has_double_three(const gomoku_position *position, int cell) {
    int threes = gomoku_sum_tally(position->cells[cell].sum, 0) % GOMOKU_TALLY_FOUR;
    int inquiries_left = GOMOKU_FOUL_INQUIRIES;
    return has_double_three(position, NULL, cell, threes, &inquiries_left);
}
