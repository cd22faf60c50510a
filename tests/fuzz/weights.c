/*
 * Weights. The input damages the built-in ones, which must then be refused. With their checksum
 * mended they must be accepted, and play legal moves however wild their numbers are.
 */
#include "fuzz.h"

#include "eval/weights_v2.h"

#include <string.h>

static gomoku_weights_v2 weights;

/* Overwrites a run of bytes. The layers after the rows are small, so they get half the runs. */
static void damage(fuzz_input *input) {
    size_t start = take_raw(input) % 2 ? offsetof(gomoku_weights_v2, stances) : 0, place = 0;
    for (int index = 0; index < 3; index++)
        place = place << 8 | (size_t)take_raw(input);
    place = start + place % (sizeof weights - start);
    size_t length = (size_t)1 << take_raw(input) % 20, room = sizeof weights - place;
    memset((char *)&weights + place, take_raw(input), length < room ? length : room);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    gomoku_engine *engine = cleared_engine();
    REQUIRE(size == 0 || gomoku_engine_set_weights(engine, data, size) == GOMOKU_ERROR_WEIGHTS);

    fuzz_input input = {data, size};
    gomoku_board *board = take_board(&input, NULL);
    for (int moves = take_raw(&input) % 16; moves > 0; moves--)
        gomoku_board_play(board, take_number(&input, GOMOKU_MAX_POINTS));
    weights = *(const gomoku_weights_v2 *)gomoku_weights_built_in();
    while (input.size > 0)
        damage(&input);
    bool is_whole = memcmp(&weights, gomoku_weights_built_in(), sizeof weights) == 0;
    REQUIRE((gomoku_engine_set_weights(engine, &weights, sizeof weights) == GOMOKU_OK) == is_whole);

    /* Version 1 is shorter, so any bytes can stand for it too. */
    int version = 1 + (int)(size % 2);
    gomoku_weights_seal(&weights.header, version);
    REQUIRE_OK(gomoku_engine_set_weights(engine, &weights, gomoku_weights_size(version)));
    gomoku_search_result result;
    REQUIRE(glance(engine, board, &result) == GOMOKU_OK || gomoku_board_ending(board));
    gomoku_board_destroy(board);
    return 0;
}
