#include "duel.h"

#include <math.h>
#include <time.h>

/* NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses): constants elsewhere. */
#define DEFINE_VARIABLE(name, value, step) int name;
GOMOKU_TUNED_CONSTANTS(DEFINE_VARIABLE)

#define DESCRIBE(name, value, step) {#name, &name, value, step},
const tuned_constant tuned_constants[CONSTANT_COUNT] = {GOMOKU_TUNED_CONSTANTS(DESCRIBE)};
/* NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses) */

enum { BOARD_SIZE = 15, MOST_STONES = 52, OPENING_NODES = 1000 };

#define CLEAR_LEAD 0.91 /* in half points: a winning chance above 95% */

/* Sets the constants to the player's values, and gives the options for a search of its own. */
static gomoku_search_options take_turn(const duellist *mover, int64_t nodes) {
    for (int index = 0; index < CONSTANT_COUNT; index++)
        *tuned_constants[index].variable = mover->values[index];
    gomoku_search_options options;
    gomoku_search_options_init(&options, sizeof options);
    options.nodes = nodes;
    return options;
}

static bool think(duellist *mover, const gomoku_board *board, int64_t nodes,
                  gomoku_search_result *result) {
    gomoku_search_options options = take_turn(mover, nodes);
    gomoku_search_result_init(result, sizeof *result);
    clock_t start = clock();
    gomoku_status status = gomoku_engine_search(mover->engine, board, &options, result);
    mover->spent.seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
    mover->spent.nodes += (double)result->nodes;
    return status == GOMOKU_OK && result->move >= 0;
}

/*
 * The first player's half points, from 0 to 2. A game ends when both players see a clear winner. A
 * long one is shared out by their last scores, which says more than a draw would.
 */
static double play_game(duel *self, gomoku_board *board, game played, int mover) {
    gomoku_board_clear(board);
    for (int ply = 0; ply < played.length; ply++)
        gomoku_board_play(board, played.turns[ply].played);
    gomoku_engine_clear(self->players[0].engine);
    gomoku_engine_clear(self->players[1].engine);
    double chances[2] = {0.5, 0.5}, points = 1; /* the first player's, as each sees them */
    gomoku_search_result result;
    for (; played.length < MOST_STONES && think(&self->players[mover], board, self->nodes, &result);
         mover = !mover) {
        played.turns[played.length++] =
            (game_move){(int16_t)result.move, (int16_t)result.move, (int16_t)result.score};
        chances[mover] = gomoku_score_to_win_chance(mover == 0 ? result.score : -result.score);
        if (result.verdict != GOMOKU_VERDICT_UNKNOWN)
            chances[!mover] = chances[mover];
        points = chances[0] + chances[1];
        if (result.verdict != GOMOKU_VERDICT_UNKNOWN || fabs(points - 1) > CLEAR_LEAD) {
            points = round(points);
            break;
        }
        gomoku_board_play(board, result.move);
    }
    if (self->shard)
        write_game(self->shard, &played);
    return points;
}

static bool make_opening(const duellist *maker, const gomoku_board *board, uint64_t seed,
                         game *opening) {
    gomoku_opening_options options;
    gomoku_opening_options_init(&options, sizeof options);
    options.seed = seed;
    gomoku_search_options glance = take_turn(maker, OPENING_NODES);
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count = 0;
    if (gomoku_engine_make_opening(maker->engine, board, &options, &glance, moves,
                                   GOMOKU_MAX_OPENING_MOVES, &count) != GOMOKU_OK)
        return false;
    for (size_t index = 0; index < count; index++)
        opening->turns[opening->length++] = (game_move){(int16_t)moves[index], GOMOKU_MOVE_NONE, 0};
    return true;
}

double play_pair(duel *self, uint64_t seed) {
    static const int rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_STANDARD, GOMOKU_RULE_RENJU};
    game opening = {.rule = rules[seed % (sizeof rules / sizeof *rules)], .size = BOARD_SIZE};
    gomoku_board *board = board_for(&opening);
    self->players[0].spent = self->players[1].spent = (effort){0};
    double points = -1;
    if (board && make_opening(&self->players[1], board, seed, &opening)) {
        points = play_game(self, board, opening, 0);
        points += play_game(self, board, opening, 1);
    }
    gomoku_board_destroy(board);
    return points;
}
