/* What a level fails to see: a three, or one line of a fork, of either colour. */
#include "engine/level.h"

#include "movegen/movegen.h"

#include <stdlib.h>

enum {
    PERCENT = 100,
    /* How much more often a line is overlooked, in percent. */
    DIAGONAL_EXTRA = 50,
    DISTANT_EXTRA = 40, /* for each of the last two moves that is far from it */
    NEAR_DISTANCE = 3,
};

/* A line on which a stone at `cell` would make a threat. */
typedef struct threat_line {
    int colour, cell, direction;
} threat_line;

static int count_distant_moves(const gomoku_board *board, int cell) {
    int count = 0;
    for (int step = gomoku_max(board->last_step - 1, 1); step <= board->last_step; step++) {
        int played = gomoku_cell_of(&board->rules, board->steps[step].point);
        count += abs(gomoku_cell_x(played) - gomoku_cell_x(cell)) > NEAR_DISTANCE ||
                 abs(gomoku_cell_y(played) - gomoku_cell_y(cell)) > NEAR_DISTANCE;
    }
    return count;
}

/* The draw is the same for all cells of a line, so that each line gets one chance. */
static bool is_overlooked(const gomoku_board *board, const threat_line *line, int percent,
                          uint64_t key) {
    int extra = (line->direction >= GOMOKU_DIRECTION_FALLING ? DIAGONAL_EXTRA : 0) +
                DISTANT_EXTRA * count_distant_moves(board, line->cell);
    int number = gomoku_line_number(line->cell, line->direction);
    key ^= gomoku_stone_key(number * GOMOKU_DIRECTIONS + line->direction, line->colour);
    return gomoku_random_below(&key, PERCENT * PERCENT) < percent * (PERCENT + extra);
}

/* Looks for an overlooked line of a colour: among its threes or, if it has none, its forks. */
static bool find_overlooked(const gomoku_level *level, uint64_t key,
                            const gomoku_position *position, const gomoku_board *board,
                            threat_line *line) {
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    const gomoku_cell_set *groups = gomoku_position_group(position, line->colour, 0);
    int count = gomoku_cell_set_list(&groups[GOMOKU_THREAT_OPEN_FOUR], cells);
    int percent = level->threes_overlooked, least_shape = GOMOKU_SHAPE_FOUR;
    if (count == 0) {
        count = gomoku_cell_set_list(&groups[GOMOKU_THREAT_FOUR_THREE], cells);
        count += gomoku_cell_set_list(&groups[GOMOKU_THREAT_DOUBLE_THREE], cells + count);
        percent = level->forks_overlooked;
        least_shape = GOMOKU_SHAPE_SPLIT_THREE;
    }
    for (int index = 0; index < count; index++)
        for (line->direction = 0; line->direction < GOMOKU_DIRECTIONS; line->direction++) {
            line->cell = cells[index];
            int shape = gomoku_position_shape(position, line->cell, line->colour, line->direction);
            if (shape >= least_shape && is_overlooked(board, line, percent, key))
                return true;
        }
    return false;
}

/* Goes from the line's cell one way, 1 or -1, as far as a winning line could reach. */
static void hide_half(const threat_line *line, int way, gomoku_board *board, uint32_t *rows) {
    for (int steps = 0; steps <= board->rules.line_length; steps++) {
        int x = gomoku_cell_x(line->cell) + way * steps * gomoku_step_x(line->direction);
        int y = gomoku_cell_y(line->cell) + way * steps * gomoku_step_y(line->direction);
        int32_t point = gomoku_board_point(board, x, y);
        if (point < 0 || board->stones[point] == gomoku_opponent(line->colour))
            return;
        rows[y] &= ~(UINT32_C(1) << x);
        if (board->stones[point] == line->colour)
            gomoku_board_set_stone(board, point, GOMOKU_DEAD);
    }
}

bool gomoku_level_overlook(const gomoku_level *level, uint64_t key, const gomoku_position *position,
                           gomoku_board *board, uint32_t *rows) {
    threat_line lines[2];
    int count = 0;
    for (int colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++) {
        lines[count].colour = colour;
        count += find_overlooked(level, key, position, board, &lines[count]);
    }
    for (int index = 0; index < count; index++) {
        hide_half(&lines[index], 1, board, rows);
        hide_half(&lines[index], -1, board, rows);
    }
    return count > 0;
}
