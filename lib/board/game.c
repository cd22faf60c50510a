/* Playing on a board: legality, history and outcome. */
#include "board/judge.h"
#include "platform/exchange.h"

#include <gomoku/movegen.h>

int32_t gomoku_board_foul(const gomoku_board *board, int32_t point) {
    if (gomoku_board_stone(board, point) != GOMOKU_EMPTY || board->rules.rule != GOMOKU_RULE_RENJU)
        return GOMOKU_FOUL_NONE;
    return gomoku_judge_foul(board, point);
}

static gomoku_status check_move(const gomoku_board *board, int32_t move, int *foul) {
    *foul = GOMOKU_FOUL_NONE;
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    if (move == GOMOKU_MOVE_PASS)
        return GOMOKU_OK;
    if (!gomoku_board_has_point(board, move))
        return GOMOKU_ERROR_OUTSIDE;
    if (board->stones[move] != GOMOKU_EMPTY)
        return GOMOKU_ERROR_OCCUPIED;
    if (gomoku_rules_have_fouls(&board->rules, board->turn))
        *foul = gomoku_judge_foul(board, move);
    return *foul && board->foul_policy == GOMOKU_FOULS_REFUSED ? GOMOKU_ERROR_FORBIDDEN : GOMOKU_OK;
}

gomoku_status gomoku_board_check_move(const gomoku_board *board, int32_t move) {
    int foul;
    return check_move(board, move, &foul);
}

gomoku_status gomoku_board_legal_moves(const gomoku_board *board, int32_t *moves, size_t capacity,
                                       size_t *count) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    int32_t legal[GOMOKU_MAX_POINTS];
    size_t legal_count = 0;
    for (int point = 0; point < gomoku_board_point_count(board); point++)
        if (gomoku_board_check_move(board, point) == GOMOKU_OK)
            legal[legal_count++] = point;
    return gomoku_buffer_fill(moves, capacity, count, legal, legal_count, sizeof *moves);
}

static void change_turn(gomoku_board *board) {
    board->turn = gomoku_opponent(board->turn);
    board->hash ^= GOMOKU_TURN_KEY;
}

static void place_stone(gomoku_board *board, int point, int foul) {
    gomoku_run run;
    board->empty_count--;
    board->losing_foul = foul;
    if (foul)
        board->ending = GOMOKU_ENDING_FOUL;
    else if (gomoku_judge_win(board, point, board->turn, &run))
        board->ending = GOMOKU_ENDING_LINE;
    else if (board->empty_count == 0)
        board->ending = GOMOKU_ENDING_FULL_BOARD;
    board->stones[point] = (uint8_t)board->turn;
    board->hash ^= gomoku_stone_key(point, board->turn);
    board->steps[++board->last_step] = (gomoku_step){0, 0};
    gomoku_step_set_point(&board->steps[board->last_step], point);
}

gomoku_status gomoku_board_play(gomoku_board *board, int32_t move) {
    int foul;
    gomoku_status status = check_move(board, move, &foul);
    if (status != GOMOKU_OK)
        return status;
    if (move != GOMOKU_MOVE_PASS)
        place_stone(board, move, foul);
    else if (++board->steps[board->last_step].passes == 2)
        board->ending = GOMOKU_ENDING_PASSES;
    board->move_count++;
    change_turn(board);
    return GOMOKU_OK;
}

gomoku_status gomoku_board_undo(gomoku_board *board) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (board->move_count == 0)
        return GOMOKU_ERROR_NOTHING_TO_UNDO;
    change_turn(board);
    gomoku_step *step = &board->steps[board->last_step];
    if (step->passes > 0) {
        step->passes--;
    } else {
        board->stones[step->point] = GOMOKU_EMPTY;
        board->hash ^= gomoku_stone_key(step->point, board->turn);
        board->empty_count++;
        board->last_step--;
    }
    board->move_count--;
    board->ending = GOMOKU_ENDING_NONE;
    board->losing_foul = GOMOKU_FOUL_NONE;
    return GOMOKU_OK;
}

int32_t gomoku_board_move_count(const gomoku_board *board) {
    return board ? board->move_count : 0;
}

int32_t gomoku_board_last_move(const gomoku_board *board) {
    if (!board || board->move_count == 0)
        return GOMOKU_MOVE_NONE;
    gomoku_step step = board->steps[board->last_step];
    return step.passes > 0 ? GOMOKU_MOVE_PASS : step.point;
}

gomoku_status gomoku_board_history(const gomoku_board *board, int32_t *moves, size_t capacity,
                                   size_t *count) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    gomoku_status status = gomoku_buffer_check(moves, capacity, (size_t)board->move_count, count);
    for (int step = 0; status == GOMOKU_OK && step <= board->last_step; step++) {
        if (step > 0)
            *moves++ = board->steps[step].point;
        for (int pass = 0; pass < board->steps[step].passes; pass++)
            *moves++ = GOMOKU_MOVE_PASS;
    }
    return status;
}

int32_t gomoku_board_ending(const gomoku_board *board) {
    return board ? board->ending : GOMOKU_ENDING_NONE;
}

int32_t gomoku_board_winner(const gomoku_board *board) {
    switch (gomoku_board_ending(board)) {
    case GOMOKU_ENDING_LINE:
        return gomoku_opponent(board->turn);
    case GOMOKU_ENDING_FOUL:
        return GOMOKU_WHITE;
    default:
        return GOMOKU_EMPTY;
    }
}

int32_t gomoku_board_losing_foul(const gomoku_board *board) {
    return board ? board->losing_foul : GOMOKU_FOUL_NONE;
}

static gomoku_status list_run(gomoku_run run, int32_t *points, size_t capacity, size_t *count) {
    gomoku_status status = gomoku_buffer_check(points, capacity, (size_t)run.length, count);
    for (int index = 0; status == GOMOKU_OK && index < run.length; index++)
        points[index] = run.first + index * run.stride;
    return status;
}

gomoku_status gomoku_board_winning_line(const gomoku_board *board, int32_t *points, size_t capacity,
                                        size_t *count) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    gomoku_run run = {0, 0, 0};
    if (board->ending == GOMOKU_ENDING_LINE)
        gomoku_judge_win(board, gomoku_board_last_move(board), gomoku_board_winner(board), &run);
    return list_run(run, points, capacity, count);
}

gomoku_status gomoku_board_longest_line(const gomoku_board *board, int32_t point, int32_t *points,
                                        size_t capacity, size_t *count) {
    if (!board)
        return GOMOKU_ERROR_NULL;
    if (!gomoku_board_has_point(board, point))
        return GOMOKU_ERROR_OUTSIDE;
    gomoku_run run = {0, 0, 0};
    if (gomoku_is_colour(board->stones[point]))
        run = gomoku_judge_longest_run(board, point, board->stones[point]);
    return list_run(run, points, capacity, count);
}
