/* The network's value and policy, with no search. */
#include "batch/batch.h"
#include "engine/engine.h"
#include "eval/pattern_value.h"
#include "movegen/movegen.h"
#include "platform/real.h"

#include <gomoku/evaluate.h>

#include <string.h>

#define LEAST_OUTPUT GOMOKU_SIZE_THROUGH(gomoku_evaluate_output, policies)

static const gomoku_evaluate_output no_output = {.struct_size = sizeof no_output};

gomoku_status gomoku_evaluate_output_init(gomoku_evaluate_output *output, size_t size) {
    return gomoku_struct_init(output, size, &no_output, LEAST_OUTPUT);
}

/* The network was taught on quiet positions alone, so it is asked once no four stands. */
static int quiet_value(gomoku_evaluator *evaluator, gomoku_position *position) {
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    for (int sign = 1;; sign = -sign) {
        gomoku_demand demand;
        int count = gomoku_movegen_candidates(position, cells, &demand);
        if (demand == GOMOKU_DEMAND_WIN || demand == GOMOKU_DEMAND_OPEN_FOUR)
            return sign * GOMOKU_MAX_STATIC_VALUE;
        if (count == 0 && demand != GOMOKU_DEMAND_NOTHING)
            return -sign * GOMOKU_MAX_STATIC_VALUE;
        if (gomoku_position_is_dead(position))
            return 0;
        if (demand != GOMOKU_DEMAND_BLOCK || position->ply_count == GOMOKU_EVALUATOR_PLIES)
            return sign * evaluator->value(evaluator, position);
        gomoku_position_play(position, cells[0]);
    }
}

/* The candidates, on which the policy was taught. A lost position has none, but needs a move. */
static int list_moves(const gomoku_position *position, gomoku_cell *cells) {
    gomoku_demand demand;
    int count = gomoku_movegen_candidates(position, cells, &demand);
    if (count == 0)
        count = gomoku_movegen_keep_legal(position, cells, gomoku_movegen_near(position, cells));
    if (count == 0)
        count = gomoku_movegen_keep_legal(position, cells, gomoku_movegen_far(position, cells));
    return count;
}

/* The softmax of the priors. */
static void fill_policy(gomoku_evaluator *evaluator, const gomoku_position *position,
                        float *policy) {
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    int32_t priors[GOMOKU_MAX_POINTS], best = INT32_MIN;
    double weights[GOMOKU_MAX_POINTS], sum = 0;
    int count = list_moves(position, cells);
    evaluator->priors(evaluator, position, cells, count, priors);
    for (int index = 0; index < count; index++)
        best = gomoku_max(best, priors[index]);
    for (int index = 0; index < count; index++) {
        weights[index] =
            1 / gomoku_exp_of_positive((double)(best - priors[index]) / GOMOKU_PRIOR_PER_LOGIT);
        sum += weights[index];
    }
    for (int index = 0; index < count; index++)
        policy[gomoku_move_of(&position->rules, cells[index])] = (float)(weights[index] / sum);
}

/* Returns the score, and fills the policy unless that is NULL. */
static int32_t evaluate(gomoku_engine *engine, const gomoku_board *board, float *policy) {
    if (policy)
        memset(policy, 0, (size_t)gomoku_board_point_count(board) * sizeof *policy);
    if (board->ending != GOMOKU_ENDING_NONE)
        return gomoku_outcome_for_mover(board) * GOMOKU_SCORE_WIN;
    gomoku_evaluator patterns, *evaluator = board->rules.line_length < GOMOKU_MAX_LINE_LENGTH
                                                ? gomoku_pattern_evaluator_init(&patterns)
                                                : engine->evaluators->network;
    gomoku_position *position = &engine->search.workers->position;
    gomoku_position_load(position, board);
    evaluator->load(evaluator, position);
    if (policy)
        fill_policy(evaluator, position, policy);
    return quiet_value(evaluator, position);
}

gomoku_status gomoku_engine_evaluate(gomoku_engine *engine, const gomoku_board *board,
                                     int32_t *score, float *policy, size_t capacity,
                                     size_t *count) {
    gomoku_status status = board ? gomoku_engine_check_idle(engine) : GOMOKU_ERROR_NULL;
    if (status != GOMOKU_OK)
        return status;
    if (board->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;
    status = gomoku_buffer_check(policy, capacity, (size_t)gomoku_board_point_count(board), count);
    if (status != GOMOKU_OK)
        return status;
    int32_t found = evaluate(engine, board, policy);
    if (score)
        *score = found;
    return GOMOKU_OK;
}

gomoku_status gomoku_engine_evaluate_batch(gomoku_engine *engine, const gomoku_batch *batch,
                                           const gomoku_evaluate_output *output) {
    gomoku_evaluate_output arrays = no_output;
    gomoku_status status = batch && output ? gomoku_engine_check_idle(engine) : GOMOKU_ERROR_NULL;
    if (status == GOMOKU_OK)
        status = gomoku_struct_read(&arrays, output, LEAST_OUTPUT);
    if (status == GOMOKU_OK)
        status = gomoku_batch_check_shape(batch, arrays.game_count, arrays.point_count);
    for (size_t game = 0; status == GOMOKU_OK && game < batch->game_count; game++) {
        float *policy = arrays.policies ? arrays.policies + game * arrays.point_count : NULL;
        int32_t score = evaluate(engine, &batch->games[game], policy);
        if (arrays.scores)
            arrays.scores[game] = score;
        if (arrays.win_chances)
            arrays.win_chances[game] = (float)gomoku_score_to_win_chance(score);
    }
    return status;
}
