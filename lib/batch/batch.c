/* Many boards in one block, stepped together. */
#include "batch/batch.h"

#include "platform/exchange.h"
#include "platform/memory.h"

#include <string.h>

#define LEAST_OPTIONS GOMOKU_SIZE_THROUGH(gomoku_batch_options, auto_reset)
#define LEAST_OUTPUT GOMOKU_SIZE_THROUGH(gomoku_batch_output, statuses)

static const gomoku_batch_options default_options = {.struct_size = sizeof default_options};
static const gomoku_batch_output no_output = {.struct_size = sizeof no_output};

gomoku_status gomoku_batch_options_init(gomoku_batch_options *options, size_t size) {
    return gomoku_struct_init(options, size, &default_options, LEAST_OPTIONS);
}

gomoku_status gomoku_batch_output_init(gomoku_batch_output *output, size_t size) {
    return gomoku_struct_init(output, size, &no_output, LEAST_OUTPUT);
}

gomoku_status gomoku_batch_create(const gomoku_board *start, size_t game_count,
                                  const gomoku_batch_options *options, gomoku_batch **batch) {
    if (!start || !batch)
        return GOMOKU_ERROR_NULL;
    gomoku_batch_options chosen = default_options;
    gomoku_allocator allocator;
    gomoku_status status = gomoku_struct_read(&chosen, options, LEAST_OPTIONS);
    if (status == GOMOKU_OK)
        status = gomoku_allocator_choose(chosen.allocator, &allocator);
    if (status != GOMOKU_OK)
        return status;

    if (game_count == 0 || game_count > PTRDIFF_MAX / sizeof(gomoku_batch) ||
        (chosen.auto_reset != 0 && chosen.auto_reset != 1))
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (start->ending != GOMOKU_ENDING_NONE)
        return GOMOKU_ERROR_GAME_OVER;

    gomoku_batch *made = gomoku_allocate(&allocator, gomoku_batch_size(game_count));
    if (!made)
        return GOMOKU_ERROR_OUT_OF_MEMORY;
    made->game_count = game_count;
    made->auto_reset = chosen.auto_reset;
    made->start.allocator = allocator;
    gomoku_board_copy(&made->start, start);
    for (size_t game = 0; game < game_count; game++)
        made->games[game].allocator = allocator;
    *batch = made;
    return gomoku_batch_reset(made, NULL, 0);
}

void gomoku_batch_destroy(gomoku_batch *batch) {
    if (batch)
        gomoku_release(&batch->start.allocator, batch, gomoku_batch_size(batch->game_count));
}

size_t gomoku_batch_game_count(const gomoku_batch *batch) {
    return batch ? batch->game_count : 0;
}

const gomoku_board *gomoku_batch_board(const gomoku_batch *batch, size_t game) {
    return batch && game < batch->game_count ? &batch->games[game] : NULL;
}

gomoku_status gomoku_batch_load(gomoku_batch *batch, size_t game, const gomoku_board *board) {
    if (!batch || !board)
        return GOMOKU_ERROR_NULL;
    if (game >= batch->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!gomoku_batch_plays_same_game(batch, board))
        return GOMOKU_ERROR_POSITION;
    return gomoku_board_copy(&batch->games[game], board);
}

gomoku_status gomoku_batch_copy(gomoku_batch *batch, const gomoku_batch *source) {
    if (!batch || !source)
        return GOMOKU_ERROR_NULL;
    if (source->game_count != batch->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!gomoku_batch_plays_same_game(batch, &source->start))
        return GOMOKU_ERROR_POSITION;
    for (size_t game = 0; game < batch->game_count; game++)
        gomoku_board_copy(&batch->games[game], &source->games[game]);
    return GOMOKU_OK;
}

gomoku_status gomoku_batch_gather(gomoku_batch *batch, const gomoku_batch *source,
                                  const int32_t *games, size_t count) {
    if (!batch || !source || !games)
        return GOMOKU_ERROR_NULL;
    if (count != batch->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    for (size_t game = 0; game < count; game++)
        if (games[game] < 0 || (size_t)games[game] >= source->game_count)
            return GOMOKU_ERROR_OUT_OF_RANGE;
    if (!gomoku_batch_plays_same_game(batch, &source->start))
        return GOMOKU_ERROR_POSITION;
    gomoku_batch *before = NULL;
    if (source == batch) {
        before = gomoku_allocate(&batch->start.allocator, gomoku_batch_size(count));
        if (!before)
            return GOMOKU_ERROR_OUT_OF_MEMORY;
        source = memcpy(before, batch, gomoku_batch_size(count));
    }
    for (size_t game = 0; game < count; game++)
        gomoku_board_copy(&batch->games[game], &source->games[games[game]]);
    gomoku_batch_destroy(before);
    return GOMOKU_OK;
}

gomoku_status gomoku_batch_reset(gomoku_batch *batch, const uint8_t *chosen, size_t count) {
    if (!batch)
        return GOMOKU_ERROR_NULL;
    if (chosen && count != batch->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    for (size_t game = 0; game < batch->game_count; game++)
        if (!chosen || chosen[game])
            gomoku_board_copy(&batch->games[game], &batch->start);
    return GOMOKU_OK;
}

static gomoku_status read_output(const gomoku_batch *batch, const gomoku_batch_output *given,
                                 gomoku_batch_output *output) {
    *output = no_output;
    gomoku_status status = gomoku_struct_read(output, given, LEAST_OUTPUT);
    if (status != GOMOKU_OK || !given)
        return status;
    return gomoku_batch_check_shape(batch, output->game_count, output->point_count);
}

static void write_outcome(const gomoku_batch_output *output, size_t game, const gomoku_board *board,
                          float reward, gomoku_status status) {
    if (output->rewards)
        output->rewards[game] = reward;
    if (output->ended)
        output->ended[game] = board->ending != GOMOKU_ENDING_NONE;
    if (output->statuses)
        output->statuses[game] = status;
}

static void write_observation(const gomoku_batch_output *output, size_t game,
                              const gomoku_board *board) {
    size_t points = output->point_count, values = GOMOKU_PLANE_COUNT * points;
    if (output->planes)
        gomoku_board_planes(board, output->planes + game * values, values, NULL);
    if (output->masks)
        gomoku_board_legal_mask(board, output->masks + game * points, points, NULL);
}

gomoku_status gomoku_batch_step(gomoku_batch *batch, const int32_t *actions, size_t count,
                                const gomoku_batch_output *output) {
    if (!batch || !actions)
        return GOMOKU_ERROR_NULL;
    if (count != batch->game_count)
        return GOMOKU_ERROR_OUT_OF_RANGE;
    gomoku_batch_output arrays;
    gomoku_status status = read_output(batch, output, &arrays);
    for (size_t game = 0; status == GOMOKU_OK && game < count; game++) {
        gomoku_board *board = &batch->games[game];
        bool acts = actions[game] != GOMOKU_MOVE_NONE;
        gomoku_status refusal = acts ? gomoku_board_play(board, actions[game]) : GOMOKU_OK;
        bool ends = acts && refusal == GOMOKU_OK && board->ending != GOMOKU_ENDING_NONE;
        write_outcome(&arrays, game, board, ends ? (float)-gomoku_outcome_for_mover(board) : 0,
                      refusal);
        if (ends && batch->auto_reset)
            gomoku_board_copy(board, &batch->start);
        write_observation(&arrays, game, board);
    }
    return status;
}

gomoku_status gomoku_batch_observe(const gomoku_batch *batch, const gomoku_batch_output *output) {
    if (!batch || !output)
        return GOMOKU_ERROR_NULL;
    gomoku_batch_output arrays;
    gomoku_status status = read_output(batch, output, &arrays);
    for (size_t game = 0; status == GOMOKU_OK && game < batch->game_count; game++) {
        write_outcome(&arrays, game, &batch->games[game], 0, GOMOKU_OK);
        write_observation(&arrays, game, &batch->games[game]);
    }
    return status;
}
