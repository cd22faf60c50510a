#include "board/board.h"

#include <string.h>

int32_t gomoku_board_symmetry_count(const gomoku_board *board) {
    if (!board)
        return 0;
    return board->rules.width == board->rules.height ? 8 : 4;
}

static bool has_symmetry(const gomoku_board *board, int32_t symmetry) {
    return symmetry >= 0 && symmetry < gomoku_board_symmetry_count(board);
}

int32_t gomoku_board_transform_move(const gomoku_board *board, int32_t move, int32_t symmetry) {
    if (!has_symmetry(board, symmetry))
        return GOMOKU_MOVE_NONE;
    if (!gomoku_board_has_point(board, move))
        return move == GOMOKU_MOVE_PASS ? move : GOMOKU_MOVE_NONE;
    int width = board->rules.width, x = move % width, y = move / width;
    if (symmetry & GOMOKU_SYMMETRY_MIRROR_X)
        x = width - 1 - x;
    if (symmetry & GOMOKU_SYMMETRY_MIRROR_Y)
        y = board->rules.height - 1 - y;
    return symmetry & GOMOKU_SYMMETRY_TRANSPOSE ? x * width + y : y * width + x;
}

static uint64_t transformed_hash(const gomoku_board *board, int32_t symmetry) {
    uint64_t hash = board->hash;
    for (int point = 0; point < gomoku_board_point_count(board); point++) {
        int stone = board->stones[point];
        if (stone != GOMOKU_EMPTY)
            hash ^= gomoku_stone_key(point, stone) ^
                    gomoku_stone_key(gomoku_board_transform_move(board, point, symmetry), stone);
    }
    return hash;
}

uint64_t gomoku_board_canonical_hash(const gomoku_board *board, int32_t *symmetry) {
    uint64_t least = gomoku_board_hash(board);
    int32_t chosen = 0;
    for (int32_t candidate = 1; has_symmetry(board, candidate); candidate++) {
        uint64_t hash = transformed_hash(board, candidate);
        if (hash < least) {
            least = hash;
            chosen = candidate;
        }
    }
    if (symmetry)
        *symmetry = chosen;
    return least;
}

gomoku_status gomoku_board_transform(gomoku_board *board, int32_t symmetry) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (!has_symmetry(board, symmetry))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    board->hash = transformed_hash(board, symmetry);
    uint8_t before[GOMOKU_MAX_POINTS];
    memcpy(before, board->stones, (size_t)gomoku_board_point_count(board));
    for (int point = 0; point < gomoku_board_point_count(board); point++)
        board->stones[gomoku_board_transform_move(board, point, symmetry)] = before[point];
    for (int step = 1; step <= board->last_step; step++) {
        int image = gomoku_board_transform_move(board, board->steps[step].point, symmetry);
        gomoku_step_set_point(&board->steps[step], image);
    }
    return GOMOKU_OK;
}

int32_t gomoku_symmetry_inverse(int32_t symmetry) {
    const int mirrors = GOMOKU_SYMMETRY_MIRROR_X | GOMOKU_SYMMETRY_MIRROR_Y;
    if (symmetry < 0 || symmetry > 7)
        return -1;
    /* Only the two quarter turns are not their own inverses. */
    bool one_mirror = (symmetry & mirrors) != 0 && (symmetry & mirrors) != mirrors;
    return one_mirror && (symmetry & GOMOKU_SYMMETRY_TRANSPOSE) ? symmetry ^ mirrors : symmetry;
}
