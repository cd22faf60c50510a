/*
 * A brain that shows what the protocol loop tells it, and leaves the choice of move to the loop,
 * which takes the first empty point. PROBE in the environment chooses what it shows: "calls",
 * "position" or "limits". With "stop" it thinks until it is stopped. It shows what it ponders.
 */
#include "protocol/brain.h"

#include <gomoku/notation.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool shows(const char *subject) {
    const char *chosen = getenv("PROBE");
    return chosen && strcmp(chosen, subject) == 0;
}

#define POINT_CALLBACK(name)                                                                       \
    static void name(void *context, int32_t x, int32_t y) {                                        \
        (void)context;                                                                             \
        if (shows("calls"))                                                                        \
            printf("[" #name " %" PRId32 " %" PRId32 "]\n", x, y);                                 \
    }

#define PLAIN_CALLBACK(name)                                                                       \
    static void name(void *context) {                                                              \
        (void)context;                                                                             \
        if (shows("calls"))                                                                        \
            puts("[" #name "]");                                                                   \
    }

POINT_CALLBACK(init)
POINT_CALLBACK(my_move)
POINT_CALLBACK(their_move)
POINT_CALLBACK(block)
POINT_CALLBACK(takeback)
PLAIN_CALLBACK(restart)
PLAIN_CALLBACK(forget)
PLAIN_CALLBACK(end)

static void show_position(const gomoku_board *board) {
    int32_t width = gomoku_board_width(board), stone;
    printf("[%s %s", gomoku_rule_name(gomoku_board_rule(board)),
           gomoku_colour_name(gomoku_board_turn(board)));
    for (int32_t point = 0; (stone = gomoku_board_stone(board, point)) >= 0; point++)
        if (stone != GOMOKU_EMPTY)
            printf(" %c%" PRId32 ",%" PRId32, "-BW#"[stone], point % width, point / width);
    puts("]");
}

static int32_t turn(void *context, const brain_request *request) {
    (void)context;
    const gomoku_search_options *limits = &request->limits;
    if (shows("position"))
        show_position(request->board);
    if (shows("limits"))
        printf("[time %" PRId64 " clock %" PRId64 " nodes %" PRId64 " depth %" PRId32 "]\n",
               limits->time_ms, limits->clock_ms, limits->nodes, limits->depth);
    if (shows("stop")) {
        brain_message(request, "thinking\n%s", "hard");
        while (!brain_must_stop(request))
            continue;
    }
    return GOMOKU_MOVE_PASS;
}

static void ponder(void *context, const brain_request *request) {
    (void)context;
    show_position(request->board);
    fflush(stdout);
    while (!brain_must_stop(request))
        continue;
}

int main(int argc, char **argv) {
    brain_table brain = {.name = "probe",
                         .ponder = ponder,
                         .version = "1",
                         .init = init,
                         .restart = restart,
                         .turn = turn,
                         .my_move = my_move,
                         .their_move = their_move,
                         .block = block,
                         .takeback = takeback,
                         .end = end,
                         .forget = forget};
    return brain_main(&brain, argc, argv);
}
