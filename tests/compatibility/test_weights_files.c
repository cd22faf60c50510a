/* The weights of 1.0 still give the numbers that 1.0 computed from them. */
#include "eval/network.h"
#include "files.h"
#include "support/boards.h"
#include "support/check.h"

#include <stdlib.h>

static const struct {
    int rule, size;
    const char *moves;
    int value;
    struct {
        const char *point;
        int prior;
    } priors[3];
} pinned[] = {
    {GOMOKU_RULE_FREESTYLE,
     15,
     "h8i9j6h7f9i7i8j8",
     -154,
     {{"k7", 215}, {"g8", -269}, {"a1", -564}}},
    {GOMOKU_RULE_FREESTYLE, 20, "c3d4e3d2d3", -232, {{"f3", 432}, {"b3", 260}, {"t20", -704}}},
    {GOMOKU_RULE_STANDARD, 15, "c4e5d8f7g6", 98, {{"d6", 181}, {"e8", -83}, {"h8", 24}}},
    {GOMOKU_RULE_RENJU, 15, "h8h9i9g7j8i8", 151, {{"j7", 219}, {"j10", -26}, {"k7", 151}}},
    {GOMOKU_RULE_RENJU, 15, "h8i9g9i7i8", -33, {{"j8", 279}, {"g8", 219}, {"i10", -359}}},
    {GOMOKU_RULE_CARO_OVERLINE, 12, "f6g7g5e7h6", -96, {{"f7", 131}, {"h4", -125}, {"l1", -742}}},
    {GOMOKU_RULE_CARO, 15, "h8i8h9h7g9j9", 78, {{"f9", 79}, {"k10", 272}, {"i9", 15}}},
};

Test(weights_files, those_of_1_0_give_their_old_values_and_priors) {
    static gomoku_position position;
    static gomoku_network_memory memory;
    struct file_message message;
    size_t size;
    char *weights = read_file(TEST_FOLDER "/compatibility/1.0/weights.bin", &size, &message);
    cr_assert(weights && gomoku_weights_are_valid(weights, size));
    gomoku_kernels kernels;
    gomoku_kernels_fastest(&kernels);
    gomoku_position_init(&position, NULL);
    gomoku_evaluator *network = gomoku_network_init(&memory, weights, &kernels);
    for (size_t index = 0; index < sizeof pinned / sizeof *pinned; index++) {
        gomoku_board *board =
            played_board(pinned[index].rule, pinned[index].size, pinned[index].moves);
        gomoku_position_load(&position, board);
        network->load(network, &position);
        CHECK_EQUAL(network->value(network, &position), pinned[index].value);
        for (int move = 0; move < 3; move++) {
            int32_t prior, point = point_named(board, pinned[index].priors[move].point);
            gomoku_cell cell = (gomoku_cell)gomoku_cell_of(&board->rules, point);
            network->priors(network, &position, &cell, 1, &prior);
            CHECK_EQUAL(prior, pinned[index].priors[move].prior);
        }
        gomoku_board_destroy(board);
    }
    free(weights);
}
