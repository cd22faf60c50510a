#include "output.h"

#include "options.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#ifdef SIGXFSZ
static void do_nothing(int number) {
    (void)number;
}
#endif

void expect_failed_writes(void) {
#ifdef SIGXFSZ
    /* Child processes would inherit SIG_IGN. */
    const struct sigaction action = {.sa_handler = do_nothing, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &action, NULL);
    sigaction(SIGXFSZ, &action, NULL);
#endif
}

int finish_output(const char *program, int status) {
    if (fflush(stdout) != 0)
        return report_error(program, "cannot write the output: %s", strerror(errno));
    return ferror(stdout) ? report_error(program, "cannot write the output") : status;
}
