/*
 * gomoku-tune: plays the search against itself with other values of the constants in
 * search/tuning.h, at a fixed number of nodes, so that the machine's load does not matter.
 */
#include "games.h"
#include "options.h"
#include "platform/random.h"
#include "search/tuning.h"
#include "statistics.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "gomoku-tune"

/* NOLINTBEGIN(readability-identifier-naming,bugprone-macro-parentheses): constants elsewhere. */
#define DEFINE_VARIABLE(name, value, step) int name;
GOMOKU_TUNED_CONSTANTS(DEFINE_VARIABLE)

static const struct {
    const char *name;
    int *variable, value, step;
} constants[] = {
#define DESCRIBE(name, value, step) {#name, &name, value, step},
    GOMOKU_TUNED_CONSTANTS(DESCRIBE)};
/* NOLINTEND(readability-identifier-naming,bugprone-macro-parentheses) */

enum { COUNT = sizeof constants / sizeof *constants };
enum { BOARD_SIZE = 15, MOST_STONES = 52, OPENING_NODES = 1000, PAIRS_A_REPORT = 50 };

/*
 * The share of its step by which a won game moves a constant at first, times the number of pairs.
 * So a longer run has the same reach, with less noise.
 */
#define REACH 30.0
#define MOST_RATE 0.03
#define CLEAR_LEAD 0.91 /* in half points: a winning chance above 95% */

typedef struct player {
    gomoku_engine *engine;
    int values[COUNT];
} player;

typedef struct settings {
    int64_t games, nodes, seed, elo;
    bool spsa;
} settings;

static void take_turn(const player *mover) {
    for (int index = 0; index < COUNT; index++)
        *constants[index].variable = mover->values[index];
}

/*
 * The first player's half points, from 0 to 2. A game ends when both players see a clear winner. A
 * long one is shared out by their last scores, which says more than a draw would.
 */
static double play_game(player *players, const gomoku_board *opening, int mover, int64_t nodes) {
    gomoku_search_options options;
    gomoku_search_result result;
    gomoku_search_options_init(&options, sizeof options);
    gomoku_search_result_init(&result, sizeof result);
    options.nodes = nodes;
    gomoku_board *board = NULL;
    gomoku_board_clone(opening, &board);
    gomoku_engine_clear(players[0].engine);
    gomoku_engine_clear(players[1].engine);
    double chances[2] = {0.5, 0.5}, points = 1; /* the first player's, as each sees them */
    for (; gomoku_board_move_count(board) < MOST_STONES; mover = !mover) {
        take_turn(&players[mover]);
        if (gomoku_engine_search(players[mover].engine, board, &options, &result) != GOMOKU_OK)
            break;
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
    gomoku_board_destroy(board);
    return points;
}

/* The first player's half points from one opening with both colours. */
static double play_pair(player *players, uint64_t seed, int64_t nodes) {
    static const int rules[] = {GOMOKU_RULE_FREESTYLE, GOMOKU_RULE_STANDARD, GOMOKU_RULE_RENJU};
    gomoku_board *board = board_for(
        &(game){.rule = rules[seed % (sizeof rules / sizeof *rules)], .size = BOARD_SIZE});
    gomoku_opening_options options;
    gomoku_opening_options_init(&options, sizeof options);
    options.seed = seed;
    int32_t moves[GOMOKU_MAX_OPENING_MOVES];
    size_t count = 0;
    gomoku_search_options glance;
    gomoku_search_options_init(&glance, sizeof glance);
    glance.nodes = OPENING_NODES;
    take_turn(&players[1]);
    if (gomoku_engine_make_opening(players[1].engine, board, &options, &glance, moves,
                                   GOMOKU_MAX_OPENING_MOVES, &count) != GOMOKU_OK)
        exit(report_error(PROGRAM, "out of memory"));
    for (size_t index = 0; index < count; index++)
        gomoku_board_play(board, moves[index]);
    double points = play_game(players, board, 0, nodes) + play_game(players, board, 1, nodes);
    gomoku_board_destroy(board);
    return points;
}

static void run_match(player *players, const settings *chosen) {
    struct pair_counts pairs = {0};
    const struct sprt test = {0, (double)chosen->elo, 0.05, 0.05};
    for (int64_t pair = 1; pair <= chosen->games / 2; pair++) {
        double points =
            play_pair(players, gomoku_mix((uint64_t)chosen->seed) + pair, chosen->nodes);
        pairs.with_half_points[lround(points)]++;
        struct sprt_state state = evaluate_sprt(&test, &pairs);
        if (pair % PAIRS_A_REPORT == 0 || pair == chosen->games / 2 ||
            state.verdict != SPRT_UNDECIDED) {
            struct elo elo = estimate_elo(&pairs);
            printf("%lld games: Elo %+.0f [%+.0f, %+.0f], log likelihood ratio %.2f\n",
                   2 * (long long)pair, elo.value, elo.least, elo.most, state.ratio);
        }
        if (state.verdict != SPRT_UNDECIDED)
            return;
    }
}

static int at_least_one(double value) {
    return value < 1 ? 1 : (int)lround(value);
}

/* SPSA: all constants are pushed at once, at random, and follow the side that wins. */
static void run_spsa(player *players, const settings *chosen) {
    double centre[COUNT];
    int signs[COUNT];
    for (int index = 0; index < COUNT; index++)
        centre[index] = players[0].values[index];
    uint64_t random = (uint64_t)chosen->seed;
    for (int64_t pair = 1, pairs = chosen->games / 2; pair <= pairs; pair++) {
        for (int index = 0; index < COUNT; index++) {
            signs[index] = gomoku_random_below(&random, 2) ? 1 : -1;
            int push = signs[index] * constants[index].step;
            players[0].values[index] = at_least_one(centre[index] + push);
            players[1].values[index] = at_least_one(centre[index] - push);
        }
        double lead = play_pair(players, gomoku_random_next(&random), chosen->nodes) - 2;
        double rate =
            fmin(REACH / (double)pairs, MOST_RATE) * (1 - (double)(pair - 1) / (double)pairs);
        for (int index = 0; index < COUNT; index++)
            centre[index] += rate * lead * signs[index] * constants[index].step;
        if (pair % PAIRS_A_REPORT != 0 && pair != pairs)
            continue;
        for (int index = 0; index < COUNT; index++)
            printf("%s=%d%c", constants[index].name, at_least_one(centre[index]),
                   index + 1 < COUNT ? ' ' : '\n');
    }
}

static void read_value(const char *text, int *values) {
    size_t length = strcspn(text, "=");
    int64_t value;
    for (int index = 0; index < COUNT; index++)
        if (strlen(constants[index].name) == length &&
            strncmp(text, constants[index].name, length) == 0 && text[length] &&
            parse_integer(text + length + 1, 0, GOMOKU_SCORE_MAX_ESTIMATE, &value)) {
            values[index] = (int)value;
            return;
        }
    usage_error(PROGRAM, "expected a tuned constant and its value, as in RAZOR_MARGIN=90, not '%s'",
                text);
}

int main(int argc, char **argv) {
    settings chosen = {.games = 10000, .nodes = 50000, .elo = 10};
    const struct command_option options[] = {
        FLAG_OPTION("--spsa", "tune all the constants, starting from those values", &chosen.spsa),
        INTEGER_OPTION("--games", "N", "the most games (10000)", &chosen.games, 2, INT32_MAX),
        INTEGER_OPTION("--nodes", "N", "nodes a move (50000)", &chosen.nodes, 1, INT32_MAX),
        INTEGER_OPTION("--elo", "N", "the gain that the SPRT tells from none (10)", &chosen.elo, 1,
                       1000),
        INTEGER_OPTION("--seed", "N", "for the openings (0)", &chosen.seed, 0, INT64_MAX),
        END_OF_OPTIONS,
    };
    const struct command command = {
        PROGRAM,
        "[NAME=VALUE]...",
        "Tests other values of the search's constants against the built-in ones, by an SPRT.",
        options,
        0,
        argc};
    int given = parse_command_line(&command, argc, argv);
    static player players[2];
    for (int index = 0; index < COUNT; index++)
        players[0].values[index] = players[1].values[index] = constants[index].value;
    for (int index = 1; index <= given; index++)
        read_value(argv[index], players[0].values);
    for (int seat = 0; seat < 2; seat++)
        if (gomoku_engine_create(NULL, &players[seat].engine) != GOMOKU_OK)
            return report_error(PROGRAM, "out of memory");
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    (chosen.spsa ? run_spsa : run_match)(players, &chosen);
    gomoku_engine_destroy(players[0].engine);
    gomoku_engine_destroy(players[1].engine);
    return 0;
}
