/* Where a record goes: to a terminal, or over a file. */
#include "files.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pseudo_terminal.h"
#include "support/scratch.h"

#include <glob.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

TestSuite(output, .init = enter_scratch_folder, .fini = remove_scratch_folder);

Test(output, no_control_character_reaches_a_terminal) {
    write_file("game.sgf", "(;RU[\033c]C[a\033[2J\xc2\x9bz])");
    struct pseudo_terminal *pty =
        pty_start(COMMAND(PROGRAM_FOLDER "/gomoku", "convert", "game.sgf"), NULL, 100, 24);
    pty_expect(pty, "RU[?c] names an unknown rule");
    pty_expect(pty, "C[a?[2J??z]");
    CHECK_EQUAL(pty_wait(pty), 0);
    pty_destroy(pty);
}

#ifdef __linux__
/* The signal for passing the limit kills in mid-write. */
Test(output, a_killed_save_leaves_no_draft) {
    write_file("game.psq", "old");
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){1, 1});
        save_file("game.psq", "new", strlen("new"), &(struct file_message){""});
        _exit(0);
    }
    int status = 0;
    cr_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
    expect_file("game.psq", "old");
    CHECK_EQUAL(glob(".gomoku*", 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
}
#endif
