/* Each way in which an engine can misbehave. */
#include "running.h"

#include "process.h"

#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

MATCH_SUITE(misconduct);

/* The engine loses both games, the run goes on to its end, and the wins are no strength. */
static void expect_forfeits(const char *engine, const char *setting, const char *kind,
                            const char *note) {
    remove("r.tsv");
    write_file("openings.txt", "h8h9\n");
    const char *report = output_of(QUICK_MATCH("--openings", "openings.txt", MOCK(""), "name=good",
                                               engine, "name=bad", setting));
    expect_in(report, "good vs bad: +2 -0 =0, 100.0%, Elo -, pairs 0 0 0 0 0\n");
    char expected[256];
    snprintf(expected, sizeof expected, "; forfeits: 2 %s\n  in game 1 it %s", kind, note);
    expect_in(report, expected);
    cr_assert_str_eq(output_of(MATCH("report", "r.tsv")), report);
}

#define USUAL "relaunch=no"

Test(misconduct, crashing) {
    expect_forfeits(MOCK("0,0 abort"), USUAL, "crash", "was killed by signal 9: out of cheese\n");
    expect_forfeits(MOCK("exit"), USUAL, "crash", "exited with status 3\n");
}

Test(misconduct, dying_while_its_child_holds_the_pipe) {
    expect_forfeits(MOCK("orphan"), USUAL, "crash", "exited with status 4\n");
}

Test(misconduct, closing_its_output) {
    expect_forfeits(MOCK("close"), USUAL, "crash", "closed its output\n");
}

Test(misconduct, hanging_with_no_clock) {
    expect_forfeits(MOCK("hang"), "patience=60", "time", "did not move within 60 ms\n");
}

Test(misconduct, overstepping_the_move_time_or_the_clock) {
    expect_in(output_of(QUICK_MATCH(MOCK(""), MOCK("slow"), "time=20", "tolerance=10")),
              "forfeits: 2 time\n  in game 1 it did not move within 30 ms");
    remove("r.tsv");
    /* No one move is too slow for the clock. */
    expect_in(output_of(QUICK_MATCH(MOCK(""), MOCK("slow slow slow"), "clock=400", "tolerance=0")),
              "forfeits: 2 time");
}

Test(misconduct, flooding) {
    expect_forfeits(MOCK("flood-messages"), USUAL, "flood", "flooded its output\n");
    expect_forfeits(MOCK("flood-line"), USUAL, "flood", "flooded its output\n");
    expect_forfeits(MOCK("flood-errors"), USUAL, "flood", "flooded its output\n");
}

Test(misconduct, playing_illegally) {
    expect_forfeits(MOCK("7,7"), USUAL, "illegal-move", "played 7,7: the point is occupied\n");
    expect_forfeits(MOCK("15,0"), USUAL, "illegal-move", "played 15,0: the point is outside");
    expect_forfeits(MOCK("-1,-1"), USUAL, "illegal-move", "played -1,-1: the point is outside");
    expect_forfeits(MOCK("4294967297,1"), USUAL, "illegal-move", "played 4294967297,1: the point");
}

Test(misconduct, answering_with_something_else) {
    expect_forfeits(MOCK("h8"), USUAL, "bad-reply", "said \"h8\" instead of a move\n");
    expect_forfeits(MOCK("'ERROR no'"), USUAL, "bad-reply", "said \"ERROR no\" instead");
    expect_forfeits(MOCK("'1,1 2,2'"), USUAL, "bad-reply", "said \"1,1 2,2\" instead");
    expect_forfeits(MOCK("UNKNOWN"), USUAL, "bad-reply", "said \"UNKNOWN\" instead");
    expect_forfeits(MOCK("SWAP"), USUAL, "bad-reply", "said \"SWAP\" instead");
    expect_forfeits(MOCK("3,"), USUAL, "bad-reply", "said \"3,\" instead");
    expect_forfeits(MOCK("twice"), USUAL, "bad-reply", "said \"0,1\" out of turn\n");
}

Test(misconduct, a_foul_is_a_loss_on_the_board) {
    write_file("openings.txt", "f8a1i8a3h6a5h7a7\n");
    const char *report = output_of(QUICK_MATCH("--rule", "renju", "--openings", "openings.txt",
                                               MOCK("7,7"), "name=a", MOCK("7,7"), "name=b"));
    expect_in(report, "a vs b: +1 -1 =0, 50.0%, Elo +0 [");
    cr_assert_eq(occurrences(report, "lost 1 by a foul\n"), 2);
    cr_assert_eq(occurrences(content_of("r.tsv"), "h7a7h8\t"), 2);
}

Test(misconduct, forfeits_decide_no_test) {
    expect_in(output_of(QUICK_MATCH("--games", "20", "--sprt", "0,300", MOCK(""), MOCK("exit"))),
              "undecided after 0 pairs");
}

Test(misconduct, odd_manners_are_no_fault) {
    const char *report =
        output_of(QUICK_MATCH("--games", "4", "--size", "7", MOCK("--chatty"), MOCK("--suggest"),
                              MOCK("--no-restart"), MOCK("--seed-error"), MOCK("--seed-unknown")));
    expect_in(report, "40 games");
    cr_assert_eq(occurrences(report, "forfeits:"), 0, "%s", report);
}

Test(misconduct, failing_to_start_shows_before_any_game) {
    write_file("text", "no program\n");
    expect_failure(QUICK_MATCH(MOCK(""), "./absent"), "'./absent' could not be started: No such");
    expect_failure(QUICK_MATCH(MOCK(""), "./text"), "could not be started: Permission denied");
    expect_failure(QUICK_MATCH(MOCK(""), "./"), "could not be started: it is a folder");
    expect_failure(QUICK_MATCH(MOCK(""), "'a b"), "a quote is not closed");
    expect_failure(QUICK_MATCH(MOCK(""), MOCK("--die-at-start")), "signal 9: out of cheese");
    expect_failure(QUICK_MATCH(MOCK(""), MOCK("--refuse")), "refused START 15: ERROR unsupported");
    expect_failure(QUICK_MATCH(MOCK(""), MOCK("--mute"), "startup=50"),
                   "did not answer START 15 within 50 ms");
    cr_assert_neq(access("r.tsv", F_OK), 0);
}

Test(misconduct, failing_to_get_ready_for_a_later_game) {
    write_file("brain.sh",
               "test -e started && exit 5\n: >started\nexec '" PROGRAM_FOLDER "/mock-brain'\n");
    expect_in(output_of(QUICK_MATCH(MOCK(""), "sh brain.sh", "relaunch=yes")),
              "forfeits: 2 crash\n  in game 1 it exited with status 5");
}

Test(misconduct, a_program_that_vanishes_stops_the_run_and_loses_nothing) {
    write_file("brain", "#!/bin/sh\nrm brain\nexec '" PROGRAM_FOLDER "/mock-brain'\n");
    cr_assert_eq(chmod("brain", 0777), 0);
    expect_failure(QUICK_MATCH(MOCK(""), "./brain", "relaunch=yes"), "could not be started");
    cr_assert_eq(occurrences(content_of("r.tsv"), "\ngame\t"), 0);
}

Test(misconduct, never_reading_its_input_blocks_nobody) {
    static const char text[4096];
    char error[256];
    child_process *process = process_start("sleep 100", error, sizeof error);
    cr_assert_not_null(process, "%s", error);
    int writes = 0;
    while (process_write(process, text, sizeof text))
        cr_assert_lt(++writes, 10000);
    process_destroy(process, 0);
}

/* Every descendant inherits a pipe, which so reaches its end only when the last has gone. */
static void expect_no_survivor(const char *engine, int signal_number) {
    int witness[2];
    cr_assert_eq(pipe(witness), 0);
    remove("log");
    remove("r.tsv");
    program manager = program_start(QUICK_MATCH("--jobs", "2", "--log", "log", MOCK(""), engine));
    close(witness[1]);
    if (signal_number) {
        await_in_file("log", "> MESSAGE hanging", 2);
        kill(manager.pid, signal_number);
    }
    program_outcome outcome = program_finish(&manager);
    cr_assert_eq(outcome.status, signal_number ? 128 + signal_number : 0, "%s", outcome.errors);
    program_outcome_free(&outcome);
    cr_assert_eq(poll(&(struct pollfd){witness[0], POLLIN, 0}, 1, 20000), 1, "an engine lives on");
    close(witness[0]);
    cr_assert_eq(occurrences(content_of("r.tsv"), "\ngame\t"), signal_number ? 0 : 2);
}

Test(misconduct, no_process_outlives_the_manager) {
    expect_no_survivor(MOCK("--spawn --linger"), 0);
    expect_no_survivor(MOCK("--spawn hang"), SIGTERM);
    expect_no_survivor(MOCK("--spawn hang"), SIGKILL);
    expect_no_survivor(MOCK("--detach --spawn hang"), SIGTERM);
    expect_no_survivor(MOCK("--detach --spawn hang"), SIGKILL);
}

Test(misconduct, a_reply_that_is_cut_or_not_text_is_kept_as_utf8) {
    char command[512], *end = stpcpy(command, MOCK("x\xc2\x9b\xff"));
    char note[256], *note_end = stpcpy(note, "said \"x?\??");
    for (int count = 0; count < 30; count++) {
        end = stpcpy(end, "棋");
        note_end = stpcpy(note_end, count < 25 ? "棋" : "");
    }
    stpcpy(note_end, "?\" instead");
    expect_forfeits(command, USUAL, "bad-reply", note);
    expect_in(content_of("r.tsv"), note);
}

Test(misconduct, a_name_never_becomes_a_formula) {
    const char *report = output_of(QUICK_MATCH(MOCK(""), "name==1+1", MOCK(""), "name='@x"));
    expect_in(report, "=1+1 vs '@x:");
    expect_in(content_of("r.tsv"), "engine\t'=1+1\t");
    expect_in(content_of("r.tsv"), "engine\t''@x\t");
    cr_assert_str_eq(output_of(MATCH("report", "r.tsv")), report);
}
