/* A tournament and its finished games, in memory and as the text that docs/tournaments.md
 * describes. */
#ifndef BENCH_MATCH_RESULTS_H
#define BENCH_MATCH_RESULTS_H

#include "statistics.h"

#include <gomoku/gomoku.h>
#include <stdio.h>

enum { MAX_GAMES = 10000000, MAX_NAME = 64, MAX_DESCRIPTION = 8192 };

enum ending {
    ENDING_LINE,
    ENDING_FOUL,
    ENDING_DRAW,
    /* The rest are forfeits. */
    ENDING_CRASH,
    ENDING_TIME,
    ENDING_FLOOD,
    ENDING_BAD_REPLY,
    ENDING_ILLEGAL_MOVE,
    ENDING_COUNT,
    FIRST_FORFEIT = ENDING_CRASH
};

extern const char *const ending_names[ENDING_COUNT];

/* Games 2k and 2k + 1 are pair k. Numbers and engines count from 0 here, and from 1 in text. */
struct game {
    int number;
    int black, white;
    int opening_length;
    enum ending ending;
    int32_t winner; /* a colour, or GOMOKU_EMPTY */
    const char *moves;
    const char *times; /* milliseconds for each move after the opening, with spaces between */
    const char *note;  /* what the loser of a forfeit did */
};

struct results {
    gomoku_board *board; /* empty; it has the rule and size, and fouls lose on it */
    int64_t seed;
    int64_t draw_at; /* the number of empty points at which a game is drawn */
    bool gauntlet;
    char openings[128];
    int engine_count;
    char names[MAX_ENGINES][MAX_NAME];
    char descriptions[MAX_ENGINES][MAX_DESCRIPTION]; /* command and settings */
    struct game **games;                             /* by number; NULL where there is none */
    int capacity, game_count;
    size_t sound_length; /* the bytes of the file read, without a last line that was cut short */
};

struct results *results_create(void);

/* The same tournament with no games. */
struct results *results_create_like(const struct results *model);

void results_destroy(struct results *results);

/* Gives `results` its board. */
gomoku_status results_set_board(struct results *results, gomoku_board_options options);

/* A new empty board of the tournament's kind. */
gomoku_board *empty_board_of(const struct results *results);

/* Reads a file, or gives up with the line and the cause. */
struct results *results_read(const char *path);

/* Gives up unless the two describe one tournament. The labels say where each came from. */
void results_require_same(const struct results *a, const char *a_label, const struct results *b,
                          const char *b_label);

/* Adds a copy of the game, unless it is there. Returns false if another game has its number. */
bool results_add(struct results *results, const struct game *game);

/* Returns NULL for a game that has not been played. */
const struct game *results_game(const struct results *results, int number);

/* The pairs of a round: one for each two engines that meet. All of a round share an opening. */
int count_pairings(const struct results *results);

/* Who has Black and who White in a game; under Swap2, who opens and who replies. */
void scheduled_engines(const struct results *results, int number, int engines[2]);

/* Plays the game's moves on `board`, which it overwrites. */
gomoku_status replay_game(const struct results *results, const struct game *game,
                          gomoku_board *board);

/* Returns the first of a game's times, and moves past it. */
int64_t next_time(const char **times);

void write_header(FILE *out, const struct results *results);
void write_game(FILE *out, const struct game *game);

/* Whether a spreadsheet would take a field for a formula or a quotation unless `'` came first. */
bool needs_apostrophe(const char *text);

#endif
