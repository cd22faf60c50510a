#include "threat/lines.h"

#include <string.h>

void gomoku_lines_init(gomoku_lines *lines) {
    memset(lines, 0, sizeof *lines);
    memset(lines->bit_of_offset, GOMOKU_OUT_OF_SIGHT, sizeof lines->bit_of_offset);
    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        int stride = gomoku_step_y(direction) * GOMOKU_SPOT_STRIDE + gomoku_step_x(direction);
        for (int steps = -GOMOKU_SIGHT_RADIUS; steps <= GOMOKU_SIGHT_RADIUS; steps++) {
            int bit = direction * GOMOKU_LANE_WIDTH + GOMOKU_SIGHT_RADIUS + steps;
            lines->offset_of_bit[bit] = (int16_t)(steps * stride);
            lines->bit_of_offset[GOMOKU_SPOTS + steps * stride] = (uint8_t)bit;
        }
    }
}

static uint64_t mask_if(bool condition) {
    return condition ? UINT64_MAX : 0;
}

void gomoku_lines_load(gomoku_lines *lines, const gomoku_board *board) {
    const gomoku_rules *rules = &board->rules;
    int length = rules->line_length;
    lines->rules = *rules;
    for (int colour = GOMOKU_BLACK; colour <= GOMOKU_WHITE; colour++)
        lines->overline_fails[colour - 1] =
            mask_if(!gomoku_rules_run_wins(rules, colour, length + 1, 0));
    lines->flanks_block = mask_if(!gomoku_rules_run_wins(rules, GOMOKU_BLACK, length, 2));
    lines->has_fourth_point = mask_if(length >= 4);
    lines->has_fifth_point = mask_if(length >= 5);
    lines->window_starts =
        GOMOKU_EACH_LANE(((1 << length) - 1) << (GOMOKU_SIGHT_RADIUS + 1 - length));

    memset(lines->stones, 0xff, sizeof lines->stones);
    for (int y = 0; y < rules->height; y++)
        for (int x = 0; x < rules->width; x++) {
            int stone = board->stones[y * rules->width + x];
            if (!(stone & GOMOKU_BLACK))
                gomoku_lines_flip(lines, y * GOMOKU_SPOT_STRIDE + x, GOMOKU_BLACK);
            if (!(stone & GOMOKU_WHITE))
                gomoku_lines_flip(lines, y * GOMOKU_SPOT_STRIDE + x, GOMOKU_WHITE);
        }
}

static bool stops_all(gomoku_lines *lines, int block, int colour, const uint16_t *fives,
                      int five_count) {
    bool stopped = true;
    gomoku_lines_flip(lines, block, gomoku_opponent(colour));
    for (int i = 0; i < five_count && stopped; i++)
        stopped = fives[i] == block || !gomoku_lines_look(lines, fives[i], colour).fives;
    gomoku_lines_flip(lines, block, gomoku_opponent(colour));
    return stopped;
}

gomoku_blocks gomoku_lines_block_fives(gomoku_lines *lines, int colour, const uint16_t *fives,
                                       int five_count) {
    gomoku_blocks blocks = GOMOKU_NO_FOUR;
    if (five_count == 0)
        return blocks;
    blocks.five = fives[0];
    if (stops_all(lines, fives[0], colour, fives, five_count))
        blocks.spots[blocks.count++] = fives[0];
    /* A flank stops a window only if the other flank is taken, so at most one can. */
    gomoku_sight sight = gomoku_lines_look(lines, fives[0], colour);
    uint64_t flanks = gomoku_sight_flanks(lines, &sight, sight.fives & (0 - sight.fives));
    if (flanks) {
        int flank = gomoku_lines_spot(lines, fives[0], flanks);
        if (stops_all(lines, flank, colour, fives, five_count))
            blocks.spots[blocks.count++] = (uint16_t)flank;
    }
    return blocks;
}

gomoku_blocks gomoku_lines_block_fours(gomoku_lines *lines, int spot, int colour,
                                       const gomoku_sight *sight) {
    uint16_t fives[2 * GOMOKU_DIRECTIONS];
    int count = 0;
    for (uint64_t gaps = gomoku_sight_gaps(lines, sight, sight->fours); gaps; gaps &= gaps - 1)
        fives[count++] = (uint16_t)gomoku_lines_spot(lines, spot, gaps);
    return gomoku_lines_block_fives(lines, colour, fives, count);
}

static bool is_foul(gomoku_lines *lines, int spot, gomoku_zone *reasons, int *inquiries_left);

/* Whether a legal move that wins nothing turns one of these open threes into a straight four. */
static bool is_real_three(gomoku_lines *lines, int spot, const gomoku_sight *sight, uint64_t threes,
                          gomoku_zone *reasons, int *inquiries_left) {
    uint64_t inner = threes << 1 | threes << 2 | threes << 3 | threes << 4;
    for (uint64_t gaps = inner & sight->empty; gaps; gaps &= gaps - 1) {
        int next = gomoku_lines_spot(lines, spot, gaps);
        if (!is_foul(lines, next, reasons, inquiries_left) &&
            !gomoku_lines_look(lines, next, GOMOKU_BLACK).fives)
            return true;
    }
    return false;
}

static bool is_foul(gomoku_lines *lines, int spot, gomoku_zone *reasons, int *inquiries_left) {
    gomoku_sight sight = gomoku_lines_look(lines, spot, GOMOKU_BLACK);
    if (reasons)
        gomoku_zone_add_bits(reasons, lines, spot, sight.empty);
    if (sight.fives)
        return false;
    if (gomoku_sight_has_overline(&sight) || gomoku_sight_has_double_four(&sight))
        return true;

    uint64_t threes = sight.threes & sight.threes >> 1;
    int possible = gomoku_lane_count(threes), real = 0;
    if (possible > 1 && --*inquiries_left < 0)
        return true;
    gomoku_lines_flip(lines, spot, GOMOKU_BLACK);
    for (uint64_t lane = UINT16_MAX; real < 2 && real + possible > 1; lane <<= GOMOKU_LANE_WIDTH)
        if (threes & lane) {
            possible--;
            real += is_real_three(lines, spot, &sight, threes & lane, reasons, inquiries_left);
        }
    gomoku_lines_flip(lines, spot, GOMOKU_BLACK);
    return real > 1;
}

bool gomoku_lines_judge_foul(gomoku_lines *lines, int spot, gomoku_zone *reasons) {
    int inquiries_left = GOMOKU_FOUL_INQUIRIES;
    return is_foul(lines, spot, reasons, &inquiries_left);
}

int gomoku_zone_list(const gomoku_zone *zone, uint16_t *spots) {
    int count = 0;
    for (int y = 0; y < GOMOKU_MAX_SIZE; y++)
        for (uint32_t row = zone->rows[y]; row; row &= row - 1)
            spots[count++] = (uint16_t)(y * GOMOKU_SPOT_STRIDE + gomoku_lowest_bit(row));
    return count;
}

void gomoku_zone_fill(gomoku_zone *zone, const gomoku_lines *lines) {
    for (int y = 0; y < GOMOKU_MAX_SIZE; y++)
        zone->rows[y] =
            (uint32_t)(~(lines->stones[0][y] | lines->stones[1][y]) >> GOMOKU_SIGHT_RADIUS);
}
