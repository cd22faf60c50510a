/*
 * The network's rate with each set of kernels. One evaluation follows a move, and gives the value
 * and the priors of the candidates, as an inner node of the search does. The moves are also timed
 * alone, and that time is taken off, since they belong to the pattern layer.
 */
#include "bench.h"

#include "board/board.h"
#include "eval/network.h"
#include "movegen/movegen.h"
#include "platform/clock.h"

#include <stdio.h>

enum { ROUNDS = 400 };
enum { MOVES_ALONE, PLAIN, VECTOR, KINDS };

typedef struct evaluator {
    gomoku_network_memory memory;
    gomoku_evaluator *network;
    gomoku_position position;
    gomoku_game_log log;
    int64_t moves, microseconds;
} evaluator;

static void visit_children(evaluator *with, const gomoku_board *board, bool evaluate) {
    gomoku_position *position = &with->position;
    gomoku_position_load(position, board);
    with->network->load(with->network, position);
    gomoku_cell cells[GOMOKU_MAX_POINTS];
    int32_t priors[GOMOKU_MAX_POINTS];
    int count = gomoku_movegen_near(position, cells);
    int64_t start = gomoku_clock_microseconds();
    for (int index = 0; index < count; index++) {
        gomoku_position_play(position, cells[index]);
        if (evaluate) {
            with->network->value(with->network, position);
            with->network->priors(with->network, position, cells, count, priors);
        }
        gomoku_position_undo(position);
    }
    with->microseconds += gomoku_clock_microseconds() - start;
    with->moves += count;
}

void bench_network(const bench_settings *settings) {
    static evaluator evaluators[KINDS];
    for (int kind = 0; kind < KINDS; kind++) {
        gomoku_kernels kernels;
        (kind == VECTOR ? gomoku_kernels_fastest : gomoku_kernels_portable)(&kernels);
        gomoku_position_init(&evaluators[kind].position, evaluators[kind].log);
        evaluators[kind].network =
            gomoku_network_init(&evaluators[kind].memory, gomoku_weights_built_in(), &kernels);
    }
    /* They take short turns, so that a busy spell slows them alike. */
    for (size_t index = 0; index < settings->games.count; index++)
        for (int round = 0; round < scaled(settings, ROUNDS); round++)
            for (int kind = 0; kind < KINDS; kind++)
                visit_children(&evaluators[kind], settings->games.boards[index],
                               kind != MOVES_ALONE);

    double each[KINDS];
    for (int kind = 0; kind < KINDS; kind++)
        each[kind] = 1000 * (double)evaluators[kind].microseconds / (double)evaluators[kind].moves;
    double plain = each[PLAIN] - each[MOVES_ALONE], vector = each[VECTOR] - each[MOVES_ALONE];
    printf("an evaluation: %.0f ns in plain C, %.0f ns with vectors\n", plain, vector);
    printf("vector against plain: %.2f (%.2f with the moves)\n", plain / vector,
           each[PLAIN] / each[VECTOR]);
}
