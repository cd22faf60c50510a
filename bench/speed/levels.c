/* The ladder of levels: each against the one below, against a beginner, and against the clock. */
#include "bench.h"

#include "platform/random.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    GAMES = 200,
    OPENING_STONES = 50,
    CENTRE_SIDE = 5, /* of the square that holds the opening stones */
    CLOSE = 2,
    TOP_LEVEL = 10,
    TOP_LEVEL_MS = 200,
    LAST_BEGINNERS_LEVEL = 5, /* the highest that the beginner meets */
    SLICE_NODES = 1000,
    ENGINE_MEMORY = 32 * MIB,
    DRAW_AT_EMPTY_POINTS = 100,
    ELO_PER_DECADE = 400, /* of the odds */
};

typedef struct player {
    gomoku_engine *engine; /* NULL for the beginner */
    int level;
    uint64_t random;
    double longest_ms;
} player;

static double ms_since(clock_t start) {
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* The time is the processor's, so that a busy machine does not weaken the top level. */
static int32_t engines_move(player *self, const gomoku_board *board) {
    gomoku_search_options endless = default_search_options();
    gomoku_search_result result = blank_result();
    clock_t start = clock();
    require(gomoku_engine_begin_search(self->engine, board, &endless));
    if (self->level == TOP_LEVEL) {
        while (gomoku_engine_is_searching(self->engine) && ms_since(start) < TOP_LEVEL_MS)
            require(gomoku_engine_step(self->engine, SLICE_NODES));
        gomoku_engine_stop(self->engine);
    }
    require(gomoku_engine_wait(self->engine, &result));
    self->longest_ms = fmax(self->longest_ms, ms_since(start));
    return result.move;
}

/* The longest unbroken run that a stone on the point would be part of. */
static int longest_run(const gomoku_board *board, int32_t point, int32_t colour) {
    static const int steps[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int width = gomoku_board_width(board), longest = 0;
    for (size_t direction = 0; direction < sizeof steps / sizeof *steps; direction++) {
        int run = -1; /* both ways count the point itself */
        for (int way = -1; way <= 1; way += 2) {
            int x = point % width, y = point / width;
            do {
                run++;
                x += way * steps[direction][0];
                y += way * steps[direction][1];
            } while (gomoku_board_stone(board, gomoku_board_point(board, x, y)) == colour);
        }
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* The beginner makes five, blocks a five, and otherwise lengthens its longest run. */
static int32_t beginners_move(player *self, const gomoku_board *board) {
    int32_t own = gomoku_board_turn(board), other = GOMOKU_BLACK + GOMOKU_WHITE - own;
    int32_t chosen = GOMOKU_MOVE_NONE;
    int five = gomoku_board_line_length(board), most = 0, ties = 0;
    for (int32_t point = 0; point < gomoku_board_width(board) * gomoku_board_height(board);
         point++) {
        if (gomoku_board_stone(board, point) != GOMOKU_EMPTY)
            continue;
        int run = longest_run(board, point, own), others = longest_run(board, point, other);
        int worth = run >= five ? 2 * five : others >= five ? five : run > 1 ? run : others > 1;
        ties = worth > most ? 0 : ties;
        most = worth > most ? worth : most;
        if (worth == most && gomoku_random_below(&self->random, ++ties) == 0)
            chosen = point;
    }
    return chosen;
}

static void begin_game(player *self, int seed) {
    self->random = (uint64_t)seed;
    if (!self->engine)
        return;
    require(gomoku_engine_clear(self->engine));
    require(gomoku_engine_set(self->engine, GOMOKU_SETTING_LEVEL, self->level));
    require(gomoku_engine_set(self->engine, GOMOKU_SETTING_SEED, seed));
}

/* Plays on from a position, and returns the score of the player who is to move in it. */
static double play_game(const gomoku_board *start, player *first, player *second, int number) {
    gomoku_board *board;
    require(gomoku_board_clone(start, &board));
    begin_game(first, 2 * number);
    begin_game(second, 2 * number + 1);
    while (!gomoku_board_ending(board) && gomoku_board_empty_count(board) > DRAW_AT_EMPTY_POINTS) {
        player *mover = gomoku_board_turn(board) == gomoku_board_turn(start) ? first : second;
        require(gomoku_board_play(board,
                                  (mover->engine ? engines_move : beginners_move)(mover, board)));
    }
    int32_t winner = gomoku_board_winner(board);
    gomoku_board_destroy(board);
    return winner ? winner == gomoku_board_turn(start) : 1.0 / 2;
}

static void set_up_opening(gomoku_board *board, gomoku_engine *engine, int seed) {
    gomoku_opening_options options;
    gomoku_opening_options_init(&options, sizeof options);
    options.seed = (uint64_t)seed;
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count;
    require(gomoku_board_clear(board));
    require(gomoku_engine_set(engine, GOMOKU_SETTING_LEVEL, TOP_LEVEL));
    require(gomoku_engine_make_opening(engine, board, &options, NULL, moves,
                                       GOMOKU_MAX_OPENING_MOVES, &count));
    for (size_t index = 0; index < count; index++)
        require(gomoku_board_play(board, moves[index]));
}

/* Each even opening is played with both colours. */
static double score_against_level(gomoku_board *board, player *self, player *other, int pairs) {
    double score = 0;
    for (int pair = 0; pair < pairs; pair++) {
        set_up_opening(board, other->engine, pair);
        score += play_game(board, self, other, 2 * pair);
        score += 1 - play_game(board, other, self, 2 * pair + 1);
    }
    return score / (2 * pairs);
}

static void put_opening_stone(gomoku_board *board, int across, int down) {
    int centre = gomoku_board_width(board) / 2;
    require(gomoku_board_clear(board));
    require(gomoku_board_play(board, gomoku_board_point(board, centre + across, centre + down)));
}

/* People begin in the centre, and take turns at it. */
static int count_beginners_wins(gomoku_board *board, player *self, int pairs) {
    player beginner = {0};
    int wins = 0;
    put_opening_stone(board, 0, 0);
    for (int pair = 0; pair < pairs; pair++)
        wins += (play_game(board, &beginner, self, 2 * pair) == 1) +
                (play_game(board, self, &beginner, 2 * pair + 1) == 0);
    return wins;
}

static int count_close_answers(gomoku_board *board, player *self, int stones) {
    int width = gomoku_board_width(board), close = 0;
    for (int seed = 0; seed < stones; seed++) {
        /* Every other stone is the centre itself. */
        int place =
            seed % 2 ? seed / 2 % (CENTRE_SIDE * CENTRE_SIDE) : CENTRE_SIDE * CENTRE_SIDE / 2;
        put_opening_stone(board, place % CENTRE_SIDE - CENTRE_SIDE / 2,
                          place / CENTRE_SIDE - CENTRE_SIDE / 2);
        begin_game(self, seed);
        int32_t stone = gomoku_board_last_move(board), answer = engines_move(self, board);
        close += abs(answer % width - stone % width) <= CLOSE &&
                 abs(answer / width - stone / width) <= CLOSE;
    }
    return close;
}

/* A clean sweep counts as if half a game were lost. */
static double elo_of(double score, int games) {
    double least = 1.0 / (2 * games);
    score = fmin(fmax(score, least), 1 - least);
    return ELO_PER_DECADE * log10(score / (1 - score));
}

/* Prints a level's line, and returns its lead in Elo over the level below. */
static double measure_level(const bench_settings *settings, int level) {
    player self = {create_engine(ENGINE_MEMORY), level, 0, 0};
    player below = {create_engine(ENGINE_MEMORY), level - 1, 0, 0};
    int pairs = scaled(settings, GAMES / 2), stones = scaled(settings, OPENING_STONES);
    gomoku_board *board;
    require(gomoku_board_create(NULL, &board));
    double lead = 0;
    printf("level %d: ", level);
    if (level > 1) {
        double score = score_against_level(board, &self, &below, pairs);
        lead = elo_of(score, 2 * pairs);
        printf("%.1f%% of %d games against level %d, %+.0f Elo; ", 100 * score, 2 * pairs,
               level - 1, lead);
    }
    if (level <= LAST_BEGINNERS_LEVEL)
        printf("the beginner wins %d of %d; ", count_beginners_wins(board, &self, pairs),
               2 * pairs);
    printf("close answers %d of %d; ", count_close_answers(board, &self, stones), stones);
    printf("longest move %.1f ms\n", self.longest_ms);
    gomoku_board_destroy(board);
    gomoku_engine_destroy(self.engine);
    gomoku_engine_destroy(below.engine);
    return lead;
}

void bench_levels(const bench_settings *settings) {
    if (settings->level) {
        measure_level(settings, (int)settings->level);
        return;
    }
    double ratings[TOP_LEVEL + 1] = {0};
    for (int level = 1; level <= TOP_LEVEL; level++)
        ratings[level] = ratings[level - 1] + measure_level(settings, level);
    printf("Elo:");
    for (int level = 1; level <= TOP_LEVEL; level++)
        printf(" %.0f%c", ratings[level], level < TOP_LEVEL ? ',' : '\n');
}
