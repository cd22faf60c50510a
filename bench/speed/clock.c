/* Keeping to time limits and obeying a stop, timed from outside the calls. */
#include "bench.h"

#include "platform/clock.h"
#include "platform/random.h"
#include "process.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENGINE_MEMORY = 32 * MIB,
    STOPS = 200,
    MOST_THOUGHT_BEFORE_STOP = 20000,
    GLANCE_NODES = 1000
};

/* Self-play that leaves a game once it is decided, since moves that come at once test nothing. */
typedef struct self_play {
    const sequences *games;
    size_t games_begun;
    gomoku_engine *engine;
    gomoku_board *board;
} self_play;

static self_play begin_self_play(const sequences *games) {
    self_play play = {games, 1, create_engine(ENGINE_MEMORY), NULL};
    require(gomoku_board_clone(games->boards[0], &play.board));
    return play;
}

static void advance(self_play *play, const gomoku_search_result *result) {
    require(gomoku_board_play(play->board, result->move));
    if (result->verdict == GOMOKU_VERDICT_UNKNOWN && !gomoku_board_ending(play->board))
        return;
    gomoku_board_copy(play->board, play->games->boards[play->games_begun++ % play->games->count]);
    require(gomoku_engine_set(play->engine, GOMOKU_SETTING_SEED, (int64_t)play->games_begun));
    require(gomoku_engine_clear(play->engine));
}

static void end_self_play(self_play *play) {
    gomoku_engine_destroy(play->engine);
    gomoku_board_destroy(play->board);
}

/* Returns how many moves were late. */
static int time_moves(self_play *play, int limit_ms, int count) {
    gomoku_search_options options = default_search_options();
    options.time_ms = limit_ms;
    int64_t *times = allocate_array((size_t)count, sizeof *times);
    int late = 0;
    for (int move = 0; move < count; move++) {
        int64_t start = gomoku_clock_microseconds();
        gomoku_search_result result = search(play->engine, play->board, &options);
        times[move] = gomoku_clock_microseconds() - start;
        late += times[move] > options.time_ms * 1000;
        advance(play, &result);
    }
    printf("limit %4d ms: %d late; ", limit_ms, late);
    print_times(times, count);
    printf("\n");
    free(times);
    return late;
}

void bench_clock(const bench_settings *settings) {
    static const struct {
        int limit_ms, moves;
    } rounds[] = {{10, 600}, {20, 250}, {50, 100}, {100, 50}, {200, 25}, {500, 15}, {1000, 10}};
    self_play play = begin_self_play(&settings->games);
    int total = 0, late = 0;
    for (size_t round = 0; round < sizeof rounds / sizeof *rounds; round++) {
        int count = scaled(settings, rounds[round].moves);
        late += time_moves(&play, rounds[round].limit_ms, count);
        total += count;
    }
    printf("moves inside their limit: %.2f%% (%d of %d)\n", 100.0 * (total - late) / total,
           total - late, total);
    end_self_play(&play);
}

typedef gomoku_status task_beginner(const self_play *play, const gomoku_search_options *endless);

static gomoku_status begin_search(const self_play *play, const gomoku_search_options *endless) {
    return gomoku_engine_begin_search(play->engine, play->board, endless);
}

static gomoku_status begin_review(const self_play *play, const gomoku_search_options *endless) {
    int32_t moves[GOMOKU_MAX_POINTS];
    size_t count;
    require(gomoku_board_legal_moves(play->board, moves, GOMOKU_MAX_POINTS, &count));
    return gomoku_engine_begin_review(play->engine, play->board, moves[count / 2], endless);
}

static gomoku_status begin_opening(const self_play *play, const gomoku_search_options *endless) {
    return gomoku_engine_begin_opening(play->engine, play->board, NULL, endless);
}

/* At the start of the game, where the engine must propose three stones. */
static gomoku_status begin_swap2(const self_play *play, const gomoku_search_options *endless) {
    gomoku_board_clear(play->board);
    gomoku_game *game;
    require(gomoku_game_create(play->board, "swap2", &game));
    gomoku_status status = gomoku_engine_begin_decision(play->engine, game, endless);
    gomoku_game_destroy(game);
    return status;
}

static void time_stops(const bench_settings *settings, const char *name, task_beginner *begin) {
    self_play play = begin_self_play(&settings->games);
    gomoku_search_options endless = default_search_options(), glance = endless;
    endless.nodes = INT64_MAX;
    glance.nodes = GLANCE_NODES;
    int wanted = scaled(settings, STOPS), count = 0;
    int64_t *times = allocate_array((size_t)wanted, sizeof *times);
    uint64_t seed = 1;
    for (int tries = 0; count < wanted && tries < 10 * wanted; tries++) {
        require(begin(&play, &endless));
        require(gomoku_engine_run_in_background(play.engine));
        process_sleep_until(process_now() + gomoku_random_below(&seed, MOST_THOUGHT_BEFORE_STOP));
        /* A task that ended by itself says nothing about stopping. */
        bool counts = gomoku_engine_is_searching(play.engine);
        int64_t start = gomoku_clock_microseconds();
        gomoku_engine_stop(play.engine);
        require(gomoku_engine_wait(play.engine, NULL));
        if (counts)
            times[count++] = gomoku_clock_microseconds() - start;
        gomoku_search_result result = search(play.engine, play.board, &glance);
        advance(&play, &result);
    }
    printf("%s, stop to result: ", name);
    if (count > 0)
        print_times(times, count);
    printf("%s\n", count > 0 ? "" : "none lasted until its stop");
    free(times);
    end_self_play(&play);
}

void bench_stop(const bench_settings *settings) {
    time_stops(settings, "search", begin_search);
    time_stops(settings, "review", begin_review);
    time_stops(settings, "opening", begin_opening);
    time_stops(settings, "Swap2", begin_swap2);
}
