#include "running.h"

#include "files.h"
#include "support/pseudo_terminal.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

MATCH_SUITE(tournament);

/* Beats a random player from an opening that leaves the first column free. */
#define WINNER MOCK("0,0 0,1 0,2 0,3 0,4")
#define LOSER MOCK("9,0 9,2 9,4 9,6 9,8")

Test(tournament, plays_each_listed_opening_from_both_sides) {
    write_file("moves.txt", "h8h9\r\nH8, I9, J8\r\n");
    write_file("offsets.txt", "0,0, 0,-1\n0,0, 1,-1, 2,0\n");
    output_of(MATCH("--results", "r.tsv", "--seed", "1", "--nodes", "1", "--openings", "moves.txt",
                    WINNER, LOSER));
    expect_in(games_in("r.tsv"),
              "game\t1\t1\t2\t2\th8h9a15j15a14j13a13j11a12j9a11\t\tline\tblack\n"
              "game\t2\t2\t1\t2\th8h9j15a15j13a14j11a13j9a12j7a11\t\tline\twhite\n"
              "game\t3\t1\t2\t3\th8i9j8j15a15");
    output_of(QUICK_MATCH("--results", "o.tsv", "--games", "4", "--nodes", "1", "--openings",
                          "offsets.txt", WINNER, LOSER));
    cr_assert_str_eq(games_in("o.tsv"), games_in("r.tsv"));
}

Test(tournament, a_gauntlet_has_only_the_games_of_the_first_engine) {
    const char *report = output_of(
        QUICK_MATCH("--gauntlet", MOCK(""), "name=a", MOCK(""), "name=b", MOCK(""), "name=c"));
    expect_in(report, "4 games");
    cr_assert(strstr(report, "a vs b") && strstr(report, "a vs c") && !strstr(report, "b vs c"));
}

Test(tournament, ranks_a_round_robin) {
    const char *report = output_of(
        QUICK_MATCH("--games", "4", MOCK(""), "name=random", MOCK("exit"), "name=broken", PBRAIN));
    expect_in(report, "\n 1 libgomoku ");
    expect_in(report, "       8 100.0%        0       -     4.0     4.0\n 2 random ");
    expect_in(report, "\n 3 broken                       -       8   0.0%        8 ");
}

Test(tournament, plays_every_rule_and_an_oblong_board) {
    const char *const rules[] = {"freestyle", "standard", "renju", "caro", "caro-overline"};
    for (int i = 0; i < 5; i++) {
        remove("r.tsv");
        const char *report = output_of(
            QUICK_MATCH("--rule", rules[i], "--size", i % 2 ? "20x12" : "20", PBRAIN, MOCK("")));
        expect_in(report, ": +2 -0 =0, 100.0%, Elo +inf");
    }
}

Test(tournament, draws_when_few_points_are_left) {
    expect_in(output_of(QUICK_MATCH("--size", "4", MOCK(""), MOCK(""))), "+0 -0 =2");
    remove("r.tsv");
    write_file("openings.txt", "h8\n");
    output_of(QUICK_MATCH("--draw-at", "222", "--openings", "openings.txt", WINNER, LOSER));
    expect_in(games_in("r.tsv"), "\th8j15a15\t\tdraw\tnone\n");
}

Test(tournament, tells_each_engine_its_own_settings) {
    output_of(QUICK_MATCH("--log", "log", "--info", "style calm", "--rule", "caro", MOCK("--a"),
                          "nodes=77", "depth=3", "memory=2", "threads=4", "info=mood a b",
                          MOCK("--b"), "time=50000", "clock=60000", "increment=30000"));
    const char *const lines[] = {"--a < INFO rule 9\n",       "--a < INFO max_node 77\n",
                                 "--a < INFO max_depth 3\n",  "--a < INFO max_memory 2097152\n",
                                 "--a < INFO thread_num 4\n", "--a < INFO style calm\n",
                                 "--a < INFO mood a b\n",     "--a < INFO timeout_match 0\n",
                                 "--b < INFO max_node 200\n", "--b < INFO timeout_turn 50000\n",
                                 "--b < INFO style calm\n",   "--b < INFO timeout_match 60000\n",
                                 "--b < INFO time_left 8" /* the clock, and one increment */};
    const char *log = content_of("log");
    for (size_t i = 0; i + 1 < sizeof lines / sizeof *lines; i++)
        expect_in(log, lines[i]);
    cr_assert(strstr(log, lines[12]) || strstr(log, "--b < INFO time_left 90000\n"));
    cr_assert(!strstr(log, "--a < INFO timeout_turn") && !strstr(log, "--b < INFO mood"));
}

Test(tournament, keeps_a_process_between_games_unless_told_not_to) {
    output_of(
        QUICK_MATCH("--games", "4", "--log", "log", MOCK("--a"), MOCK("--b"), "relaunch=yes"));
    /* The first START checks the engine. */
    cr_assert_eq(occurrences(content_of("log"), "--a < START"), 1);
    cr_assert_eq(occurrences(content_of("log"), "--b < START"), 1 + 4);
}

Test(tournament, a_test_ends_the_run_and_its_verdict_stays) {
    write_file("openings.txt", "h8h9\n");
#define TEST_MATCH(...)                                                                            \
    QUICK_MATCH("--games", "1000", "--sprt", "0,100", "--openings", "openings.txt", __VA_ARGS__)
    /* Each pair won adds ln(0.640 / 0.5) = 0.247, and ln(19) = 2.94 decides. */
    expect_in(output_of(TEST_MATCH(WINNER, LOSER)), "H1 accepted after 12 pairs, LLR 2.96");
    expect_in(output_of(TEST_MATCH(WINNER, LOSER)), " 24 games");
    expect_in(output_of(MATCH("report", "r.tsv", "--sprt", "0,100")), "H1 accepted after 12 pairs");
    remove("r.tsv");
    expect_in(output_of(TEST_MATCH(LOSER, WINNER, "--jobs", "3")), "H0 accepted after 9 pairs");
}

static void expect_swap2_game(const char *opener, const char *replier, const char *start) {
    remove("r.tsv");
    output_of(QUICK_MATCH("--swap2", opener, replier));
    expect_in(games_in("r.tsv"), start);
}

/* Game 1 is opened by engine 1. The fields are number, Black, White and opening length. */
Test(tournament, follows_each_branch_of_swap2) {
#define SWAP2(answers) MOCK("--opens " answers)
    expect_swap2_game(SWAP2("0,0"), SWAP2("SWAP"), "game\t1\t2\t1\t3\th8h9h10a15\t");
    expect_swap2_game(SWAP2(""), SWAP2("1,1"), "game\t1\t1\t2\t3\th8h9h10b14");
    expect_swap2_game(SWAP2("SWAP"), SWAP2("'1,1 2,2'"), "game\t1\t1\t2\t5\th8h9h10b14c13");
    expect_swap2_game(SWAP2("0,0"), SWAP2("'1,1 2,2'"), "game\t1\t2\t1\t5\th8h9h10b14c13a15");
    expect_swap2_game(SWAP2("'0,0 0,1'"), SWAP2("'1,1 2,2'"),
                      "instead of a Swap2 decision\tbad-reply\twhite\n");
    expect_swap2_game(SWAP2(""), SWAP2("'1,1 1,1'"), "occupied\tillegal-move\tblack\n");
}

Test(tournament, opens_real_games_by_swap2) {
    const char *report = output_of(
        QUICK_MATCH("--opening", "Swap2", "--rule", "standard", "--games", "6", PBRAIN, PBRAIN));
    expect_in(report, "6 games");
    cr_assert_null(strstr(report, "forfeits:"), "%s", report);
}

Test(tournament, names_an_engine_that_cannot_swap2) {
    expect_failure(QUICK_MATCH("--swap2", SWAP2(""), MOCK("UNKNOWN")), "instead of a Swap2");
}

Test(tournament, saves_games_that_open_again) {
    write_file("openings.txt", "h8h9\n");
    output_of(QUICK_MATCH("--openings", "openings.txt", "--rule", "renju", "--save", "all.sgf",
                          WINNER, "name=a]\\", MOCK("9,9 exit"), "name=b"));
    output_of(MATCH("report", "r.tsv", "--save", "game.psq"));
    const char *sgf = content_of("all.sgf");
    expect_in(sgf, "PB[a\\]\\\\]");
    expect_in(sgf, "RE[B+F]");
    expect_in(sgf, "GC[b exited with status 3]");
    struct file_message message;
    const char *const paths[] = {"all.sgf", "game-0002.psq"};
    for (int i = 0; i < 2; i++) {
        gomoku_game *game = open_game(paths[i], NULL, 1 - i, &message);
        const gomoku_board *board = gomoku_game_board(game);
        cr_assert_not_null(board, "%s", message.text);
        cr_assert_eq(gomoku_board_move_count(board), 4);
        cr_assert_eq(gomoku_board_stone(board, 9 * 15 + 9), GOMOKU_BLACK);
        gomoku_game_destroy(game);
    }
}

Test(tournament, prints_openings_that_it_can_play) {
    const char *list = output_of(MATCH("openings", "--count", "5", "--rule", "renju", "--seed", "3",
                                       "--opening-moves", "4", "--opening-nodes", "500"));
    cr_assert_eq(occurrences(list, "\n"), 5);
    write_file("openings.txt", list);
    output_of(MATCH("--results", "r.tsv", "--nodes", "1", "--rule", "renju", "--openings",
                    "openings.txt", MOCK(""), MOCK("")));
    cr_assert_eq(occurrences(games_in("r.tsv"), "\t1\t2\t4\t"), 5);
    /* But for mirror images, one stone has three places on 3x3. */
    expect_failure(MATCH("openings", "--size", "3", "--opening-moves", "1", "--opening-nodes", "1"),
                   " different openings");
}

Test(tournament, openings_with_a_lead_are_another_source) {
    output_of(MATCH("--results", "r.tsv", "--nodes", "1", "--games", "2", "--opening-nodes", "100",
                    "--opening-score", "-200", MOCK(""), MOCK("")));
    cr_assert_eq(occurrences(output_of(MATCH("report", "r.tsv")), "100 nodes, score -200"), 1);
    char *even = strdup(output_of(MATCH("openings", "--count", "5", "--seed", "3")));
    cr_assert_str_neq(
        output_of(MATCH("openings", "--count", "5", "--seed", "3", "--opening-score", "300")),
        even);
    free(even);
}

static void expect_bad_opening(const char *list, const char *cause) {
    write_file("list", list);
    expect_failure(QUICK_MATCH("--rule", "renju", "--openings", "list", MOCK(""), MOCK("")), cause);
}

Test(tournament, names_a_bad_opening_before_any_game) {
    expect_failure(QUICK_MATCH("--openings", "absent", MOCK(""), MOCK("")), "No such file");
    expect_bad_opening("h8\nh8h9h8\n", "list: opening 2, move 3: the point is occupied");
    expect_bad_opening("h8\nh8z9\n", "list: line 2, column 3");
    expect_bad_opening("f8a1i8a3h6a5h7a7h8\n", "opening 1, move 9: the point is forbidden");
    expect_bad_opening("a1b1a2b2a3b3a4b4a5\n", "opening 1, move 9: it ends the game");
    expect_bad_opening("h8--\n", "move 2: the protocol has no pass");
    expect_bad_opening("(;GM[4]SZ[20];B[aa])", "opening 1 is for a board of 20x20");
    expect_bad_opening("(;GM[4]SZ[15]AB[cc]AW[dd];B[aa])", "opening 1 has set-up stones");
    expect_failure(QUICK_MATCH("--size", "3", "--opening-moves", "12", MOCK(""), MOCK("")),
                   "the board is too small");
    cr_assert_neq(access("r.tsv", F_OK), 0);
}

Test(tournament, names_a_bad_option_before_any_game) {
    const char *const cases[][3] = {
        {"--games", "3", "--games needs an even number"},
        {"--rule", "go", "--rule needs"},
        {"--size", "33", "--size needs"},
        {"--shard", "3/2", "--shard needs I/N"},
        {"--sprt", "5,0", "two rising Elo bounds"},
        {"--sprt", "0,5,0.1", "two rising Elo bounds"},
        {"--sprt", "0,nan", "two rising Elo bounds"},
        {"--sprt", "0,5,0,0.1", "error rates between 0 and 0.5"},
        {"--sprt=0,5", "--shard=1/2", "one shard cannot end a test"},
        {"--sprt=0,5", MOCK(""), "--sprt needs exactly two engines"},
        {"--info", "key 1\nEND", "a key, a space and a value"},
        {"--increment", "5", "--increment needs --clock"},
        {"--save", "games.txt", "ends in .sgf or .psq"},
        {"--save", "absent/games.sgf", "cannot write absent/games.sgf"},
        {"--results", "absent/r.tsv", "cannot write absent/r.tsv"},
        {"--log", "r.tsv", "r.tsv is given for two purposes"},
        {"--swap2", "--openings=x", "exclude each other"},
        {"--opening", "soosyrv-8", "carries no opening rule but swap2"},
        {"--opening", "swap3", "must be none, pro"},
        {"name=b", "speed=3", "unknown engine setting 'speed'"},
        {"name=b", "nodes=many", "nodes needs a whole number"},
        {"nodes=1", "name=a", "two engines are named 'a'"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        expect_failure(QUICK_MATCH(MOCK(""), "name=a", MOCK(""), cases[i][0], cases[i][1]),
                       cases[i][2]);
    expect_failure(MATCH(MOCK("")), "expected two engines or more");
    expect_failure(MATCH("--shard", "1/2", MOCK(""), MOCK("")), "--shard needs --seed");
    cr_assert_neq(access("r.tsv", F_OK), 0);
}

Test(tournament, shows_progress_and_reports_when_interrupted) {
    struct pseudo_terminal *pty =
        pty_start(COMMAND((PROGRAM_FOLDER "/gomoku-match"), "--results", "r.tsv", "--nodes", "1",
                          "--opening-nodes", "1", MOCK("slow"), MOCK("")),
                  NULL, 100, 40);
    pty_expect(pty, "/100 games: +");
    pty_type(pty, "\003");
    pty_expect(pty, "interrupted; the same command with --results r.tsv resumes");
    pty_expect(pty, "Elo [95%]");
    cr_assert_eq(pty_wait(pty), 128 + SIGINT);
    pty_destroy(pty);
}

Test(tournament, a_suspended_run_loses_no_game_on_time) {
    program manager = program_start(QUICK_MATCH("--log", "log", "--size", "5", MOCK(""),
                                                MOCK("slow"), "time=1500", "tolerance=0"));
    await_in_file("log", "slow < DONE", 1);
    kill(manager.pid, SIGSTOP);
    sleep(2);
    kill(manager.pid, SIGCONT);
    program_outcome outcome = program_finish(&manager);
    expect_in(outcome.output, "2 games");
    cr_assert_null(strstr(outcome.output, "forfeits:"), "%s", outcome.output);
    program_outcome_free(&outcome);
}
