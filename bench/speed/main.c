#include "bench.h"

#include "options.h"
#include "output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void bench_part(const bench_settings *settings);

static bench_part *part_named(const char *name) {
    static const struct {
        const char *name;
        bench_part *run;
    } parts[] = {
        {"moves", bench_moves},   {"search", bench_search},     {"signature", bench_signature},
        {"server", bench_server}, {"network", bench_network},   {"slices", bench_slices},
        {"proofs", bench_proofs}, {"openings", bench_openings}, {"levels", bench_levels},
#ifndef _WIN32
        {"launch", bench_launch}, {"clock", bench_clock},       {"stop", bench_stop},
        {"review", bench_review},
#endif
    };
    for (size_t index = 0; index < sizeof parts / sizeof *parts; index++)
        if (strcmp(name, parts[index].name) == 0)
            return parts[index].run;
    usage_error(PROGRAM, "there is no part '%s'", name);
}

static const char summary[] =
    "Measures the library. Without a PART, it runs the first three.\n\n"
    "  moves      moves played and undone a second, patterns included\n"
    "  search     nodes searched a second\n"
    "  signature  the node total of a fixed search, equal on every platform\n"
    "  network    evaluations a second, in plain C and with vector instructions\n"
    "  launch     a brain's time from launch to OK, and its peak memory\n"
    "  clock      the share of moves inside limits of 10 ms to 1 s (40 s)\n"
    "  stop       the time from a stop to the result, for each kind of task\n"
    "  slices     1,000 games of a search in slices against one call (20 min)\n"
    "  proofs     1,000 proven wins, played out with 300 nodes a move (2 min)\n"
    "  openings   1,200 games under opening rules, against chance and itself (3 min)\n"
    "  levels     200 games of each level against the one below (24 min)\n"
    "  review     50 reviews of --records against ones 30 times as long (35 min)\n"
    "  server     memory while 10,000 open boards are served";

int main(int argc, char **argv) {
    bench_settings settings = {.percent = 100, .threads = processor_count()};
    const char *path = NULL;
    const struct command_option options[] = {
        TEXT_OPTION("--sequences", "FILE",
                    "lines of RULE SIZE MOVES, in place of the built-in ones", &path),
        TEXT_OPTION("--brain", "COMMAND", "the Gomocup brain for launch", &settings.brain),
        TEXT_OPTION("--records", "PATH", "a folder of game records, for review", &settings.records),
        INTEGER_OPTION("--percent", "N", "do this share of the usual work (default 100)",
                       &settings.percent, 1, 10000),
        INTEGER_OPTION("--threads", "N", "the server's engines (default: one for each core)",
                       &settings.threads, 1, 256),
        INTEGER_OPTION("--level", "N", "measure only this one of the levels", &settings.level, 1,
                       10),
        END_OF_OPTIONS};
    const struct command command = {PROGRAM, "[PART...]", summary, options, 0, argc};
    int part_count = parse_command_line(&command, argc, argv);
    for (int index = 1; index <= part_count; index++) {
        if (part_named(argv[index]) && strcmp(argv[index], "launch") == 0 && !settings.brain)
            usage_error(PROGRAM, "launch needs --brain, such as --brain pbrain-libgomoku");
        if (strcmp(argv[index], "review") == 0 && !settings.records)
            usage_error(PROGRAM, "review needs --records, with a folder of game records");
    }

    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    settings.games = path ? read_sequences(path) : seeded_sequences();
    for (int index = 1; index <= part_count; index++)
        part_named(argv[index])(&settings);
    if (part_count == 0) {
        bench_moves(&settings);
        bench_search(&settings);
        bench_signature(&settings);
    }
    sequences_free(&settings.games);
    return finish_output(PROGRAM, EXIT_SUCCESS);
}
