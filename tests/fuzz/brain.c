#include "brain.h"

#include "fuzz.h"

#include <string.h>

static bool taken[GOMOKU_MAX_SIZE][GOMOKU_MAX_SIZE];
static int32_t board_width, board_height;

static void restart(void *context) {
    (void)context;
    memset(taken, 0, sizeof taken);
}

static void init(void *context, int32_t width, int32_t height) {
    board_width = width;
    board_height = height;
    restart(context);
}

static void mark(int32_t x, int32_t y, bool is_taken) {
    REQUIRE(x >= 0 && x < board_width && y >= 0 && y < board_height && taken[y][x] != is_taken);
    taken[y][x] = is_taken;
}

static void place(void *context, int32_t x, int32_t y) {
    (void)context;
    mark(x, y, true);
}

static void take_back(void *context, int32_t x, int32_t y) {
    (void)context;
    mark(x, y, false);
}

static int32_t turn(void *context, const brain_request *request) {
    (void)context;
    int32_t move = GOMOKU_MOVE_NONE;
    for (int32_t point = 0; point < board_width * board_height; point++) {
        bool is_empty = gomoku_board_stone(request->board, point) == GOMOKU_EMPTY;
        REQUIRE(is_empty != taken[point / board_width][point % board_width]);
        move = is_empty ? point : move;
    }
    REQUIRE(move != GOMOKU_MOVE_NONE && request->limits.time_ms >= GOMOKU_NO_LIMIT &&
            request->limits.clock_ms >= GOMOKU_NO_LIMIT);
    gomoku_search_result result = {sizeof result, .move = move, .best_count = 1};
    brain_report_depth(request, 0, &result, &move, 1);
    brain_report_result(request, 0, &result, &move, 1);
    return move;
}

/* It leaves the points to the loop. */
static size_t swap2(void *context, const brain_request *request, int32_t *moves) {
    (void)context;
    moves[0] = moves[1] = moves[2] = GOMOKU_MOVE_NONE;
    return gomoku_board_turn(request->board) == GOMOKU_BLACK ? 3 : (size_t)board_width % 3;
}

/* It takes the last action that is legal. */
static size_t decide(void *context, const brain_request *request, const gomoku_game *game,
                     int32_t *actions) {
    (void)context;
    REQUIRE(request->board == gomoku_game_board(game));
    int32_t legal[GOMOKU_MAX_ACTIONS];
    size_t count = 0;
    REQUIRE_OK(gomoku_game_legal_actions(game, legal, GOMOKU_MAX_ACTIONS, &count));
    if (count > 0)
        *actions = legal[count - 1];
    return count > 0;
}

brain_session checking_session(void) {
    static const brain_table brain = {.name = "checker",
                                      .version = "1",
                                      .init = init,
                                      .restart = restart,
                                      .turn = turn,
                                      .my_move = place,
                                      .their_move = place,
                                      .block = place,
                                      .takeback = take_back,
                                      .swap2 = swap2,
                                      .decide = decide};
    brain_session session = {.brain = &brain};
    settings_init(&session.settings);
    return session;
}
