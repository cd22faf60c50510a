/* gomoku-self-play: writes seeded shards of short games for gomoku-fit to learn from. */
#include "engine/evaluators.h"
#include "files.h"
#include "games.h"
#include "options.h"
#include "platform/bits.h"
#include "platform/random.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PROGRAM "gomoku-self-play"

enum {
    MOST_OPENING_STONES = 9,
    OPENING_SCORE_BOUND = 300,
    OPENING_NODES = 100,
    /* Users also ask about positions that are far from even. */
    UNEVEN_PERCENT = 8,
    UNEVEN_SCORE_BOUND = 1000,
    /* On a board up to this size an even start is a sure draw, so one side gets a lead. */
    DRAWISH_SIZE = 10,
    DRAWISH_LEAD = 150,
    CENTRED_PERCENT = 40,
    MOST_CENTRED_STONES = 6,
    PATTERN_STONES = 3,
    /* Search meets many bad moves, so the games must hold some. */
    STRAY_PERCENT = 7,
    STRAY_RANKS = 12,
    /* A game that has gone dull teaches little, so only a few are played out. */
    PLAYED_OUT_PERCENT = 12,
    ENGINE_MEMORY = 8 << 20,
};

typedef struct player {
    gomoku_engine *engine;
    gomoku_search_options search;
    uint64_t random;
} player;

static void choose_league(player *self, game *played) {
    static const struct {
        int percent, rule, least_size, most_size;
    } leagues[] = {
        {22, GOMOKU_RULE_FREESTYLE, 15, 15}, {15, GOMOKU_RULE_FREESTYLE, 20, 20},
        {17, GOMOKU_RULE_STANDARD, 15, 15},  {25, GOMOKU_RULE_RENJU, 15, 15},
        {9, GOMOKU_RULE_CARO, 15, 15},       {2, GOMOKU_RULE_CARO_OVERLINE, 12, 20},
        {8, GOMOKU_RULE_FREESTYLE, 9, 9},    {2, GOMOKU_RULE_FREESTYLE, 10, 13},
    };
    int index = 0;
    for (int draw = gomoku_random_below(&self->random, 100); draw >= leagues[index].percent;)
        draw -= leagues[index++].percent;
    played->rule = leagues[index].rule;
    played->size = leagues[index].least_size +
                   gomoku_random_below(&self->random,
                                       leagues[index].most_size - leagues[index].least_size + 1);
}

static bool record(gomoku_board *board, game *played, int move, int best, int score) {
    if (move < 0 || gomoku_board_play(board, move) != GOMOKU_OK)
        return false;
    played->turns[played->length++] = (game_move){(int16_t)move, (int16_t)best, (int16_t)score};
    return true;
}

static void scatter_stones(player *self, gomoku_board *board, game *played) {
    int stones = 2 + gomoku_random_below(&self->random, MOST_OPENING_STONES - 1);
    int span = 4 + gomoku_random_below(&self->random, 5);
    int left = gomoku_random_below(&self->random, played->size - span + 1);
    int top = gomoku_random_below(&self->random, played->size - span + 1);
    gomoku_board_clear(board);
    for (played->length = 0; played->length < stones;) {
        int x = left + gomoku_random_below(&self->random, span);
        int y = top + gomoku_random_below(&self->random, span);
        record(board, played, gomoku_board_point(board, x, y), GOMOKU_MOVE_NONE, 0);
    }
}

/*
 * As people open: the centre, a stone beside it, and one within two points, which makes one of
 * renju's 26 patterns. A few more may follow within three.
 */
static void open_in_centre(player *self, gomoku_board *board, game *played) {
    int stones = PATTERN_STONES +
                 gomoku_random_below(&self->random, MOST_CENTRED_STONES - PATTERN_STONES + 1);
    gomoku_board_clear(board);
    for (played->length = 0; played->length < stones;) {
        int reach = gomoku_min(played->length, PATTERN_STONES), corner = played->size / 2 - reach;
        int x = corner + gomoku_random_below(&self->random, 2 * reach + 1);
        int y = corner + gomoku_random_below(&self->random, 2 * reach + 1);
        record(board, played, gomoku_board_point(board, x, y), GOMOKU_MOVE_NONE, 0);
    }
}

static int stray_move(player *self, const gomoku_board *board, int best) {
    gomoku_patterns *patterns = NULL;
    int32_t moves[GOMOKU_MAX_POINTS];
    size_t count = 0;
    gomoku_patterns_create(board, NULL, &patterns);
    gomoku_patterns_candidates(patterns, moves, GOMOKU_MAX_POINTS, &count);
    gomoku_patterns_destroy(patterns);
    int ranks = gomoku_min((int)count, STRAY_RANKS);
    return ranks > 0 ? moves[gomoku_random_below(&self->random, ranks)] : best;
}

/* A game ends once only fours are left to play, since the network never judges such positions. */
static void play_game(player *self, gomoku_board *board, game *played) {
    gomoku_search_result result;
    gomoku_search_result_init(&result, sizeof result);
    gomoku_search_options glance = self->search;
    glance.nodes = OPENING_NODES;
    bool is_centred = gomoku_random_below(&self->random, 100) < CENTRED_PERCENT;
    int bound = gomoku_random_below(&self->random, 100) < UNEVEN_PERCENT ? UNEVEN_SCORE_BOUND
                                                                         : OPENING_SCORE_BOUND;
    int lead = played->size <= DRAWISH_SIZE ? DRAWISH_LEAD : 0;
    /* Games that start alike would otherwise go on alike. */
    gomoku_engine_set(self->engine, GOMOKU_SETTING_SEED,
                      gomoku_random_below(&self->random, INT32_MAX));
    gomoku_engine_clear(self->engine);
    do
        (is_centred ? open_in_centre : scatter_stones)(self, board, played);
    while (gomoku_engine_search(self->engine, board, &glance, &result) != GOMOKU_OK ||
           abs(result.score) < lead || abs(result.score) > lead + bound);

    bool is_played_out = gomoku_random_below(&self->random, 100) < PLAYED_OUT_PERCENT;
    while (played->length < LONGEST_GAME && (is_played_out || !has_gone_dull(played)) &&
           gomoku_engine_search(self->engine, board, &self->search, &result) == GOMOKU_OK) {
        bool strays = result.verdict == GOMOKU_VERDICT_UNKNOWN &&
                      gomoku_random_below(&self->random, 100) < STRAY_PERCENT;
        int move = strays ? stray_move(self, board, result.move) : result.move;
        if (!record(board, played, move, result.move, result.score) ||
            (result.verdict != GOMOKU_VERDICT_UNKNOWN && result.depth == 0))
            break;
    }
}

/* A shard gets its name only when it is whole, so a later run can skip every one that it finds. */
static bool write_shard(player *self, const char *path, int64_t games) {
    char partial[FILENAME_MAX + 8];
    snprintf(partial, sizeof partial, "%s.part", path);
    FILE *file = fopen(partial, "w");
    if (!file)
        return false;
    fputs(SHARD_HEADER, file);
    for (; games > 0 && !ferror(file); games--) {
        game played;
        choose_league(self, &played);
        gomoku_board *board = board_for(&played);
        if (!board)
            break;
        play_game(self, board, &played);
        write_game(file, &played);
        gomoku_board_destroy(board);
    }
    bool whole = games == 0 && fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
    return fclose(file) == 0 && whole && rename(partial, path) == 0;
}

int main(int argc, char **argv) {
    int64_t first = 0, shards = 1, games = 500, nodes = 2000;
    const char *weights_path = NULL;
    bool patterns = false;
    const struct command_option options[] = {
        INTEGER_OPTION("--first", "N", "the first shard's number, which is also its seed", &first,
                       0, INT64_MAX / 2),
        INTEGER_OPTION("--shards", "N", "how many shards (1)", &shards, 1, INT32_MAX),
        INTEGER_OPTION("--games", "N", "games in a shard (500)", &games, 1, INT32_MAX),
        INTEGER_OPTION("--nodes", "N", "nodes a move (2000)", &nodes, 100, INT32_MAX),
        TEXT_OPTION("--weights", "FILE", "play with these weights, not the built-in ones",
                    &weights_path),
        FLAG_OPTION("--patterns", "play with the pattern evaluator, for a first generation",
                    &patterns),
        END_OF_OPTIONS,
    };
    const struct command command = {
        PROGRAM, "FOLDER", "Plays the shards of training games that FOLDER lacks.", options, 1, 1};
    parse_command_line(&command, argc, argv);

    player self = {0};
    gomoku_search_options_init(&self.search, sizeof self.search);
    self.search.nodes = nodes;
    struct file_message message;
    size_t size = 0;
    char *weights = weights_path ? read_file(weights_path, &size, &message) : NULL;
    if (weights_path && !weights)
        return report_error(PROGRAM, "%s", message.text);
    gomoku_status status = gomoku_engine_create(NULL, &self.engine);
    if (status == GOMOKU_OK)
        status = gomoku_engine_set(self.engine, GOMOKU_SETTING_MEMORY, ENGINE_MEMORY);
    if (status == GOMOKU_OK)
        status = gomoku_engine_set_weights(self.engine, weights, size);
    if (status == GOMOKU_OK && patterns)
        gomoku_engine_use_patterns(self.engine);
    int exit_status = status ? report_error(PROGRAM, "%s", gomoku_status_text(status)) : 0;
    for (int64_t shard = first; shard < first + shards && exit_status == 0; shard++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%06lld.games", argv[1], (long long)shard);
        self.random = gomoku_mix((uint64_t)shard);
        if (access(path, F_OK) != 0 && !write_shard(&self, path, games))
            exit_status = report_error(PROGRAM, "cannot write %s: %s", path, strerror(errno));
        else
            fprintf(stderr, "%lld of %lld shards\n", (long long)(shard - first + 1),
                    (long long)shards);
    }
    gomoku_engine_destroy(self.engine);
    free(weights);
    return exit_status;
}
