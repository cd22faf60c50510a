/* `gomoku convert`, end to end. */
#include "records.h"

#include "support/program.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define CONVERT(...) COMMAND("gomoku", "convert", __VA_ARGS__)

static const char *const study = FIXTURE("study.sgf");
static char folder[] = "/tmp/gomoku-convert-XXXXXX";

static void enter_folder(void) {
    cr_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void leave_folder(void) {
    unlink("game.psq");
    unlink("link.psq");
    cr_assert_eq(rmdir(folder), 0, "a file was left in %s", folder);
}

TestSuite(convert, .init = enter_folder, .fini = leave_folder);

/* `message` is part of the standard error, which must be empty for "". */
static void check_run(const char *const *command, const char *input, int status, const char *output,
                      const char *message) {
    program_outcome outcome = program_run(command, input);
    cr_assert(*message ? strstr(outcome.errors, message) != NULL : !*outcome.errors, "%s",
              outcome.errors);
    CHECK_EQUAL(outcome.status, status);
    cr_assert_str_eq(outcome.output, output);
    program_outcome_free(&outcome);
}

Test(convert, prints_the_record_and_warns_apart_from_it) {
    check_run(CONVERT(study, "--to", "sgf"), "", 0, file_text(study),
              "does not state the rule: assuming freestyle");
    check_run(CONVERT(study, "--to", "moves", "--game", "1"), "", 0, "h8h9i9g7\n",
              "warning: the moves format drops: variations, comments");
    check_run(CONVERT("-", "--to", "moves"), "h8i9h8", 0, "h8i9h8\n",
              "stops being legal at move 3, h8: the point is occupied");
}

Test(convert, takes_size_and_rule_where_the_file_has_none) {
    check_run(CONVERT("-", "--size", "9", "--rule", "renju"), "a1", 0,
              SGF_START "SZ[9]RU[renju]\n;B[ai])\n", "");
    check_run(CONVERT("-", "--size", "9"), "(;SZ[7])", 0, "(;SZ[7])\n", "own size is used, 7x7");
}

Test(convert, names_the_cause_of_a_failure) {
    check_run(CONVERT("missing.sgf"), "", 1, "", "cannot read missing.sgf: No such file");
    check_run(CONVERT("."), "", 1, "", "Is a directory");
    check_run(CONVERT("-"), "h8\n\nh8 x", 1, "", "line 3, column 4: expected a move");
    check_run(CONVERT(study, "--to", "moves"), "", 1, "", "set-up stones");
    check_run(CONVERT(study, "--to", "psq"), "", 1, "", "--game");
    check_run(CONVERT(study, "--game", "3"), "", 1, "", "no game 3, only 2");
    check_run(CONVERT(study, "--to", "renlib"), "", 2, "", "sgf, psq, rec, moves or offsets");
    check_run(CONVERT(study, "-o", "no/such.sgf"), "", 1, "", "cannot write no/such.sgf");
}

Test(convert, saves_through_a_link_and_keeps_the_permissions) {
    check_run(CONVERT("-", "-o", "game.psq"), "h8", 0, "", "assuming freestyle");
    cr_assert(chmod("game.psq", 0600) == 0 && symlink("game.psq", "link.psq") == 0);
    check_run(CONVERT("-", "-o", "link.psq", "--rule", "freestyle"), "a15", 0, "", "");
    cr_assert_str_eq(file_text("game.psq"),
                     "Piskvorky 15x15, 11:11, 0\n1,1,0\n?\n?\n-1\n-1,Freestyle\n");
    struct stat status;
    cr_assert(stat("game.psq", &status) == 0 && (status.st_mode & 0777) == 0600);
}

Test(convert, keeps_the_old_file_when_a_write_fails_half_way) {
    check_run(CONVERT("-", "--to", "moves", "-o", "game.psq"), "h8", 0, "", "assuming");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){128, usual.rlim_max});
    check_run(CONVERT(study, "--to", "sgf", "-o", "game.psq", "--rule", "renju"), "", 1, "",
              "File too large");
    setrlimit(RLIMIT_FSIZE, &usual);
    cr_assert_str_eq(file_text("game.psq"), "h8\n");
}

Test(convert, states_the_encoding_that_it_is_given) {
    const char *game = "(;SZ[15]RU[renju]PB[\xce\xba\xa4]x])";
    check_run(CONVERT("-", "--encoding", "Big5"), game, 0,
              "(;SZ[15]RU[renju]CA[Big5]PB[\xce\xba\xa4]x])\n", "");
    check_run(CONVERT("-", "--encoding", "nonsense"), game, 2, "", "the name of an encoding");
}
