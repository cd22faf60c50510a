/*
 * A game's frame loop, with no threads. Each frame gives the engine a slice of a few thousand
 * nodes, which takes a few milliseconds. Here it plays both sides, and a frame is one line of text.
 */
#include <gomoku/gomoku.h>

#include <stdbool.h>
#include <stdio.h>

enum { FRAME_MS = 16, NODES_A_FRAME = 2000, NODES_A_MOVE = 20000, MOVES_TO_PLAY = 8 };

#ifdef _WIN32
#include <windows.h>

static void wait_for_next_frame(void) {
    Sleep(FRAME_MS);
}
#else
#include <time.h>

static void wait_for_next_frame(void) {
    nanosleep(&(struct timespec){0, FRAME_MS * 1000000L}, NULL);
}
#endif

typedef struct game {
    gomoku_board *board;
    gomoku_engine *engine;
    bool thinking;
} game;

/* Begins a search or thinks on, and plays the move once the search has ended. */
static gomoku_status update(game *state) {
    if (!state->thinking) {
        gomoku_search_options options;
        gomoku_search_options_init(&options, sizeof options);
        options.nodes = NODES_A_MOVE;
        state->thinking = true;
        return gomoku_engine_begin_search(state->engine, state->board, &options);
    }
    /* A "move now" button would call gomoku_engine_stop() here. */
    gomoku_status status = gomoku_engine_step(state->engine, NODES_A_FRAME);
    if (status != GOMOKU_OK || gomoku_engine_is_searching(state->engine))
        return status;
    state->thinking = false;
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    status = gomoku_engine_result(state->engine, 0, &result);
    return status == GOMOKU_OK ? gomoku_board_play(state->board, result.move) : status;
}

static void draw(const game *state, int frame) {
    gomoku_search_result best;
    gomoku_search_result_init(&best, sizeof best);
    gomoku_engine_result(state->engine, 0, &best);
    char name[GOMOKU_MOVE_TEXT_SIZE] = "";
    gomoku_board_format_move(state->board, best.move, name, sizeof name, NULL);
    printf("frame %3d: %s %s (depth %d)\n", frame, state->thinking ? "considering" : "played", name,
           (int)best.depth);
}

int main(void) {
    game state = {NULL, NULL, false};
    gomoku_status status = gomoku_board_create(NULL, &state.board);
    if (status == GOMOKU_OK)
        status = gomoku_engine_create(NULL, &state.engine);
    for (int frame = 1; status == GOMOKU_OK && gomoku_board_move_count(state.board) < MOVES_TO_PLAY;
         frame++) {
        status = update(&state);
        draw(&state, frame);
        wait_for_next_frame();
    }
    if (status != GOMOKU_OK)
        fprintf(stderr, "error: %s\n", gomoku_status_text(status));
    gomoku_engine_destroy(state.engine);
    gomoku_board_destroy(state.board);
    return status == GOMOKU_OK ? 0 : 1;
}
