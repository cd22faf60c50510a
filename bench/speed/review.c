/* Whether the review of recorded games can be trusted: against itself, and a far longer one. */
#include "bench.h"

#include "files.h"
#include "options.h"

#include <dirent.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    GAMES = 50,
    LEAST_MOVES = 20,
    MOST_MOVES = 60,
    TIMED_MOVES = 50, /* times are given for a game of this length */
    ENGINE_MEMORY = 32 * MIB,
    DEFAULT_NODES = 20000, /* as gomoku_engine_review_game() has */
    LONGER_BY = 30,
};

typedef struct tally {
    int games, moves, seed_changes, blunders, blunders_marked, marks, marks_upheld;
    double widest_gap, seconds, slowest_seconds;
} tally;

static void add_game(sequences *games, const char *path) {
    struct file_message message;
    gomoku_record *record = open_record(path, NULL, &message);
    gomoku_board *board = record ? play_main_line(path, record, 0, &message) : NULL;
    gomoku_record_destroy(record);
    int moves = gomoku_board_move_count(board);
    if (moves < LEAST_MOVES || moves > MOST_MOVES) {
        gomoku_board_destroy(board);
        return;
    }
    gomoku_board **boards = realloc(games->boards, (games->count + 1) * sizeof(gomoku_board *));
    if (!boards)
        exit(report_error(PROGRAM, "%s", gomoku_status_text(GOMOKU_ERROR_OUT_OF_MEMORY)));
    boards[games->count++] = board;
    games->boards = boards;
}

/* Adds the first game of each record at or under a path, in the order of their names. */
static void add_games(sequences *games, const char *path) {
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0) {
        add_game(games, path);
        return;
    }
    for (int index = 0; index < count; index++) {
        char inner[PATH_MAX];
        if (entries[index]->d_name[0] != '.' &&
            snprintf(inner, sizeof inner, "%s/%s", path, entries[index]->d_name) < PATH_MAX)
            add_games(games, inner);
        free(entries[index]);
    }
    free(entries);
}

static void review_game(gomoku_engine *engine, const gomoku_board *board, int64_t seed,
                        int64_t nodes, gomoku_review *reviews) {
    gomoku_search_options options = default_search_options();
    options.nodes = nodes;
    require(gomoku_engine_set(engine, GOMOKU_SETTING_SEED, seed));
    require(gomoku_engine_review_game(engine, board, &options));
    for (int index = 0; index < gomoku_board_move_count(board); index++) {
        gomoku_review_init(&reviews[index], sizeof *reviews);
        require(gomoku_engine_game_review_result(engine, index, &reviews[index]));
    }
}

static double greater(double first, double second) {
    return first > second ? first : second;
}

static void measure(gomoku_engine *engine, const gomoku_board *board, int64_t nodes, tally *sum) {
    gomoku_review usual[MOST_MOVES], reseeded[MOST_MOVES], longer[MOST_MOVES];
    int moves = gomoku_board_move_count(board);
    clock_t start = clock();
    review_game(engine, board, 0, nodes, usual);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    review_game(engine, board, ++sum->games, nodes, reseeded);
    review_game(engine, board, 0, LONGER_BY * nodes, longer);

    sum->moves += moves;
    sum->seconds += seconds;
    sum->slowest_seconds = greater(sum->slowest_seconds, seconds * TIMED_MOVES / moves);
    for (int index = 0; index < moves; index++) {
        bool is_marked = usual[index].grade >= GOMOKU_GRADE_MISTAKE;
        bool is_blunder = longer[index].grade == GOMOKU_GRADE_BLUNDER;
        sum->seed_changes += usual[index].grade != reseeded[index].grade;
        sum->blunders += is_blunder;
        sum->blunders_marked += is_blunder && is_marked;
        sum->marks += is_marked;
        sum->marks_upheld += is_marked && longer[index].grade >= GOMOKU_GRADE_INACCURACY;
        if (index + 1 < moves) {
            double gap = usual[index].win_chance - (1 - usual[index + 1].best_win_chance);
            sum->widest_gap = greater(sum->widest_gap, greater(gap, -gap));
        }
    }
}

void bench_review(const bench_settings *settings) {
    sequences games = {NULL, 0};
    add_games(&games, settings->records);
    if (games.count == 0)
        exit(report_error(PROGRAM, "%s: no record with a game of %d to %d moves", settings->records,
                          LEAST_MOVES, MOST_MOVES));
    size_t chosen = games.count < GAMES ? games.count : GAMES;
    int64_t nodes = scaled(settings, DEFAULT_NODES);
    gomoku_engine *engine = create_engine(ENGINE_MEMORY);
    tally sum = {0};
    for (size_t index = 0; index < chosen; index++) {
        measure(engine, games.boards[index * games.count / chosen], nodes, &sum);
        printf("after game %d: %d of %d blunders marked\n", sum.games, sum.blunders_marked,
               sum.blunders);
    }
    printf("review of %d games of %d, with %d moves, at %d nodes a move\n", sum.games,
           (int)games.count, sum.moves, (int)nodes);
    printf("widest gap between the chances after a move and before the next: %.2f points\n",
           100 * sum.widest_gap);
    printf("grades that change with the seed: %d\n", sum.seed_changes);
    printf("blunders at %d times the nodes that are marked as mistakes or blunders: %d of %d\n",
           LONGER_BY, sum.blunders_marked, sum.blunders);
    printf("mistakes and blunders that are then still inaccuracies or worse: %d of %d\n",
           sum.marks_upheld, sum.marks);
    printf("processor time for %d moves: mean %.2f s, longest %.2f s\n", TIMED_MOVES,
           sum.seconds * TIMED_MOVES / sum.moves, sum.slowest_seconds);
    gomoku_engine_destroy(engine);
    sequences_free(&games);
}
