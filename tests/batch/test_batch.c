#include "platform/random.h"
#include "support/boards.h"

#include <criterion/criterion.h>

#include <stdbool.h>
#include <stdlib.h>

enum { GAMES = 3 };

static float planes[GAMES * GOMOKU_PLANE_COUNT * GOMOKU_MAX_POINTS], rewards[GAMES];
static uint8_t masks[GAMES * GOMOKU_MAX_POINTS], ended[GAMES];
static gomoku_status statuses[GAMES];
static gomoku_batch_output output;

/* Takes over the board, and points the output at the arrays above. */
static gomoku_batch *batch_of(gomoku_board *start, int auto_reset) {
    gomoku_batch_options options;
    gomoku_batch *batch;
    cr_assert_eq(gomoku_batch_options_init(&options, sizeof options), GOMOKU_OK);
    options.auto_reset = auto_reset;
    cr_assert_eq(gomoku_batch_create(start, GAMES, &options, &batch), GOMOKU_OK);
    cr_assert_eq(gomoku_batch_output_init(&output, sizeof output), GOMOKU_OK);
    output.game_count = GAMES;
    output.point_count = (size_t)gomoku_board_width(start) * gomoku_board_height(start);
    output.planes = planes;
    output.masks = masks;
    output.rewards = rewards;
    output.ended = ended;
    output.statuses = statuses;
    gomoku_board_destroy(start);
    return batch;
}

static void step(gomoku_batch *batch, int32_t first, int32_t second, int32_t third) {
    int32_t actions[GAMES] = {first, second, third};
    cr_assert_eq(gomoku_batch_step(batch, actions, GAMES, &output), GOMOKU_OK);
}

static int moves_in(const gomoku_batch *batch, size_t game) {
    return gomoku_board_move_count(gomoku_batch_board(batch, game));
}

static bool row_shows(size_t game, const gomoku_board *board) {
    int points = (int)output.point_count, turn = gomoku_board_turn(board);
    const float *row = planes + game * GOMOKU_PLANE_COUNT * points;
    for (int point = 0; point < points; point++) {
        int stone = gomoku_board_stone(board, point);
        if (row[point] != (float)(stone == turn) ||
            row[points + point] != (float)(stone == GOMOKU_BLACK + GOMOKU_WHITE - turn) ||
            row[2 * points + point] != (float)(turn == GOMOKU_BLACK) ||
            masks[game * points + point] != (gomoku_board_check_move(board, point) == GOMOKU_OK))
            return false;
    }
    return true;
}

static void compare_with_single_boards(int rule, int width, int height, int line_length) {
    gomoku_batch *batch = batch_of(empty_board(rule, width, height, line_length), 1);
    gomoku_board *boards[GAMES];
    uint64_t random = 7;
    int wins = 0;
    for (int game = 0; game < GAMES; game++)
        boards[game] = empty_board(rule, width, height, line_length);
    for (int round = 0; round < 1000; round++) {
        int32_t actions[GAMES];
        for (int game = 0; game < GAMES; game++)
            actions[game] = gomoku_random_below(&random, width * height + 1);
        step(batch, actions[0], actions[1], actions[2]);
        for (int game = 0; game < GAMES; game++) {
            gomoku_status status = gomoku_board_play(boards[game], actions[game]);
            bool won = gomoku_board_winner(boards[game]) != GOMOKU_EMPTY;
            bool over = gomoku_board_ending(boards[game]) != GOMOKU_ENDING_NONE;
            wins += won;
            if (over)
                gomoku_board_clear(boards[game]);
            cr_assert(statuses[game] == status && rewards[game] == (float)won &&
                      ended[game] == over && row_shows(game, boards[game]));
        }
    }
    cr_assert_gt(wins, 0);
    for (int game = 0; game < GAMES; game++)
        gomoku_board_destroy(boards[game]);
    gomoku_batch_destroy(batch);
}

Test(batch, random_legal_and_illegal_actions_do_what_they_do_on_single_boards) {
    compare_with_single_boards(GOMOKU_RULE_FREESTYLE, 6, 6, 4);
    compare_with_single_boards(GOMOKU_RULE_STANDARD, 7, 3, 3);
    compare_with_single_boards(GOMOKU_RULE_RENJU, 9, 9, 5);
    compare_with_single_boards(GOMOKU_RULE_CARO, 9, 11, 5);
}

Test(batch, a_finished_game_is_rewarded_once_and_waits_for_its_reset) {
    gomoku_board *start = played_board(GOMOKU_RULE_FREESTYLE, 9, "a9a1b9b1c9c1d9d1");
    gomoku_batch *batch = batch_of(start, 0);
    step(batch, 4, 5, GOMOKU_MOVE_NONE);
    cr_assert(rewards[0] == 1 && ended[0] && rewards[1] == 0 && !ended[1]);
    cr_assert(statuses[2] == GOMOKU_OK && moves_in(batch, 2) == 8);
    step(batch, 6, GOMOKU_MOVE_PASS, 6);
    cr_assert(statuses[0] == GOMOKU_ERROR_GAME_OVER && rewards[0] == 0 && ended[0]);
    cr_assert(row_shows(0, gomoku_batch_board(batch, 0)));

    cr_assert_eq(gomoku_batch_reset(batch, ended, GAMES), GOMOKU_OK);
    cr_assert_eq(gomoku_batch_observe(batch, &output), GOMOKU_OK);
    cr_assert(moves_in(batch, 0) == 8 && moves_in(batch, 1) == 10 && !ended[0]);
    cr_assert(statuses[0] == GOMOKU_OK && row_shows(0, gomoku_batch_board(batch, 0)));
    gomoku_batch_destroy(batch);
}

Test(batch, a_played_foul_costs_the_mover) {
    gomoku_board_options options;
    gomoku_board *start;
    gomoku_board_options_init(&options, sizeof options);
    options.rule = GOMOKU_RULE_RENJU;
    options.foul_policy = GOMOKU_FOULS_LOSE;
    cr_assert_eq(gomoku_board_create(&options, &start), GOMOKU_OK);
    cr_assert_eq(gomoku_board_play_moves(start, "f8a1g8a3h6a5h7a7", NULL), GOMOKU_OK);
    int32_t foul = point_named(start, "h8");
    gomoku_batch *batch = batch_of(start, 0);
    step(batch, foul, GOMOKU_MOVE_NONE, GOMOKU_MOVE_NONE);
    cr_assert(rewards[0] == -1 && ended[0] && masks[output.point_count + foul]);
    gomoku_batch_destroy(batch);
}

Test(batch, games_are_loaded_and_copied_only_under_the_same_rules) {
    gomoku_batch *renju = batch_of(played_board(GOMOKU_RULE_RENJU, 15, ""), 0);
    gomoku_batch *first = batch_of(played_board(GOMOKU_RULE_CARO, 15, ""), 0);
    gomoku_batch *second = batch_of(played_board(GOMOKU_RULE_CARO, 15, "h8h9"), 0);
    const gomoku_board *board = gomoku_batch_board(second, 0);
    cr_assert_eq(gomoku_batch_load(renju, 0, board), GOMOKU_ERROR_POSITION);
    cr_assert_eq(gomoku_batch_copy(renju, second), GOMOKU_ERROR_POSITION);
    cr_assert_eq(gomoku_batch_load(first, GAMES, board), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_load(first, 1, board), GOMOKU_OK);
    cr_assert_eq(gomoku_batch_copy(second, first), GOMOKU_OK);
    cr_assert(moves_in(second, 0) == 0 && moves_in(second, 1) == 2 && moves_in(renju, 0) == 0);
    cr_assert_null(gomoku_batch_board(first, GAMES));
    gomoku_batch_destroy(renju);
    gomoku_batch_destroy(first);
    gomoku_batch_destroy(second);
}

Test(batch, arrays_of_the_wrong_size_fail_before_any_move) {
    gomoku_batch *batch = batch_of(played_board(GOMOKU_RULE_FREESTYLE, 15, ""), 0);
    int32_t actions[GAMES] = {0};
    cr_assert_eq(gomoku_batch_step(batch, actions, GAMES - 1, NULL), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_step(batch, NULL, GAMES, NULL), GOMOKU_ERROR_NULL);
    cr_assert_eq(gomoku_batch_reset(batch, ended, GAMES - 1), GOMOKU_ERROR_OUT_OF_RANGE);
    output.point_count--;
    cr_assert_eq(gomoku_batch_step(batch, actions, GAMES, &output), GOMOKU_ERROR_BOARD_SIZE);
    output.game_count--;
    cr_assert_eq(gomoku_batch_observe(batch, &output), GOMOKU_ERROR_BUFFER_TOO_SMALL);
    cr_assert_eq(moves_in(batch, 0), 0);
    cr_assert_eq(gomoku_batch_step(batch, actions, GAMES, NULL), GOMOKU_OK);
    cr_assert_eq(moves_in(batch, 0), 1);
    gomoku_batch_destroy(batch);
}

/* The context is the number of bytes still on offer. */
static void *allocate(void *context, size_t size) {
    size_t *left = context;
    if (size > *left)
        return NULL;
    *left -= size;
    return malloc(size);
}

static void release(void *context, void *block, size_t size) {
    *(size_t *)context += size;
    free(block);
}

Test(batch, creation_uses_the_hooks_and_names_what_is_wrong) {
    gomoku_board *start = played_board(GOMOKU_RULE_FREESTYLE, 15, "--");
    size_t left = 100000;
    gomoku_allocator allocator = {allocate, release, &left};
    gomoku_batch_options options;
    gomoku_batch *batch = NULL;
    gomoku_batch_options_init(&options, sizeof options);
    options.allocator = &allocator;
    cr_assert_eq(gomoku_batch_create(start, 0, NULL, &batch), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_create(start, SIZE_MAX, NULL, &batch), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_create(start, 100, &options, &batch), GOMOKU_ERROR_OUT_OF_MEMORY);
    cr_assert_eq(gomoku_batch_create(start, 20, &options, &batch), GOMOKU_OK);
    cr_assert(gomoku_batch_game_count(batch) == 20 && left < 100000);
    gomoku_batch_destroy(batch);
    cr_assert_eq(left, 100000);
    gomoku_board_play(start, GOMOKU_MOVE_PASS);
    cr_assert_eq(gomoku_batch_create(start, 1, NULL, &batch), GOMOKU_ERROR_GAME_OVER);
    gomoku_board_destroy(start);
}

Test(planes, a_symmetry_moves_planes_and_masks_as_it_moves_the_board) {
    for (int width = 7; width <= 8; width++) {
        gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, width, 7, 5);
        size_t points = (size_t)width * 7, values = GOMOKU_PLANE_COUNT * points;
        output.point_count = points;
        cr_assert_eq(gomoku_board_play_moves(board, "a1b1c5f2d7", NULL), GOMOKU_OK);
        cr_assert_eq(gomoku_board_planes(board, planes, values, NULL), GOMOKU_OK);
        cr_assert_eq(gomoku_board_legal_mask(board, masks, points, NULL), GOMOKU_OK);
        int symmetry = 0;
        for (; gomoku_board_transform(board, symmetry) == GOMOKU_OK; symmetry++) {
            gomoku_board_transform_planes(board, planes, values, sizeof *planes, symmetry);
            gomoku_board_transform_planes(board, masks, points, sizeof *masks, symmetry);
            cr_assert(row_shows(0, board));
        }
        cr_assert_eq(gomoku_board_transform_planes(board, masks, points, 1, symmetry),
                     GOMOKU_ERROR_OUT_OF_RANGE);
        cr_assert_eq(gomoku_board_transform_planes(board, masks, points + 1, 1, 0),
                     GOMOKU_ERROR_OUT_OF_RANGE);
        cr_assert_eq(gomoku_board_planes(board, planes, values - 1, NULL),
                     GOMOKU_ERROR_BUFFER_TOO_SMALL);
        gomoku_board_destroy(board);
    }
}

static int32_t last_move_in(const gomoku_batch *batch, size_t game) {
    return gomoku_board_last_move(gomoku_batch_board(batch, game));
}

Test(batch, gathers_games_from_another_batch_or_from_itself) {
    gomoku_batch *source = batch_of(empty_board(GOMOKU_RULE_FREESTYLE, 9, 9, 5), 0), *pair;
    cr_assert_eq(gomoku_batch_create(gomoku_batch_board(source, 0), 2, NULL, &pair), GOMOKU_OK);
    step(source, 10, 11, 12);
    cr_assert_eq(gomoku_batch_gather(pair, source, (int32_t[]){2, 2}, 2), GOMOKU_OK);
    cr_assert(last_move_in(pair, 0) == 12 && last_move_in(pair, 1) == 12);
    cr_assert_eq(gomoku_batch_gather(source, source, (int32_t[]){1, 0, 1}, GAMES), GOMOKU_OK);
    cr_assert(last_move_in(source, 0) == 11 && last_move_in(source, 1) == 10 &&
              last_move_in(source, 2) == 11);

    gomoku_batch *other = batch_of(empty_board(GOMOKU_RULE_RENJU, 9, 9, 5), 0);
    cr_assert_eq(gomoku_batch_gather(pair, other, (int32_t[]){0, 0}, 2), GOMOKU_ERROR_POSITION);
    cr_assert_eq(gomoku_batch_gather(pair, source, (int32_t[]){0, GAMES}, 2),
                 GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_gather(pair, source, (int32_t[]){0, -1}, 2),
                 GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_gather(pair, source, (int32_t[]){0}, 1), GOMOKU_ERROR_OUT_OF_RANGE);
    cr_assert_eq(gomoku_batch_gather(pair, source, NULL, 2), GOMOKU_ERROR_NULL);
    cr_assert_eq(last_move_in(pair, 0), 12);
    gomoku_batch_destroy(other);
    gomoku_batch_destroy(pair);
    gomoku_batch_destroy(source);
}
