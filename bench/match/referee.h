/* One game between two brains, judged by the library. */
#ifndef BENCH_MATCH_REFEREE_H
#define BENCH_MATCH_REFEREE_H

#include "contestant.h"

#include <stdatomic.h>

struct seat {
    int engine;
    const struct contestant *contestant;
    outside_brain *brain;
    int64_t clock_us; /* the time left, if it has a clock */
};

struct table {
    struct seat seats[2];     /* Black and White; a swap may exchange them */
    gomoku_board *board;      /* holds the opening, and then the game */
    const char *opening_rule; /* or NULL */
    int64_t draw_at;
    const atomic_int *stop; /* abandons the game once it is not zero */

    /* What came of it. */
    int opening_length;
    enum ending ending;
    int32_t winner;
    char times[GOMOKU_MAX_POINTS * 10];
    char note[512];
};

/* Returns false if the game was abandoned. */
bool play_game(struct table *table);

/* Gives up, with the cause, unless the engine starts and accepts this kind of game. */
outside_brain *launch_engine(const struct contestant *contestant, const gomoku_board *board,
                             const char *opening_rule);

#endif
