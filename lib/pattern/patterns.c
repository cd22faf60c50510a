#include "pattern/patterns.h"

#include "platform/exchange.h"
#include "platform/memory.h"

gomoku_status gomoku_patterns_create(const gomoku_board *board, const gomoku_allocator *allocator,
                                     gomoku_patterns **patterns) {
    gomoku_allocator chosen;
    if (!board || !patterns || gomoku_allocator_choose(allocator, &chosen) != GOMOKU_OK)
        return GOMOKU_ERROR_NULL;
    gomoku_patterns *made = gomoku_allocate(&chosen, sizeof *made);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    made->board.allocator = chosen;
    gomoku_position_init(&made->position, made->log);
    *patterns = made;
    return gomoku_patterns_load(made, board);
}

void gomoku_patterns_destroy(gomoku_patterns *patterns) {
    if (patterns)
        gomoku_release(&patterns->board.allocator, patterns, sizeof *patterns);
}

gomoku_status gomoku_patterns_load(gomoku_patterns *patterns, const gomoku_board *board) {
    if (!patterns || !board)
        return GOMOKU_ERROR_NULL;
    gomoku_position_load(&patterns->position, board);
    return gomoku_board_copy(&patterns->board, board);
}

gomoku_status gomoku_patterns_play(gomoku_patterns *patterns, int32_t move) {
    gomoku_status status = patterns ? gomoku_board_play(&patterns->board, move) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    if (move == GOMOKU_MOVE_PASS)
        gomoku_position_pass(&patterns->position);
    else
        gomoku_position_play(&patterns->position, gomoku_cell_of(&patterns->board.rules, move));
    return GOMOKU_OK;
}

gomoku_status gomoku_patterns_undo(gomoku_patterns *patterns) {
    if (!patterns)
        return GOMOKU_ERROR_NULL;
    if (patterns->position.ply_count == 0)
        return GOMOKU_ERROR_NOTHING_TO_UNDO;
    gomoku_position_undo(&patterns->position);
    return gomoku_board_undo(&patterns->board);
}

const gomoku_board *gomoku_patterns_board(const gomoku_patterns *patterns) {
    return patterns ? &patterns->board : NULL;
}

static gomoku_status find_cell(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                               const int32_t *answer, int *cell) {
    if (!patterns || !answer)
        return GOMOKU_ERROR_NULL;
    if (!gomoku_board_has_point(&patterns->board, point))
        return GOMOKU_ERROR_OUTSIDE;
    if (patterns->board.stones[point] != GOMOKU_EMPTY)
        return GOMOKU_ERROR_OCCUPIED;
    *cell = gomoku_cell_of(&patterns->board.rules, point);
    return gomoku_is_colour(colour) ? GOMOKU_OK : GOMOKU_ERROR_COLOUR;
}

gomoku_status gomoku_patterns_shape(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                    int32_t direction, int32_t *shape) {
    int cell;
    gomoku_status status = find_cell(patterns, point, colour, shape, &cell);
    if (status != GOMOKU_OK)
        return status;
    if (direction < 0 || direction >= GOMOKU_DIRECTIONS)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    *shape = gomoku_position_shape(&patterns->position, cell, colour, direction);
    return GOMOKU_OK;
}

gomoku_status gomoku_patterns_score(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                    int32_t *score) {
    int cell;
    gomoku_status status = find_cell(patterns, point, colour, score, &cell);
    if (status == GOMOKU_OK)
        *score = gomoku_position_score(&patterns->position, cell, colour);
    return status;
}

static int judged_threat(const gomoku_position *position, int cell, int colour) {
    return gomoku_position_is_forbidden(position, cell, colour)
               ? GOMOKU_THREAT_FORBIDDEN
               : gomoku_position_threat(position, cell, colour);
}

gomoku_status gomoku_patterns_threat(const gomoku_patterns *patterns, int32_t point, int32_t colour,
                                     int32_t *threat) {
    int cell;
    gomoku_status status = find_cell(patterns, point, colour, threat, &cell);
    if (status == GOMOKU_OK)
        *threat = judged_threat(&patterns->position, cell, colour);
    return status;
}

gomoku_status gomoku_patterns_threats(const gomoku_patterns *patterns, int32_t colour,
                                      int32_t threat, int32_t *points, size_t capacity,
                                      size_t *count) {
    if (!patterns)
        return GOMOKU_ERROR_NULL;
    if (!gomoku_is_colour(colour))
        return GOMOKU_ERROR_COLOUR;
    if (!gomoku_threat_name(threat))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    const gomoku_position *position = &patterns->position;
    int32_t found[GOMOKU_MAX_POINTS];
    size_t found_count = 0;
    for (int y = 0; y < position->rules.height; y++) {
        uint32_t row = gomoku_position_group(position, colour, threat)->rows[y];
        /* A double three waits in the group of its shapes until it is judged. */
        if (threat == GOMOKU_THREAT_FORBIDDEN)
            row = ~gomoku_position_group(position, colour, GOMOKU_THREAT_NONE)->rows[y];
        for (row &= position->empty_rows[y]; row; row &= row - 1) {
            int cell = y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row);
            if (judged_threat(position, cell, colour) == threat)
                found[found_count++] = gomoku_move_of(&position->rules, cell);
        }
    }
    return gomoku_buffer_fill(points, capacity, count, found, found_count, sizeof *points);
}

const char *gomoku_shape_name(int32_t shape) {
    static const char names[GOMOKU_SHAPES][12] = {
        "none",      "one",   "open one",    "two",        "split two",
        "open two",  "three", "split three", "open three", "four",
        "open four", "five",  "double four", "overline"};
    return shape >= 0 && shape < GOMOKU_SHAPES ? names[shape] : NULL;
}

const char *gomoku_threat_name(int32_t threat) {
    static const char names[GOMOKU_THREATS][13] = {
        "none", "three", "double three", "four", "four-three", "open four", "five", "forbidden"};
    return threat >= 0 && threat < GOMOKU_THREATS ? names[threat] : NULL;
}
