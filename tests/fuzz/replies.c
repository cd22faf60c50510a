/* The manager's side of the pipe protocol. The input is all that a pretended brain prints. */
#include "fuzz.h"

#include "process.h"
#include "process_brain.h"

#include <stdlib.h>

enum { QUESTIONS = 8 };

struct child_process {
    char *line;
};

static fuzz_input unread;
static int64_t now;

int64_t process_now(void) {
    return now += 100;
}

void process_sleep_until(int64_t deadline) {
    now = deadline > now ? deadline : now;
}

child_process *process_start(const char *command, char *error, size_t error_size) {
    snprintf(error, error_size, "%s", command);
    return calloc(1, sizeof(child_process));
}

void process_destroy(child_process *process, int64_t deadline) {
    (void)deadline;
    if (process)
        free(process->line);
    free(process);
}

bool process_write(child_process *process, const char *text, size_t length) {
    REQUIRE(process && text[length - 1] == '\n');
    return true;
}

/* A blank line stands for silence. */
process_event process_read_line(child_process *process, int64_t deadline, const char **line) {
    if (unread.size == 0)
        return PROCESS_ENDED;
    free(process->line);
    *line = process->line = take_text(&unread, '\n');
    if (**line)
        return PROCESS_LINE;
    process_sleep_until(deadline);
    return PROCESS_TIMEOUT;
}

void process_describe_end(child_process *process, char *text, size_t size) {
    (void)process;
    snprintf(text, size, "exited");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    unread = (fuzz_input){data, size};
    gomoku_board *board = take_board(&unread, NULL);
    gomoku_game *game = NULL;
    REQUIRE_OK(gomoku_game_create(board, take_raw(&unread) % 2 ? "swap2" : NULL, &game));
    outside_settings settings = outside_settings_default();
    outside_brain *brain = outside_brain_create("brain", &settings);
    outside_brain_set_seed(brain, 1);
    bool is_ready = outside_brain_begin_game(brain, board) == OUTSIDE_ANSWERED;
    for (int count = 0; is_ready && count < QUESTIONS && gomoku_game_duty(game); count++) {
        outside_brain_ask(brain, game, 1000);
        outside_answer answer;
        outside_state state = outside_brain_wait(brain, 100, &answer);
        REQUIRE(state <= OUTSIDE_ANSWERED || *outside_brain_error(brain));
        for (size_t index = 0; state == OUTSIDE_ANSWERED && index < answer.count; index++)
            REQUIRE_OK(gomoku_game_act(game, answer.actions[index]));
        outside_brain_cancel(brain);
    }
    outside_brain_destroy(brain);
    gomoku_game_destroy(game);
    gomoku_board_destroy(board);
    return 0;
}
