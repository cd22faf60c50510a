/* gomoku-match itself: from the command line to the report. */
#include "board_options.h"
#include "export.h"
#include "program.h"
#include "report.h"
#include "seed.h"
#include "tournament.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 100, PISKVORK_DRAW_AT = 25, USUAL_POINTS = 15 * 15, SIGNAL_STATUS = 128 };

/* What the command line gives, beside the fields of the tournament that it sets directly. */
struct request {
    struct board_choice board;
    struct contestant common;
    int64_t games, seed, draw_at; /* NOT_CHOSEN until given */
    const char *results_path, *save_path, *log_path;
    char default_path[64];
};

static const char summary[] =
    "Play Gomocup engines against each other. An ENGINE is a path, or a quoted command.\n"
    "The options from --time to --relaunch are for every engine; after an engine,\n"
    "KEY=VALUE sets one for it alone, as in nodes=5000, and name=NAME names it.\n\n"
    "Other commands, each with its own --help:\n"
    "  " PROGRAM " report FILE...   print the standings of results files\n"
    "  " PROGRAM " merge FILE...    join the results files of shards\n"
    "  " PROGRAM " openings         print balanced openings";

static const char *read_shard(const struct command_option *option, const char *text) {
    int64_t index = 0, count = 0;
    if (!parse_integer_pair(text, '/', 1, MAX_GAMES, &index, &count))
        return "I/N with I from 1 to N, such as 1/4";
    *(struct shard *)option->target = (struct shard){(int)index - 1, (int)count};
    return NULL;
}

static int read_command_line(int argc, char **argv, struct request *request,
                             struct tournament *tournament) {
    const struct command_option options[] = {
        INTEGER_OPTION("--games", "N",
                       "games for each two engines, an even number (default\n"
                       "100, each listed opening twice, or until --sprt ends)",
                       &request->games, 2, MAX_GAMES),
        FLAG_OPTION("--gauntlet", "the first engine plays the others (default: all meet)",
                    &tournament->results->gauntlet),
        SPRT_OPTION(&tournament->test),
        INTEGER_OPTION("--jobs", "N", "games at a time (default 1)", &tournament->jobs, 1,
                       MAX_JOBS),
        RULE_OPTION(&request->board),
        SIZE_OPTION(&request->board),
        INTEGER_OPTION("--draw-at", "N", "a draw at N empty points (default 25; 0 under 15x15)",
                       &request->draw_at, 0, GOMOKU_MAX_POINTS),
        TEXT_OPTION("--openings", "FILE", "move strings, offsets or records (default: generated)",
                    &tournament->openings.path),
        TEXT_OPTION("--opening", "RULE", "let the engines open by a rule: none or swap2",
                    &tournament->openings.rule),
        FLAG_OPTION("--swap2", "the same as --opening swap2", &tournament->openings.swap2),
        GENERATOR_OPTIONS(&tournament->openings),
        CONTESTANT_OPTIONS(&request->common),
        TEXT_OPTION("--results", "FILE",
                    "append each game here; a run with an existing file\n"
                    "resumes (default: a new match-DATE-TIME-PID.tsv)",
                    &request->results_path),
        SAVE_OPTION(&request->save_path),
        CUSTOM_OPTION("--shard", "I/N", "play only part I of N; needs --seed", read_shard,
                      &tournament->shard),
        SEED_OPTION(&request->seed),
        TEXT_OPTION("--log", "FILE", "append every line to and from the engines",
                    &request->log_path),
        END_OF_OPTIONS};
    const struct command command = {
        PROGRAM, "ENGINE [KEY=VALUE]... ENGINE [KEY=VALUE]...", summary, options, 0, INT_MAX};
    return parse_command_line(&command, argc, argv);
}

static void choose_board(const struct request *request, struct tournament *tournament) {
    struct results *results = tournament->results;
    gomoku_status status = results_set_board(results, chosen_board_options(&request->board));
    if (status != GOMOKU_OK)
        usage_error(PROGRAM, "%s", gomoku_status_text(status));
    int points = gomoku_board_empty_count(results->board);
    results->draw_at = request->draw_at != NOT_CHOSEN ? request->draw_at
                       : points >= USUAL_POINTS       ? PISKVORK_DRAW_AT
                                                      : 0;
    if (results->draw_at >= points)
        usage_error(PROGRAM, "--draw-at needs a number below the board's %d points", points);
}

static void plan_games(const struct request *request, struct tournament *tournament) {
    int listed = tournament->openings.list_length;
    int64_t games = request->games;
    if (games == NOT_CHOSEN) {
        tournament->open_ended = tournament->test.enabled && !listed;
        games = listed ? 2 * listed : tournament->open_ended ? MAX_GAMES : DEFAULT_GAMES;
    }
    if (games % 2)
        usage_error(PROGRAM,
                    "--games needs an even number: each opening is played from both sides");
    if (games * count_pairings(tournament->results) > MAX_GAMES)
        usage_error(PROGRAM, "a tournament has at most %d games", MAX_GAMES);
    if (listed && games > 2 * listed)
        report_error(PROGRAM, "warning: openings will repeat, and engines that then repeat their "
                              "moves make the intervals too narrow");
    tournament->game_count = (int)games * count_pairings(tournament->results);
}

static void name_results_file(struct request *request) {
    char stamp[32];
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
    snprintf(request->default_path, sizeof request->default_path, "match-%s-%ld.tsv", stamp,
             (long)getpid());
    request->results_path = request->default_path;
}

static void check_request(const struct request *request, const struct tournament *tournament) {
    bool sharded = tournament->shard.count > 1;
    if (tournament->test.enabled && tournament->results->engine_count != 2)
        usage_error(PROGRAM, "--sprt needs exactly two engines");
    if (tournament->test.enabled && sharded)
        usage_error(PROGRAM, "one shard cannot end a test: give --sprt to '" PROGRAM " report'");
    if (sharded && request->seed == NOT_CHOSEN && !has_content(request->results_path))
        usage_error(PROGRAM, "--shard needs --seed, the same for every shard");
    const char *const paths[] = {request->results_path, request->save_path, request->log_path,
                                 tournament->openings.path};
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < i; j++)
            require_different_files(paths[i], paths[j]);
    if (request->save_path)
        check_export_path(request->save_path);
}

static FILE *open_log(const char *path, struct tournament *tournament) {
    if (!path)
        return NULL;
    FILE *log = fopen(path, "ae");
    if (!log)
        give_up("cannot write %s: %s", path, strerror(errno));
    setvbuf(log, NULL, _IOLBF, BUFSIZ);
    for (int i = 0; i < tournament->results->engine_count; i++)
        tournament->contestants[i].settings.log = log;
    return log;
}

int play_command(int argc, char **argv) {
    struct results *results = results_create();
    struct tournament tournament = {
        .results = results, .openings = DEFAULT_OPENING_SOURCE, .shard = {0, 1}, .jobs = 1};
    struct request request = {.board = NO_BOARD_CHOICE,
                              .common = default_contestant(),
                              .games = NOT_CHOSEN,
                              .seed = NOT_CHOSEN,
                              .draw_at = NOT_CHOSEN};
    int operands = read_command_line(argc, argv, &request, &tournament);
    read_contestants(argv + 1, operands, &request.common, tournament.contestants, results);
    if (!request.results_path)
        name_results_file(&request);
    check_request(&request, &tournament);
    choose_board(&request, &tournament);
    prepare_openings(&tournament.openings, results);
    plan_games(&request, &tournament);
    FILE *log = open_log(request.log_path, &tournament);
    check_engines(&tournament);

    bool has_seed = request.seed != NOT_CHOSEN;
    results->seed = has_seed ? request.seed : fresh_seed();
    tournament.journal = journal_open(request.results_path, results, has_seed, "this command");
    fprintf(stderr, "%s %s\n", results->game_count ? "Resuming" : "Writing games to",
            request.results_path);
    int interruption = run_tournament(&tournament);
    journal_close(&tournament.journal);

    print_report(results, &tournament.test);
    if (request.save_path)
        export_games(results, request.save_path);
    if (interruption)
        report_error(PROGRAM, "interrupted; the same command with --results %s resumes",
                     request.results_path);
    if (log && (ferror(log) || fclose(log) != 0))
        give_up("cannot write all of %s", request.log_path);
    release_openings(&tournament.openings);
    results_destroy(results);
    return interruption ? SIGNAL_STATUS + interruption : EXIT_SUCCESS;
}
