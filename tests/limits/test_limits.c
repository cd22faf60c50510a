/* Input past each limit of docs/limits.md, and output that fails, under caps on memory and time. */
#include "support/check.h"
#include "support/program.h"
#include "support/scratch.h"

#include <string.h>

TestSuite(limits, .init = enter_scratch_folder, .fini = remove_scratch_folder);

/* The address sanitizer reserves terabytes. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CAP_MEMORY ": "
#endif
#endif
#ifndef CAP_MEMORY
#define CAP_MEMORY "ulimit -v"
#endif

/* `repeat N C` prints a character N times. */
static void expect(int mebibytes, const char *script, int status, const char *text) {
    char capped[1024];
    snprintf(capped, sizeof capped,
             "PATH=\"$0:$PATH\"; repeat() { head -c $1 /dev/zero | tr '\\0' \"$2\"; }; "
             "ulimit -t 20; " CAP_MEMORY " %d; %s",
             mebibytes << 10, script);
    program_outcome outcome = program_run(COMMAND("/bin/sh", "-c", capped, PROGRAM_FOLDER), "");
    CHECK(outcome.status == status &&
              (strstr(outcome.errors, text) || strstr(outcome.output, text)),
          "%s: status %d: %.300s%.300s", script, outcome.status, outcome.errors, outcome.output);
    program_outcome_free(&outcome);
}

Test(limits, an_endless_file_is_refused) {
    expect(512, "gomoku convert /dev/zero", 1, "larger than 256 MiB");
    expect(1024, "gomoku solve --batch /dev/zero", 1, "larger than 256 MiB");
    expect(512, "gomoku-match report /dev/zero", 1, "larger than 256 MiB");
    expect(512, "ln -s /dev/zero PLOCHA.DAT; pbrain-libgomoku --files", 1, "larger than 16 KiB");
}

Test(limits, too_many_nodes_are_refused) {
    expect(1536, "{ printf '('; repeat 16777217 ';'; } | gomoku convert -", 1, "limit");
}

Test(limits, deep_nesting_needs_no_stack) {
    expect(256,
           "ulimit -s 256; { repeat 500000 x | sed 's/x/(;/g'; repeat 500000 ')'; } |"
           "gomoku convert - | wc -c | tr -d ' ' | sed 's/^[0-9]\\{6,\\}$/whole/'",
           0, "whole");
}

Test(limits, a_long_line_is_refused_in_little_memory_and_the_next_is_read) {
    expect(32, "{ repeat 40000000 x; echo; echo START 15; } | pbrain-libgomoku", 0, "too long\nOK");
    expect(96, "{ repeat 100000000 x; echo; echo h8; } | gomoku play --players 2", 0, "[X]");
    expect(32, "{ repeat 40000000 x; echo; echo e2e4; } | chess-for-two", 0, "Black to move");
}

Test(limits, a_board_that_is_too_large_is_refused) {
    expect(32, "echo '(;SZ[4000000000])' | gomoku convert -", 1, "3 to 32");
    expect(32, "echo START 33 | pbrain-libgomoku", 0, "3 to 32");
}

static const char *const printers[] = {
    "echo h8 | gomoku convert -",
    "gomoku convert --help",
    "gomoku analyse --nodes 100 h8",
    "yes help | gomoku play",
    "yes undo | chess-for-two",
    "yes ABOUT | pbrain-libgomoku",
    "gomoku-match openings --opening-nodes 100",
    "gomoku-bench search --percent 1",
};

static void expect_each_printer_to_fail(const char *redirection) {
    for (size_t index = 0; index < sizeof printers / sizeof *printers; index++) {
        char script[256];
        snprintf(script, sizeof script, "exec %s; %s", redirection, printers[index]);
        expect(512, script, 1, "cannot write");
    }
}

Test(limits, a_full_disk_is_an_error) {
    expect_each_printer_to_fail(">/dev/full");
}

Test(limits, a_closed_pipe_is_an_error) {
    expect(32, "mkfifo pipe && echo made", 0, "made");
    expect_each_printer_to_fail("3<>pipe >pipe 3<&-");
}

/* The limit on files must reach neither the test's copy of the messages nor coverage counts. */
#define WITH_ROOM_FOR(blocks, command)                                                             \
    "said=$(ulimit -f " #blocks "; export GCOV_PREFIX=/dev/null; " command                         \
    " 2>&1); status=$?; echo \"$said\"; exit $status"
#define WITH_FULL_DISK(command) WITH_ROOM_FOR(0, command)

Test(limits, a_full_disk_damages_no_file) {
    write_file("game.sgf", "old");
    expect(512, WITH_FULL_DISK("echo h8 | gomoku convert - -o game.sgf"), 1, "File too large");
    expect(512, WITH_FULL_DISK("(echo save game.sgf; echo yes) | gomoku play"), 0,
           "cannot write game.sgf");
    expect_file("game.sgf", "old");
    write_file("PLOCHA.DAT", "---\n-o-\n---\n");
    write_file("TAH.DAT", "x");
    expect(512, WITH_FULL_DISK("pbrain-libgomoku --files"), 1, "File too large");
    expect_file("TAH.DAT", "x");
}

#define MATCH                                                                                      \
    "gomoku-match pbrain-libgomoku pbrain-libgomoku --nodes 50 --opening-nodes 50 --size 9 "

Test(limits, a_match_reports_a_full_disk_and_can_be_resumed) {
    expect(4096, WITH_FULL_DISK(MATCH "--games 2 --results r"), 1, "cannot write r");
    expect(4096, WITH_ROOM_FOR(1, MATCH "--games 20 --results r"), 1, "cannot write r");
    expect(4096, MATCH "--games 20 --results r --log /dev/full", 1,
           "cannot write all of /dev/full");
    expect(4096, "grep -c ^game r", 0, "20");
    expect(4096, MATCH "--results -", 2, "need a file");
}
