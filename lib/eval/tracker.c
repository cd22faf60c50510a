#include "eval/tracker.h"

#include <string.h>

void gomoku_tracker_init(gomoku_tracker *tracker, const gomoku_feature_row *rows,
                         const int16_t *bias) {
    tracker->rows = rows;
    tracker->bias = bias;
    tracker->rules = (gomoku_rules){-1, 0, 0, 0};
}

bool gomoku_tracker_adopt_rules(gomoku_tracker *tracker, const gomoku_position *position) {
    const gomoku_rules *rules = &position->rules;
    if (gomoku_rules_equal(&tracker->rules, rules))
        return false;
    for (int side = 0; side < 2 && rules->rule != tracker->rules.rule; side++)
        gomoku_feature_map_build(tracker->maps[side], &position->tables, rules->rule,
                                 GOMOKU_BLACK + side, NULL);
    tracker->rules = *rules;
    memset(tracker->lines, 0, sizeof tracker->lines);
    return true;
}

static inline void find_features(const gomoku_tracker *tracker, const gomoku_position *position,
                                 uint64_t line, uint16_t features[2]) {
    uint32_t indices = gomoku_line_indices(&position->tables, line);
    features[0] = tracker->maps[0][indices & 0xffff];
    features[1] = tracker->maps[1][indices >> 16];
}

gomoku_sums gomoku_tracker_sum_cell(gomoku_tracker *tracker, const gomoku_position *position,
                                    int cell) {
    gomoku_sums sums = {{0}};
    for (int view = 0; tracker->bias && view < 2; view++)
        memcpy(sums.channels + view * GOMOKU_VIEW, tracker->bias, sizeof sums / 2);
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        uint64_t window = gomoku_lines_window(position, tracker->lines[direction], cell, direction);
        uint16_t *features = tracker->features[cell * GOMOKU_DIRECTIONS + direction];
        find_features(tracker, position, gomoku_window_line(window, 0), features);
        for (int view = 0; view < 2; view++)
            for (int index = 0; index < GOMOKU_VIEW; index++) {
                int16_t *sum = &sums.channels[view * GOMOKU_VIEW + index];
                *sum = (int16_t)(*sum + tracker->rows[features[0]][view][index] +
                                 tracker->rows[features[1]][!view][index]);
            }
    }
    return sums;
}

void gomoku_find_awake_rows(const gomoku_position *position, uint32_t awake[GOMOKU_MAX_SIZE]) {
    /* The lowest bit of the mask stands for five points back. */
    int reach = GOMOKU_REACH - !(position->reach_mask & 1), height = position->rules.height;
    memset(awake, 0, GOMOKU_MAX_SIZE * sizeof *awake);
    for (int y = 0; y < height; y++) {
        uint32_t stones = position->stone_rows[y];
        for (int steps = 1; stones && steps <= reach; steps++) {
            uint32_t aside = stones << steps | stones >> steps;
            awake[y] |= aside;
            if (y >= steps)
                awake[y - steps] |= stones | aside;
            if (y + steps < height)
                awake[y + steps] |= stones | aside;
        }
    }
}

/* Gives the next slots to the empty cells that are awake, or to those that are not. */
static int fill_slots(gomoku_tracker *tracker, const gomoku_position *position,
                      const uint32_t *awake, bool sleeping, int slot) {
    for (int y = 0; y < position->rules.height; y++)
        for (uint32_t row = position->empty_rows[y] & (sleeping ? ~awake[y] : awake[y]); row;
             row &= row - 1) {
            int cell = y * GOMOKU_MAX_SIZE + gomoku_lowest_bit(row);
            gomoku_sums sums = gomoku_tracker_sum_cell(tracker, position, cell);
            for (int channel = 0; sleeping && channel < GOMOKU_CHANNELS; channel++)
                sums.channels[channel] = (int16_t)(sums.channels[channel] - GOMOKU_SLEEP);
            tracker->slot_of[cell] = (uint16_t)slot;
            tracker->slots[slot++] = sums;
        }
    return slot;
}

void gomoku_tracker_rebuild(gomoku_tracker *tracker, const gomoku_position *position) {
    tracker->ply_count = tracker->first_ply = position->ply_count;
    for (int ply = 0; ply < position->ply_count; ply++)
        tracker->frames[ply + 1].cell = position->plies[ply].cell;
    memcpy(tracker->lines, position->lines, sizeof tracker->lines);
    uint32_t awake[GOMOKU_MAX_SIZE];
    memset(awake, 0xff, sizeof awake);
    if (tracker->bias)
        gomoku_find_awake_rows(position, awake);
    tracker->sleeper_count = fill_slots(tracker, position, awake, true, 0);
    tracker->frames[position->ply_count].slots_used =
        fill_slots(tracker, position, awake, false, tracker->sleeper_count);
}

static inline void toggle_lines(gomoku_tracker *tracker, int cell, int stone) {
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
        gomoku_lines_toggle(tracker->lines[direction], cell, direction, stone);
}

static GOMOKU_ALWAYS_INLINE int list_changes(gomoku_tracker *tracker,
                                             const gomoku_position *position, int cell, int stone,
                                             int direction, int slot) {
    uint64_t before = gomoku_lines_window(position, tracker->lines[direction], cell, direction);
    uint64_t after = before | gomoku_window_stone(0, stone);
    int sleeper_count = tracker->sleeper_count;
    for (uint32_t gaps = gomoku_window_gaps(position, before); gaps; gaps &= gaps - 1) {
        int offset = gomoku_gap_offset(gaps),
            neighbour = cell + offset * gomoku_cell_step(direction);
        int line = neighbour * GOMOKU_DIRECTIONS + direction;
        uint16_t old_slot = tracker->slot_of[neighbour];
        /* Both sides' features move as one word. */
        uint16_t features[2];
        uint32_t old_features, new_features;
        find_features(tracker, position, gomoku_window_line(after, offset), features);
        memcpy(&old_features, tracker->features[line], sizeof features);
        memcpy(&new_features, features, sizeof features);
        int differs = (old_features != new_features) | (old_slot < sleeper_count);
        gomoku_line_change *change = &tracker->changes[slot];
        change->line = (uint16_t)line;
        change->old_slot = old_slot;
        memcpy(change->old_features, &old_features, sizeof features);
        memcpy(change->new_features, &new_features, sizeof features);
        memcpy(tracker->features[line], &new_features, sizeof features);
        tracker->slot_of[neighbour] = (uint16_t)(old_slot + differs * (slot - old_slot));
        slot += differs;
    }
    return slot;
}

/* Returns false if the slots have run out. */
static bool advance(gomoku_tracker *tracker, const gomoku_position *position, int cell, int stone) {
    int end = tracker->frames[tracker->ply_count].slots_used;
    if (end + GOMOKU_CELLS_IN_REACH > GOMOKU_TRACKER_SLOTS)
        return false;
    if (cell != GOMOKU_MOVE_PASS) {
        end = list_changes(tracker, position, cell, stone, GOMOKU_DIRECTION_ROW, end);
        end = list_changes(tracker, position, cell, stone, GOMOKU_DIRECTION_COLUMN, end);
        end = list_changes(tracker, position, cell, stone, GOMOKU_DIRECTION_FALLING, end);
        end = list_changes(tracker, position, cell, stone, GOMOKU_DIRECTION_RISING, end);
        toggle_lines(tracker, cell, stone);
    }
    tracker->frames[++tracker->ply_count] =
        (gomoku_tracker_frame){end, (gomoku_cell)cell, (uint8_t)stone};
    return true;
}

static void retreat(gomoku_tracker *tracker) {
    const gomoku_tracker_frame *frame = &tracker->frames[tracker->ply_count--];
    if (frame->cell != GOMOKU_MOVE_PASS)
        toggle_lines(tracker, frame->cell, frame->stone);
    for (int slot = frame[-1].slots_used; slot < frame->slots_used; slot++) {
        const gomoku_line_change *change = &tracker->changes[slot];
        tracker->slot_of[change->line / GOMOKU_DIRECTIONS] = change->old_slot;
        memcpy(tracker->features[change->line], change->old_features, sizeof change->old_features);
    }
}

bool gomoku_tracker_follow(gomoku_tracker *tracker, const gomoku_position *position,
                           const gomoku_follower *follower, void *network) {
    int shared = 0, most = gomoku_min(tracker->ply_count, position->ply_count);
    while (shared < most && tracker->frames[shared + 1].cell == position->plies[shared].cell)
        shared++;
    if (shared == tracker->ply_count && shared == position->ply_count)
        return false;
    bool follows = shared >= tracker->first_ply;
    while (follows && tracker->ply_count > shared) {
        if (follower->before_retreat)
            follower->before_retreat(network);
        retreat(tracker);
    }
    for (int ply = shared; follows && ply < position->ply_count; ply++) {
        bool movers = (position->ply_count - ply) % 2 == 0;
        follows = advance(tracker, position, position->plies[ply].cell,
                          movers ? position->turn : gomoku_opponent(position->turn)) &&
                  follower->after_advance(network);
    }
    if (!follows) {
        gomoku_tracker_rebuild(tracker, position);
        follower->after_rebuild(network, position);
    }
    return true;
}
