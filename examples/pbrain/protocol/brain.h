/*
 * The Gomocup protocols for any brain: fill in a table of callbacks and call brain_main().
 *
 * The loop checks every command and keeps the game, so a callback sees only points that make
 * sense. Points are (x, y) from the top left. All callbacks but `interrupt` run on the thread that
 * called brain_main(), and all but `turn` may be NULL.
 */
#ifndef PBRAIN_BRAIN_H
#define PBRAIN_BRAIN_H

#include <gomoku/opening.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* What the manager has set. A limit that it has not set is GOMOKU_NO_LIMIT. */
typedef struct brain_settings {
    int32_t rule;      /* a gomoku_rule */
    int64_t turn_ms;   /* as announced; brain_request has the time that is left to use */
    int64_t nodes;     /* for each move */
    int64_t depth;     /* for each move */
    int64_t memory;    /* in bytes, for the whole process */
    int64_t hash_size; /* in bytes */
    int64_t threads;   /* 1 unless set */
    int64_t level;     /* from 1 to 10, which is full strength and the default */
    int64_t seed;      /* drawn afresh for each game, unless `seed_given` */
    bool seed_given;
    int64_t fine_level; /* the level in hundredths, from 100 to 1000 */
} brain_settings;

/* One question to the brain. It is valid until the callback returns. */
typedef struct brain_request {
    /* The position, with the brain to move and at least one empty point. */
    const gomoku_board *board;
    const brain_settings *settings;
    /* The limits of this move, less a margin for the reply, and which moves to rank. */
    gomoku_search_options limits;
    struct brain_session *session; /* the loop's own */
} brain_request;

typedef struct brain_table {
    const char *name, *version;
    void *context; /* passed to every callback */

    /* A new game starts on an empty board of this size, from 3x3 to 32x32. */
    void (*init)(void *context, int32_t width, int32_t height);
    /* A new game starts on an empty board of the same size. */
    void (*restart)(void *context);
    /*
     * Returns the move, as y * width + x. `my_move` follows, so the brain does not place it. In
     * place of anything but an empty point, the loop plays an empty point of its own choice.
     */
    int32_t (*turn)(void *context, const brain_request *request);
    void (*my_move)(void *context, int32_t x, int32_t y);
    void (*their_move)(void *context, int32_t x, int32_t y);
    /* A dead stone of the continuous game is placed. */
    void (*block)(void *context, int32_t x, int32_t y);
    /* A stone of any kind is removed. */
    void (*takeback)(void *context, int32_t x, int32_t y);
    /* The program is about to exit. */
    void (*end)(void *context);

    /* Runs before each `turn`, `swap2`, `decide` and `balance`, on the clock, while `interrupt`
     * cannot. */
    void (*prepare)(void *context, const brain_request *request);
    /* Runs on another thread during those and `ponder`, when brain_must_stop() becomes true. */
    void (*interrupt)(void *context);
    /* Stores the up to three moves of a Swap2 decision, and returns how many: 0 takes Black. */
    size_t (*swap2)(void *context, const brain_request *request, int32_t *moves);
    /* The manager asks the brain to forget what it has learned. */
    void (*forget)(void *context);

    int32_t max_threads; /* offered to Yixin-Board; 0 means 1 */
    int64_t max_hash;    /* likewise, in bytes */
    /* Offers the option --weights. It keeps the bytes of that file, or says why it cannot. */
    gomoku_status (*use_weights)(void *context, const void *weights, size_t size);

    /* Stores the actions of a game's next step, as gomoku_engine_decide() does; returns how many.
     */
    size_t (*decide)(void *context, const brain_request *request, const gomoku_game *game,
                     int32_t *actions);
    /* Stores `count` moves in a row that leave the mover near `score`. */
    void (*balance)(void *context, const brain_request *request, int32_t count, int32_t score,
                    int32_t *moves);
    /* Thinks with the opponent to move, until brain_must_stop(). It must print nothing. */
    void (*ponder)(void *context, const brain_request *request);
} brain_table;

/* Speaks the pipe or the file protocol, as the arguments say, and returns the exit status. */
int brain_main(const brain_table *brain, int argc, char **argv);

/* Whether the manager wants the answer now. It is cheap enough to ask at every node. */
bool brain_must_stop(const brain_request *request);

/* Shows one line of text in the manager's log. */
void brain_message(const brain_request *request, const char *format, ...);

/* Whether the manager shows the search live, so that brain_report_depth() is worth calling. */
bool brain_is_watched(const brain_request *request);

/* Shows the move of `rank`, 0 being the best, and its expected line, after a finished depth. */
void brain_report_depth(const brain_request *request, int32_t rank,
                        const gomoku_search_result *result, const int32_t *line, size_t length);

/* The same for the end of the search, which every manager is told. */
void brain_report_result(const brain_request *request, int32_t rank,
                         const gomoku_search_result *result, const int32_t *line, size_t length);

#ifdef __cplusplus
}
#endif

#endif
