/* Making a board, setting it up and reading it. */
#include "board/board.h"

#include "platform/exchange.h"
#include "platform/memory.h"

#include <gomoku/notation.h>

#include <string.h>

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_board_options, foul_policy)

static const gomoku_board_options default_options = {
    .struct_size = sizeof default_options,
    .rule = GOMOKU_RULE_FREESTYLE,
    .width = 15,
    .height = 15,
    .line_length = 5,
    .foul_policy = GOMOKU_FOULS_REFUSED,
};

gomoku_status gomoku_board_options_init(gomoku_board_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

static gomoku_status check_options(const gomoku_board_options *options) {
    if (!gomoku_rule_name(options->rule))
        return GOMOKU_ERROR_RULE;
    if (options->width < GOMOKU_MIN_SIZE || options->width > GOMOKU_MAX_SIZE ||
        options->height < GOMOKU_MIN_SIZE || options->height > GOMOKU_MAX_SIZE)
        return GOMOKU_ERROR_BOARD_SIZE;
    bool five_only = options->rule == GOMOKU_RULE_RENJU || gomoku_rule_is_caro(options->rule);
    if (options->line_length < (five_only ? 5 : GOMOKU_MIN_LINE_LENGTH) ||
        options->line_length > GOMOKU_MAX_LINE_LENGTH)
        return GOMOKU_ERROR_LINE_LENGTH;
    if (options->foul_policy != GOMOKU_FOULS_REFUSED && options->foul_policy != GOMOKU_FOULS_LOSE)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    return GOMOKU_OK;
}

gomoku_status gomoku_board_init(gomoku_board *board, const gomoku_board_options *options) {
    gomoku_board_options chosen = default_options;
    gomoku_status status = gomoku_struct_read(&chosen, options, LEAST_OPTIONS);
    if (status == GOMOKU_OK)
        status = check_options(&chosen);
    if (status == GOMOKU_OK)
        status = gomoku_allocator_choose(chosen.allocator, &board->allocator);
    if (status != GOMOKU_OK)
        return status;
    board->rules = (gomoku_rules){chosen.rule, chosen.width, chosen.height, chosen.line_length};
    board->foul_policy = chosen.foul_policy;
    return gomoku_board_clear(board);
}

gomoku_status gomoku_board_create(const gomoku_board_options *options, gomoku_board **board) {
    gomoku_board made;
    gomoku_status status = gomoku_board_init(&made, options);
    return status == GOMOKU_OK ? gomoku_board_clone(&made, board) : status;
}

gomoku_status gomoku_board_clone(const gomoku_board *board, gomoku_board **clone) {
    if (!board || !clone)
        return GOMOKU_ERROR_NULL;
    gomoku_board *made = gomoku_allocate(&board->allocator, sizeof *made);
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    made->allocator = board->allocator;
    *clone = made;
    return gomoku_board_copy(made, board);
}

gomoku_status gomoku_board_copy(gomoku_board *board, const gomoku_board *source) {
    if (!board || !source)
        return GOMOKU_ERROR_NULL;
    if (board != source) {
        size_t start = offsetof(gomoku_board, rules);
        size_t end = offsetof(gomoku_board, stones) + (size_t)gomoku_board_point_count(source);
        memcpy((char *)board + start, (const char *)source + start, end - start);
        memcpy(board->steps, source->steps, (size_t)(source->last_step + 1) * sizeof(gomoku_step));
    }
    return GOMOKU_OK;
}

void gomoku_board_destroy(gomoku_board *board) {
    if (board)
        gomoku_release(&board->allocator, board, sizeof *board);
}

static void start_game_here(gomoku_board *board) {
    board->move_count = 0;
    board->last_step = 0;
    board->steps[0] = (gomoku_step){0, 0};
    board->ending = GOMOKU_ENDING_NONE;
    board->losing_foul = GOMOKU_FOUL_NONE;
}

gomoku_status gomoku_board_clear(gomoku_board *board) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    board->hash = gomoku_rules_key(&board->rules);
    board->turn = GOMOKU_BLACK;
    board->empty_count = gomoku_board_point_count(board);
    memset(board->stones, GOMOKU_EMPTY, (size_t)board->empty_count);
    start_game_here(board);
    return GOMOKU_OK;
}

gomoku_status gomoku_board_set_stone(gomoku_board *board, int32_t point, int32_t stone) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (!gomoku_board_has_point(board, point))
        return GOMOKU_ERROR_OUTSIDE;
    if (stone < GOMOKU_EMPTY || stone > GOMOKU_DEAD)
        return GOMOKU_ERROR_COLOUR;
    if (board->stones[point] != GOMOKU_EMPTY) {
        board->hash ^= gomoku_stone_key(point, board->stones[point]);
        board->empty_count++;
    }
    if (stone != GOMOKU_EMPTY) {
        board->hash ^= gomoku_stone_key(point, stone);
        board->empty_count--;
    }
    board->stones[point] = (uint8_t)stone;
    start_game_here(board);
    return GOMOKU_OK;
}

gomoku_status gomoku_board_set_turn(gomoku_board *board, int32_t colour) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (!gomoku_is_colour(colour))
        return GOMOKU_ERROR_COLOUR;
    if (colour != board->turn)
        board->hash ^= GOMOKU_TURN_KEY;
    board->turn = colour;
    start_game_here(board);
    return GOMOKU_OK;
}

int32_t gomoku_board_rule(const gomoku_board *board) {
    return board ? board->rules.rule : -1;
}

int32_t gomoku_board_width(const gomoku_board *board) {
    return board ? board->rules.width : 0;
}

int32_t gomoku_board_height(const gomoku_board *board) {
    return board ? board->rules.height : 0;
}

int32_t gomoku_board_line_length(const gomoku_board *board) {
    return board ? board->rules.line_length : 0;
}

int32_t gomoku_board_foul_policy(const gomoku_board *board) {
    return board ? board->foul_policy : -1;
}

int32_t gomoku_board_point(const gomoku_board *board, int32_t x, int32_t y) {
    if (!board || x < 0 || y < 0 || x >= board->rules.width || y >= board->rules.height)
        return GOMOKU_MOVE_NONE;
    return y * board->rules.width + x;
}

int32_t gomoku_board_point_x(const gomoku_board *board, int32_t point) {
    return board && gomoku_board_has_point(board, point) ? point % board->rules.width : -1;
}

int32_t gomoku_board_point_y(const gomoku_board *board, int32_t point) {
    return board && gomoku_board_has_point(board, point) ? point / board->rules.width : -1;
}

int32_t gomoku_board_stone(const gomoku_board *board, int32_t point) {
    return board && gomoku_board_has_point(board, point) ? board->stones[point] : -1;
}

gomoku_status gomoku_board_stones(const gomoku_board *board, uint8_t *stones, size_t capacity,
                                  size_t *count) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    return gomoku_buffer_fill(stones, capacity, count, board->stones,
                              (size_t)gomoku_board_point_count(board), sizeof *stones);
}

int32_t gomoku_board_empty_count(const gomoku_board *board) {
    return board ? board->empty_count : 0;
}

int32_t gomoku_board_turn(const gomoku_board *board) {
    return board ? board->turn : GOMOKU_EMPTY;
}

uint64_t gomoku_board_hash(const gomoku_board *board) {
    return board ? board->hash : 0;
}
