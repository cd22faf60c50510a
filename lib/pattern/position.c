#include "pattern/position.h"

#include <string.h>

void gomoku_position_init(gomoku_position *position, gomoku_cell_state *log) {
    position->log = log;
    position->rules = (gomoku_rules){0, 0, 0, 0};
}

/* Moves a cell from the groups that it stood in to those of its state. */
static inline void regroup(gomoku_position *position, gomoku_standing before) {
    for (int side = 0; side < 2; side++) {
        int threat = position->cells[before.cell].standing.threats[side];
        if (threat != before.threats[side]) {
            gomoku_cell_set_remove(&position->groups[side][before.threats[side]], before.cell);
            gomoku_cell_set_add(&position->groups[side][threat], before.cell);
        }
    }
}

static inline void find_threats(const gomoku_position *position, gomoku_cell_state *state) {
    for (int side = 0; side < 2; side++)
        state->standing.threats[side] =
            position->tables.threats[side][gomoku_sum_tally(state->sum, side)];
}

/* What a play has gathered so far. Nothing branches on it until the end. */
typedef struct update {
    gomoku_cell_state *log;
    gomoku_cell_state **unsettled; /* the end of a list of cells whose tallies changed */
    uint64_t total;
} update;

static GOMOKU_ALWAYS_INLINE void update_line(gomoku_position *position, int cell, int direction,
                                             update *so_far) {
    const gomoku_shape_tables *tables = &position->tables;
    uint64_t window = gomoku_position_window(position, cell, direction);
    ptrdiff_t step = gomoku_cell_step(direction), first = cell - GOMOKU_REACH * step;
    for (uint32_t gaps = gomoku_window_gaps(position, window); gaps; gaps &= gaps - 1) {
        ptrdiff_t bit = gomoku_lowest_bit(gaps);
        gomoku_cell_state *state = &position->cells[first + (bit >> 1) * step];
        *so_far->log++ = *state;
        size_t pair = (size_t)gomoku_line_pair(tables, window >> bit);
        uint64_t before = state->sum;
        uint64_t gain = tables->pair_sums[pair] - tables->pair_sums[state->pairs[direction]];
        state->sum = before + gain;
        state->pairs[direction] = (uint8_t)pair;
        so_far->total += gain;
        *so_far->unsettled = state;
        so_far->unsettled += (before ^ (before + gain)) >> GOMOKU_TALLY_SHIFT != 0;
    }
}

/* Puts a stone on the lines and rows, or takes it off. */
static GOMOKU_ALWAYS_INLINE void toggle_stone(gomoku_position *position, int cell, int stone) {
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        gomoku_lines_toggle(position->lines[direction], cell, direction, stone);
    uint32_t bit = UINT32_C(1) << gomoku_cell_x(cell);
    position->empty_rows[gomoku_cell_y(cell)] ^= bit;
    position->stone_rows[gomoku_cell_y(cell)] ^= stone == GOMOKU_DEAD ? 0 : bit;
    position->hash ^= gomoku_stone_key(cell, stone);
}

static inline void enlist(gomoku_position *position, int cell) {
    for (int side = 0; side < 2; side++)
        gomoku_cell_set_add(&position->groups[side][position->cells[cell].standing.threats[side]],
                            cell);
    position->empty_count++;
}

static inline void delist(gomoku_position *position, int cell) {
    for (int side = 0; side < 2; side++)
        gomoku_cell_set_remove(
            &position->groups[side][position->cells[cell].standing.threats[side]], cell);
    position->empty_count--;
}

static inline void change_turn(gomoku_position *position) {
    position->turn = gomoku_opponent(position->turn);
    position->hash ^= GOMOKU_TURN_KEY;
}

static inline void begin_ply(gomoku_position *position, int cell) {
    position->plies[position->ply_count++] =
        (gomoku_ply){position->total, (gomoku_cell)cell, (uint16_t)position->log_count};
    change_turn(position);
}

void gomoku_position_play(gomoku_position *position, int cell) {
    toggle_stone(position, cell, position->turn);
    delist(position, cell);
    begin_ply(position, cell);
    gomoku_cell_state *unsettled[GOMOKU_CELLS_IN_REACH];
    update so_far = {position->log + position->log_count, unsettled,
                     position->total - position->cells[cell].sum};
    update_line(position, cell, GOMOKU_DIRECTION_ROW, &so_far);
    update_line(position, cell, GOMOKU_DIRECTION_COLUMN, &so_far);
    update_line(position, cell, GOMOKU_DIRECTION_FALLING, &so_far);
    update_line(position, cell, GOMOKU_DIRECTION_RISING, &so_far);
    position->log_count = (int)(so_far.log - position->log);
    position->total = so_far.total;
    for (gomoku_cell_state **state = unsettled; state < so_far.unsettled; state++) {
        gomoku_standing before = (*state)->standing;
        find_threats(position, *state);
        regroup(position, before);
    }
}

void gomoku_position_pass(gomoku_position *position) {
    begin_ply(position, GOMOKU_MOVE_PASS);
}

void gomoku_position_undo(gomoku_position *position) {
    gomoku_ply ply = position->plies[--position->ply_count];
    change_turn(position);
    if (ply.cell == GOMOKU_MOVE_PASS)
        return;
    gomoku_standing moved[GOMOKU_CELLS_IN_REACH], *moved_end = moved;
    const gomoku_cell_state *end = position->log + position->log_count;
    for (const gomoku_cell_state *saved = position->log + ply.log_start; saved < end; saved++) {
        gomoku_cell_state *state = &position->cells[saved->standing.cell];
        *moved_end = state->standing;
        moved_end += memcmp(&state->standing, &saved->standing, sizeof saved->standing) != 0;
        *state = *saved;
    }
    for (const gomoku_standing *before = moved; before < moved_end; before++)
        regroup(position, *before);
    position->log_count = ply.log_start;
    position->total = ply.total;
    enlist(position, ply.cell);
    toggle_stone(position, ply.cell, position->turn);
}

static int count_room(const gomoku_rules *rules, int cell, int step_x, int step_y) {
    int room = 2 * GOMOKU_REACH, x = gomoku_cell_x(cell), y = gomoku_cell_y(cell);
    if (step_x)
        room = gomoku_min(room, step_x < 0 ? x : rules->width - 1 - x);
    if (step_y)
        room = gomoku_min(room, step_y < 0 ? y : rules->height - 1 - y);
    return room;
}

static void adopt_rules(gomoku_position *position, const gomoku_rules *rules) {
    if (gomoku_rules_equal(rules, &position->rules))
        return;
    if (rules->rule != position->rules.rule || rules->line_length != position->rules.line_length)
        gomoku_shape_tables_build(&position->tables, rules);
    position->rules = *rules;

    /* Only freestyle does not care what lies past the ends of a line. */
    int reach = rules->line_length - (rules->rule == GOMOKU_RULE_FREESTYLE);
    position->reach_mask = 0;
    for (int offset = -reach; offset <= reach; offset++)
        position->reach_mask |= (uint64_t)(offset != 0) << 2 * (offset + GOMOKU_REACH);

    for (int point = 0; point < rules->width * rules->height; point++)
        for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
            int cell = gomoku_cell_of(rules, point);
            int x = gomoku_step_x(direction), y = gomoku_step_y(direction);
            position->room[cell][direction] =
                (uint8_t)(count_room(rules, cell, -x, -y) | count_room(rules, cell, x, y) << 4);
        }
}

static void compute_cell(gomoku_position *position, int cell) {
    gomoku_cell_state state = {.standing.cell = (gomoku_cell)cell};
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        uint64_t window = gomoku_position_window(position, cell, direction);
        int pair = gomoku_line_pair(&position->tables, gomoku_window_line(window, 0));
        state.pairs[direction] = (uint8_t)pair;
        state.sum += position->tables.pair_sums[pair];
    }
    find_threats(position, &state);
    position->cells[cell] = state;
    position->total += state.sum;
}

void gomoku_position_load(gomoku_position *position, const gomoku_board *board) {
    const gomoku_rules *rules = &board->rules;
    adopt_rules(position, rules);
    position->hash = gomoku_rules_key(rules) ^ (board->turn == GOMOKU_WHITE ? GOMOKU_TURN_KEY : 0);
    position->turn = board->turn;
    position->empty_count = position->ply_count = position->log_count = 0;
    position->total = 0;
    memset(position->empty_rows, 0, sizeof position->empty_rows);
    memset(position->stone_rows, 0, sizeof position->stone_rows);
    memset(position->groups, 0, sizeof position->groups);
    memset(position->lines, 0, sizeof position->lines);
    memset(position->cells, 0, (size_t)rules->height * GOMOKU_MAX_SIZE * sizeof *position->cells);

    const uint8_t *stone = board->stones;
    for (int y = 0; y < rules->height; y++) {
        position->empty_rows[y] = UINT32_MAX >> (GOMOKU_MAX_SIZE - rules->width);
        for (int x = 0; x < rules->width; x++, stone++)
            if (*stone != GOMOKU_EMPTY)
                toggle_stone(position, y * GOMOKU_MAX_SIZE + x, *stone);
    }
    for (int y = 0; y < rules->height; y++)
        for (uint32_t row = position->empty_rows[y]; row; row &= row - 1) {
            int cell = y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row);
            compute_cell(position, cell);
            enlist(position, cell);
        }
}
