/* The moves that a level thinks of: drawn from the policy, on the board as the level sees it. */
#include "engine/level.h"

#include "movegen/movegen.h"

#include <string.h>

enum {
    CLOSE = 2, /* the most points that a quiet move is from a stone */
    PERCENT = 100,
    PRIOR_PER_HALVING = GOMOKU_PRIOR_PER_LOGIT * 693 / 1000, /* times the logarithm of 2 */
    WEIGHT_BITS = 20, /* so that a board full of weights adds up to an int */
};

static void remove_cell(uint32_t *rows, int cell) {
    rows[gomoku_cell_y(cell)] &= ~(UINT32_C(1) << gomoku_cell_x(cell));
}

static void keep_close_to_stones(const gomoku_position *position, uint32_t *rows) {
    for (int y = 0; y < position->rules.height; y++) {
        uint32_t close = 0;
        for (int row = gomoku_max(y - CLOSE, 0); row <= y + CLOSE && row < GOMOKU_MAX_SIZE; row++)
            close |= position->stone_rows[row];
        for (int step = 0; step < CLOSE; step++)
            close |= close << 1 | close >> 1;
        rows[y] &= close;
    }
}

static void keep_legal(const gomoku_position *position, uint32_t *rows) {
    gomoku_cell cells[GOMOKU_MAX_SIZE];
    for (int y = 0; y < position->rules.height; y++)
        for (int count = gomoku_row_list(y, rows[y] & position->empty_rows[y], cells); count--;)
            if (gomoku_position_is_forbidden(position, cells[count], position->turn))
                remove_cell(rows, cells[count]);
}

/* Turns priors into their softmax, in integers: straight lines between the powers of two. */
static void weigh(int32_t *priors, int count, int temperature) {
    int best = INT32_MIN, halving = PRIOR_PER_HALVING * temperature / PERCENT;
    for (int index = 0; index < count; index++)
        best = gomoku_max(best, priors[index]);
    for (int index = 0; index < count; index++) {
        int gap = best - priors[index];
        int power = 1 << gomoku_max(WEIGHT_BITS - gap / halving, 0);
        priors[index] = power - power / 2 * (gap % halving) / halving;
    }
}

/* Draws an index in proportion to the weights, and takes it out of later draws. */
static int draw(int32_t *weights, int count, uint64_t *random) {
    int total = 0, index = 0;
    for (int each = 0; each < count; each++)
        total += weights[each];
    for (int left = gomoku_random_below(random, total); left >= weights[index]; index++)
        left -= weights[index];
    weights[index] = 0;
    return index;
}

void gomoku_level_choose_moves(const gomoku_level *level, uint64_t key, const gomoku_board *board,
                               gomoku_position *position, gomoku_evaluator *evaluator,
                               uint32_t *rows) {
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    gomoku_demand demand;
    gomoku_position_load(position, board);
    int found = gomoku_movegen_candidates(position, cells, &demand), count = 0;
    if (demand == GOMOKU_DEMAND_WIN || demand == GOMOKU_DEMAND_BLOCK)
        return;

    uint32_t thinkable[GOMOKU_MAX_SIZE];
    memcpy(thinkable, rows, sizeof thinkable);
    keep_legal(position, thinkable);
    gomoku_board seen = *board;
    bool overlooks = gomoku_level_overlook(level, key, position, &seen, thinkable);
    if (overlooks || demand == GOMOKU_DEMAND_NOTHING)
        keep_close_to_stones(position, thinkable);
    if (overlooks) {
        gomoku_position_load(position, &seen);
        found = gomoku_movegen_candidates(position, cells, &demand);
    }
    for (int index = 0; index < found; index++)
        if (gomoku_rows_have(thinkable, cells[index]))
            cells[count++] = cells[index];
    if (count == 0)
        return;

    int32_t weights[GOMOKU_MAX_POINTS];
    evaluator->load(evaluator, position);
    evaluator->priors(evaluator, position, cells, count, weights);
    weigh(weights, count, level->temperature);
    memset(rows, 0, sizeof thinkable);
    /* The search sees the real board, so given a choice it would make up for an oversight. */
    for (int left = overlooks ? 1 : gomoku_min(level->moves, count); left > 0; left--) {
        int cell = cells[draw(weights, count, &key)];
        rows[gomoku_cell_y(cell)] |= UINT32_C(1) << gomoku_cell_x(cell);
    }
}
