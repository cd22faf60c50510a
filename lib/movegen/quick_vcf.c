#include "movegen/quick_vcf.h"

#include "movegen/movegen.h"

#include <stdlib.h>

enum { MOST_FOURS_TRIED = 32, MOST_BLOCKS = 4 };

static int attack(gomoku_position *position, gomoku_quick_vcf *vcf, int fours_left, int last);

/* The line on which two cells lie close enough to share a five, or -1. */
static int shared_direction(int cell, int other) {
    int across = gomoku_cell_x(cell) - gomoku_cell_x(other);
    int down = gomoku_cell_y(cell) - gomoku_cell_y(other);
    if (abs(across) >= GOMOKU_REACH || abs(down) >= GOMOKU_REACH)
        return -1;
    return down == 0 ? 0 : across == 0 ? 1 : across == down ? 2 : across == -down ? 3 : -1;
}

/* Whether a four makes use of the attacker's last stone. */
static bool follows(const gomoku_position *position, int cell, int last) {
    int direction = shared_direction(cell, last);
    return direction >= 0 &&
           gomoku_position_shape(position, cell, position->turn, direction) >= GOMOKU_SHAPE_THREE;
}

/* Whether a four makes another one possible, or strengthens one. */
static bool leads_on(const gomoku_position *position, int cell, const gomoku_cell *fours,
                     int count) {
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        int shape = gomoku_position_shape(position, cell, position->turn, direction);
        if (shape >= GOMOKU_SHAPE_THREE && shape < GOMOKU_SHAPE_FOUR)
            return true;
    }
    for (int index = 0; index < count; index++) {
        int direction = shared_direction(cell, fours[index]);
        int shape = direction < 0
                        ? GOMOKU_SHAPE_NONE
                        : gomoku_position_shape(position, cell, position->turn, direction);
        if (fours[index] != cell && shape >= GOMOKU_SHAPE_TWO && shape < GOMOKU_SHAPE_THREE)
            return true;
    }
    return false;
}

static bool defender_may_foul(const gomoku_position *position) {
    return gomoku_rules_have_fouls(&position->rules, gomoku_opponent(position->turn)) &&
           gomoku_position_count(position, GOMOKU_BLACK, GOMOKU_THREAT_FORBIDDEN) +
                   gomoku_position_count(position, GOMOKU_BLACK, GOMOKU_THREAT_DOUBLE_THREE) >
               0;
}

/* Kept out of the recursion, whose frames would otherwise each hold the full list. */
static GOMOKU_NEVER_INLINE int list_useful_fours(const gomoku_position *position, int last,
                                                 gomoku_cell *useful) {
    gomoku_cell fours[GOMOKU_MAX_POINTS];
    int count = gomoku_movegen_fours(position, fours), kept = 0;
    bool any_four_may_win = defender_may_foul(position);
    for (int index = 0; index < count && kept < MOST_FOURS_TRIED; index++) {
        int cell = fours[index];
        if (gomoku_position_threat(position, cell, position->turn) > GOMOKU_THREAT_FOUR ||
            ((last == GOMOKU_MOVE_NONE || follows(position, cell, last)) &&
             (any_four_may_win || leads_on(position, cell, fours, count))))
            useful[kept++] = (gomoku_cell)cell;
    }
    return kept;
}

static int list_blocks_that_are_fours(const gomoku_position *position, gomoku_cell *cells) {
    int count = gomoku_movegen_blocks(position, cells), kept = 0;
    for (int index = 0; index < count; index++)
        if (gomoku_position_threat(position, cells[index], position->turn) >= GOMOKU_THREAT_FOUR)
            cells[kept++] = cells[index];
    return kept;
}

/* Plays a four, and returns the length of the win against the best block, or 0. */
static int try_four(gomoku_position *position, gomoku_quick_vcf *vcf, int fours_left, int cell) {
    gomoku_cell blocks[MOST_BLOCKS];
    gomoku_position_play(position, cell);
    vcf->budget--;
    int count =
        gomoku_movegen_keep_legal(position, blocks, gomoku_movegen_blocks(position, blocks));
    int longest = count == 0 || fours_left > 0;
    for (int index = 0; index < count && longest > 0; index++) {
        gomoku_position_play(position, blocks[index]);
        vcf->budget--;
        int length = attack(position, vcf, fours_left - 1, cell);
        longest = length > 0 ? gomoku_max(longest, length) : 0;
        gomoku_position_undo(position);
    }
    gomoku_position_undo(position);
    return longest > 0 ? longest + 2 : 0;
}

static int attack(gomoku_position *position, gomoku_quick_vcf *vcf, int fours_left, int last) {
    gomoku_cell cells[MOST_FOURS_TRIED];
    int count = 0;
    if (gomoku_position_count(position, gomoku_opponent(position->turn), GOMOKU_THREAT_FIVE) > 0) {
        count = list_blocks_that_are_fours(position, cells);
    } else {
        vcf->first_cell = gomoku_movegen_find_open_four(position, position->turn);
        if (vcf->first_cell != GOMOKU_MOVE_NONE)
            return 3;
        if (fours_left > 0)
            count = list_useful_fours(position, last, cells);
    }
    count = gomoku_movegen_keep_legal(position, cells, count);
    for (int index = 0; index < count && vcf->budget > 0; index++) {
        int length = try_four(position, vcf, fours_left, cells[index]);
        if (length > 0) {
            vcf->first_cell = cells[index];
            if (vcf->on_win)
                vcf->on_win(vcf->context, cells[index], length);
            return length;
        }
    }
    return 0;
}

int gomoku_quick_vcf_search(gomoku_position *position, gomoku_quick_vcf *vcf) {
    const gomoku_cell_set *fives =
        gomoku_position_group(position, position->turn, GOMOKU_THREAT_FIVE);
    if (fives->count == 0)
        return attack(position, vcf, vcf->most_fours, GOMOKU_MOVE_NONE);
    vcf->first_cell = gomoku_cell_set_first(fives);
    return 1;
}
