/* Where games start: a list from a file, or openings that the library makes. */
#ifndef BENCH_MATCH_OPENINGS_H
#define BENCH_MATCH_OPENINGS_H

#include "options.h"
#include "results.h"

struct opening_source {
    const char *path;
    const char *rule; /* by which the engines open, or NULL */
    bool swap2;       /* the option that stands for that rule */
    int64_t nodes, score;
    int32_t min_moves, max_moves;
    char **list; /* the file's openings as move strings */
    int list_length;
};

#define DEFAULT_OPENING_SOURCE                                                                     \
    { .nodes = 20000, .min_moves = 2, .max_moves = 9 }

option_reader read_opening_moves; /* into a struct opening_source */

#define GENERATOR_OPTIONS(source)                                                                  \
    CUSTOM_OPTION("--opening-moves", "N|MIN-MAX", "length of generated openings (default 2-9)",    \
                  read_opening_moves, source),                                                     \
        INTEGER_OPTION("--opening-nodes", "N", "nodes to balance each (default 20000)",            \
                       &(source)->nodes, 1, INT64_MAX),                                            \
        INTEGER_OPTION("--opening-score", "N", "Black's lead in each: 200 is 73% (default 0)",     \
                       &(source)->score, -GOMOKU_SCORE_MAX_ESTIMATE, GOMOKU_SCORE_MAX_ESTIMATE)

/* Reads and checks the list, if there is one, and describes the source in `results`; or gives up.
 */
void prepare_openings(struct opening_source *source, struct results *results);

/* Its part for a source with a path, in opening_list.c. */
void read_opening_list(struct opening_source *source, struct results *results);

void release_openings(struct opening_source *source);

/* A small engine for play_opening(). */
gomoku_engine *create_opening_engine(void);

/* Plays opening number `index` on an empty board; none under a rule. It is safe from any thread. */
void play_opening(const struct opening_source *source, gomoku_engine *engine, int64_t seed,
                  int index, gomoku_board *board);

#endif
