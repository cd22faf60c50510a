/* Openings as shapes: offers that are the same but for a symmetry, and renju's named patterns. */
#include "game/progress.h"

enum { SYMMETRIES = 8, PATTERNS_OF_A_KIND = 13, PATTERN_STONES = 3 };

typedef struct offset {
    int x, y;
} offset;

static offset offset_between(const gomoku_board *board, int32_t from, int32_t to) {
    int width = board->rules.width;
    return (offset){to % width - from % width, to / width - from / width};
}

static offset transformed(offset way, int symmetry) {
    int x = symmetry & GOMOKU_SYMMETRY_MIRROR_X ? -way.x : way.x;
    int y = symmetry & GOMOKU_SYMMETRY_MIRROR_Y ? -way.y : way.y;
    return symmetry & GOMOKU_SYMMETRY_TRANSPOSE ? (offset){y, x} : (offset){x, y};
}

/* Whether the stones, seen from `first` and then transformed, look as they do from `second`. */
static bool look_alike(const gomoku_board *board, int32_t first, int32_t second, int symmetry) {
    offset origin = offset_between(board, 0, second);
    for (int point = 0; point < gomoku_board_point_count(board); point++) {
        if (board->stones[point] == GOMOKU_EMPTY)
            continue;
        offset way = transformed(offset_between(board, first, point), symmetry);
        int32_t image = gomoku_board_point(board, origin.x + way.x, origin.y + way.y);
        if (gomoku_board_stone(board, image) != board->stones[point])
            return false;
    }
    return true;
}

int32_t gomoku_board_offers_are_symmetric(const gomoku_board *board, int32_t first,
                                          int32_t second) {
    if (!board || !gomoku_board_has_point(board, first) || !gomoku_board_has_point(board, second))
        return 0;
    bool is_empty = board->empty_count == gomoku_board_point_count(board);
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
        if (is_empty ? gomoku_board_transform_move(board, first, symmetry) == second
                     : look_alike(board, first, second, symmetry))
            return 1;
    return 0;
}

/* The third stone, as steps right and up from the first, if the second is above or above right. */
static const struct {
    const char *name;
    offset third;
} patterns[2 * PATTERNS_OF_A_KIND] = {
    {"D1 Kansei", {0, 2}},      {"D2 Keigetsu", {1, 2}},  {"D3 Sosei", {2, 2}},
    {"D4 Kagetsu", {1, 1}},     {"D5 Zangetsu", {2, 1}},  {"D6 Ugetsu", {1, 0}},
    {"D7 Kinsei", {2, 0}},      {"D8 Shogetsu", {0, -1}}, {"D9 Kyugetsu", {1, -1}},
    {"D10 Shingetsu", {2, -1}}, {"D11 Zuisei", {0, -2}},  {"D12 Sangetsu", {1, -2}},
    {"D13 Yusei", {2, -2}},     {"I1 Chosei", {2, 2}},    {"I2 Kyogetsu", {2, 1}},
    {"I3 Kosei", {2, 0}},       {"I4 Suigetsu", {2, -1}}, {"I5 Ryusei", {2, -2}},
    {"I6 Ungetsu", {1, 0}},     {"I7 Hogetsu", {1, -1}},  {"I8 Rangetsu", {1, -2}},
    {"I9 Gingetsu", {0, -1}},   {"I10 Myojo", {0, -2}},   {"I11 Shagetsu", {-1, -1}},
    {"I12 Meigetsu", {-1, -2}}, {"I13 Suisei", {-2, -2}},
};

static bool is_image(const gomoku_board *board, int32_t point, int symmetry, offset expected) {
    offset way = transformed(offset_between(board, gomoku_board_centre(board), point), symmetry);
    return way.x == expected.x && way.y == expected.y;
}

int32_t gomoku_board_renju_pattern(const gomoku_board *board) {
    if (!board || board->last_step < PATTERN_STONES ||
        board->empty_count + board->last_step != gomoku_board_point_count(board))
        return 0;
    const gomoku_step *steps = board->steps;
    if (steps[0].passes || steps[1].passes || steps[2].passes ||
        steps[1].point != gomoku_board_centre(board))
        return 0;
    for (int index = 0; index < 2 * PATTERNS_OF_A_KIND; index++)
        for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++)
            if (is_image(board, steps[2].point, symmetry,
                         (offset){index / PATTERNS_OF_A_KIND, 1}) &&
                is_image(board, steps[PATTERN_STONES].point, symmetry, patterns[index].third))
                return index + 1;
    return 0;
}

const char *gomoku_renju_pattern_name(int32_t pattern) {
    return pattern >= 1 && pattern <= 2 * PATTERNS_OF_A_KIND ? patterns[pattern - 1].name : NULL;
}
