/* gomoku-tune: tests and tunes the constants in search/tuning.h. */
#include "duel.h"
#include "options.h"
#include "platform/random.h"
#include "statistics.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "gomoku-tune"

enum { PAIRS_A_REPORT = 50, MOST_CHANGES = 64 };

/*
 * The share of its step by which a won game moves a constant at first, times the number of pairs.
 * So a longer run has the same reach, with less noise.
 */
#define REACH 30.0
#define MOST_RATE 0.03
#define ERROR_RATE 0.05 /* of the SPRT, each way */

typedef struct settings {
    int64_t games, seed, elo;
    bool spsa, screen;
    const char *shard;
    char **changes;
    int change_count;
} settings;

/* Reads one NAME=VALUE, and returns whether it is one. */
static bool read_value(const char *text, size_t length, int *values) {
    char name[64], *digits;
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    if (length >= sizeof name || !(digits = strchr(name, '=')))
        return false;
    *digits++ = '\0';
    int64_t value;
    for (int index = 0; index < CONSTANT_COUNT; index++)
        if (strcmp(name, tuned_constants[index].name) == 0 &&
            parse_integer(digits, 0, GOMOKU_SCORE_MAX_ESTIMATE, &value)) {
            values[index] = (int)value;
            return true;
        }
    return false;
}

/* A change is one NAME=VALUE, or several with commas between them. */
static void apply_change(const char *change, duellist *player) {
    const char *rest = change;
    do {
        size_t length = strcspn(rest, ",");
        if (!read_value(rest, length, player->values))
            usage_error(PROGRAM,
                        "expected a tuned constant and its value, as in RAZOR_MARGIN=90, not '%s'",
                        change);
        rest += length;
    } while (*rest++);
}

static void reset_values(duel *games) {
    for (int index = 0; index < CONSTANT_COUNT; index++)
        games->players[0].values[index] = games->players[1].values[index] =
            tuned_constants[index].value;
}

static double score_pair(duel *games, uint64_t *random) {
    double points = play_pair(games, gomoku_random_next(random));
    if (points < 0)
        exit(report_error(PROGRAM, "out of memory"));
    return points;
}

static bool is_time_to_report(int64_t pair, const settings *chosen) {
    return pair % PAIRS_A_REPORT == 0 || pair == chosen->games / 2;
}

static void print_elo(const struct pair_counts *pairs) {
    struct elo elo = estimate_elo(pairs);
    printf("%lld games: Elo %+.0f [%+.0f, %+.0f]", 2 * (long long)count_pairs(pairs), elo.value,
           elo.least, elo.most);
}

static void run_match(duel *games, const settings *chosen, uint64_t random) {
    struct pair_counts pairs = {0};
    const struct sprt test = {0, (double)chosen->elo, ERROR_RATE, ERROR_RATE};
    struct sprt_state state = {.verdict = SPRT_UNDECIDED};
    for (int64_t pair = 1; pair <= chosen->games / 2 && state.verdict == SPRT_UNDECIDED; pair++) {
        pairs.with_half_points[lround(score_pair(games, &random))]++;
        state = evaluate_sprt(&test, &pairs);
        if (is_time_to_report(pair, chosen) || state.verdict != SPRT_UNDECIDED) {
            print_elo(&pairs);
            printf(", log likelihood ratio %.2f\n", state.ratio);
        }
    }
}

/* A factorial experiment: each change goes to a side at random, so every game tests them all. */
static void run_screen(duel *games, const settings *chosen, uint64_t random) {
    struct {
        struct pair_counts pairs;
        double slowing; /* the sum of the logarithms of its side's time a node over the other's */
        int side;
    } tests[MOST_CHANGES] = {0};
    for (int64_t pair = 1; pair <= chosen->games / 2; pair++) {
        reset_values(games);
        for (int index = 0; index < chosen->change_count; index++) {
            tests[index].side = gomoku_random_below(&random, 2);
            apply_change(chosen->changes[index], &games->players[tests[index].side]);
        }
        long points = lround(score_pair(games, &random));
        effort first = games->players[0].spent, second = games->players[1].spent;
        double slowing = log(first.seconds / first.nodes / (second.seconds / second.nodes));
        for (int index = 0; index < chosen->change_count; index++) {
            bool is_first = tests[index].side == 0;
            tests[index].pairs.with_half_points[is_first ? points : PAIR_SCORES - 1 - points]++;
            tests[index].slowing += isfinite(slowing) ? (is_first ? slowing : -slowing) : 0;
            if (is_time_to_report(pair, chosen)) {
                print_elo(&tests[index].pairs);
                printf(", %.2f times the time a node, with %s\n",
                       exp(tests[index].slowing / (double)pair), chosen->changes[index]);
            }
        }
    }
}

static int at_least_one(double value) {
    return value < 1 ? 1 : (int)lround(value);
}

/* SPSA: all constants are pushed at once, at random, and follow the side that wins. */
static void run_spsa(duel *games, const settings *chosen, uint64_t random) {
    double centre[CONSTANT_COUNT];
    int pushes[CONSTANT_COUNT];
    for (int index = 0; index < CONSTANT_COUNT; index++)
        centre[index] = games->players[0].values[index];
    for (int64_t pair = 1, pairs = chosen->games / 2; pair <= pairs; pair++) {
        for (int index = 0; index < CONSTANT_COUNT; index++) {
            pushes[index] =
                (gomoku_random_below(&random, 2) ? 1 : -1) * tuned_constants[index].step;
            games->players[0].values[index] = at_least_one(centre[index] + pushes[index]);
            games->players[1].values[index] = at_least_one(centre[index] - pushes[index]);
        }
        double lead = score_pair(games, &random) - 2;
        double rate =
            fmin(REACH / (double)pairs, MOST_RATE) * (1 - (double)(pair - 1) / (double)pairs);
        for (int index = 0; index < CONSTANT_COUNT; index++) {
            centre[index] += rate * lead * pushes[index];
            if (is_time_to_report(pair, chosen))
                printf("%s=%d%c", tuned_constants[index].name, at_least_one(centre[index]),
                       index + 1 < CONSTANT_COUNT ? ' ' : '\n');
        }
    }
}

/* It never replaces a file. A whole game is written at a time, so a kill leaves a good shard. */
static FILE *create_shard(const char *path) {
    FILE *file = fopen(path, "wx");
    if (!file)
        exit(report_error(PROGRAM, "cannot create %s: %s", path, strerror(errno)));
    setvbuf(file, NULL, _IOLBF, BUFSIZ);
    fputs(SHARD_HEADER, file);
    return file;
}

int main(int argc, char **argv) {
    settings chosen = {.games = 10000, .elo = 10, .changes = argv + 1};
    static duel games = {.nodes = 50000};
    const struct command_option options[] = {
        FLAG_OPTION("--spsa", "tune all the constants, starting from those values", &chosen.spsa),
        FLAG_OPTION("--screen", "measure each change by itself, all in the same games",
                    &chosen.screen),
        INTEGER_OPTION("--games", "N", "the most games (10000)", &chosen.games, 2, INT32_MAX),
        INTEGER_OPTION("--nodes", "N", "nodes a move (50000)", &games.nodes, 1, INT32_MAX),
        INTEGER_OPTION("--elo", "N", "the gain that the SPRT tells from none (10)", &chosen.elo, 1,
                       1000),
        INTEGER_OPTION("--seed", "N", "for the openings (0)", &chosen.seed, 0, INT64_MAX),
        TEXT_OPTION("--shard", "FILE", "keep the games in a new file, for gomoku-fit",
                    &chosen.shard),
        END_OF_OPTIONS,
    };
    const struct command command = {
        PROGRAM,
        "[NAME=VALUE[,NAME=VALUE]...]...",
        "Tests other values of the search's constants against the built-in ones, by an SPRT.",
        options,
        0,
        MOST_CHANGES};
    chosen.change_count = parse_command_line(&command, argc, argv);
    if (chosen.screen && (chosen.spsa || chosen.change_count == 0))
        usage_error(PROGRAM, "--screen needs at least one change, and cannot go with --spsa");
    reset_values(&games);
    for (int index = 0; index < chosen.change_count; index++)
        apply_change(chosen.changes[index], &games.players[0]);
    for (int side = 0; side < 2; side++)
        if (gomoku_engine_create(NULL, &games.players[side].engine) != GOMOKU_OK)
            return report_error(PROGRAM, "out of memory");
    games.shard = chosen.shard ? create_shard(chosen.shard) : NULL;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    (chosen.screen ? run_screen
     : chosen.spsa ? run_spsa
                   : run_match)(&games, &chosen, gomoku_mix((uint64_t)chosen.seed));
    gomoku_engine_destroy(games.players[0].engine);
    gomoku_engine_destroy(games.players[1].engine);
    if (games.shard && (ferror(games.shard) || fclose(games.shard) != 0))
        return report_error(PROGRAM, "cannot write all of %s", chosen.shard);
    return 0;
}
