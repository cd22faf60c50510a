/* The brain client as a game with undo uses it. */
#include "running.h"

#include "process_brain.h"
#include "support/boards.h"

#include <string.h>
#include <sys/stat.h>

MATCH_SUITE(brain);

static outside_brain *begin(const char *command, const gomoku_board *board, FILE *log) {
    outside_settings settings = outside_settings_default();
    settings.log = log;
    outside_brain *brain = outside_brain_create(command, &settings);
    cr_assert_eq(outside_brain_begin_game(brain, board), OUTSIDE_ANSWERED, "%s",
                 outside_brain_error(brain));
    return brain;
}

static void ask(outside_brain *brain, const gomoku_board *board) {
    gomoku_game *game = NULL;
    cr_assert_eq(gomoku_game_create(board, NULL, &game), GOMOKU_OK);
    outside_brain_ask(brain, game, GOMOKU_NO_LIMIT);
    gomoku_game_destroy(game);
}

static void play_its_move(outside_brain *brain, gomoku_board *board) {
    outside_answer answer;
    ask(brain, board);
    cr_assert_eq(outside_brain_wait(brain, 60000, &answer), OUTSIDE_ANSWERED);
    cr_assert_eq(gomoku_board_play(board, answer.actions[0]), GOMOKU_OK);
}

/* The lines sent, but for INFO and ABOUT, with a space after each. */
static const char *commands_in_log(void) {
    static char commands[1024];
    char *end = commands;
    for (const char *line = content_of("log"); (line = strstr(line, " < "));) {
        line += strlen(" < ");
        if (*line != 'I' && *line != 'A')
            end += sprintf(end, "%.*s ", (int)strcspn(line, "\n"), line);
    }
    return commands;
}

Test(brain, hears_a_turn_when_it_can_and_the_board_when_it_must) {
    FILE *log = fopen("log", "w");
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "");
    outside_brain *brain = begin(MOCK("0,0 1,1"), board, log);
    play_its_move(brain, board);
    gomoku_board_play(board, 5);
    play_its_move(brain, board);

    gomoku_board_clear(board);
    gomoku_board_set_stone(board, 2, GOMOKU_WHITE);
    gomoku_board_set_stone(board, 3, GOMOKU_BLACK);
    gomoku_board_set_stone(board, 4, GOMOKU_DEAD);
    gomoku_board_play(board, 6);
    play_its_move(brain, board);
    outside_brain_destroy(brain);
    fclose(log);
    cr_assert_str_eq(commands_in_log(),
                     "START 15 BEGIN TURN 5,0 RESTART BOARD 3,0,2 2,0,1 4,0,3 6,0,2 DONE END ");
    gomoku_board_destroy(board);
}

Test(brain, can_be_polled_cancelled_and_asked_again) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8");
    outside_brain *brain = begin(MOCK("--chatty 0,0 hang"), board, NULL);
    cr_assert_str_eq(outside_brain_name(brain), "Mock");
    play_its_move(brain, board);
    cr_assert_str_eq(outside_brain_message(brain), "?[2Jthinking");
    gomoku_board_play(board, 5);
    ask(brain, board);
    outside_answer answer;
    cr_assert_eq(outside_brain_wait(brain, 0, &answer), OUTSIDE_THINKING);
    outside_brain_cancel(brain);
    gomoku_board_undo(board);
    gomoku_board_undo(board);
    play_its_move(brain, board);
    outside_brain_destroy(brain);
    gomoku_board_destroy(board);
}

Test(brain, is_asked_again_if_it_mishears_a_hurried_question) {
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "");
    outside_brain *brain = begin(MOCK("--hasty"), board, NULL);
    /* A busy machine may hold us up for so long that the question is not hurried. */
    outside_state state = OUTSIDE_BAD_REPLY;
    for (int tries = 0; tries < 20 && state != OUTSIDE_ANSWERED; tries++) {
        outside_answer answer;
        write_file("mishear", "");
        gomoku_board_clear(board);
        play_its_move(brain, board);
        gomoku_board_play(board, gomoku_board_last_move(board) == 0);
        ask(brain, board);
        state = outside_brain_wait(brain, 60000, &answer);
    }
    cr_assert_eq(state, OUTSIDE_ANSWERED);
    cr_assert_neq(remove("mishear"), 0);
    outside_brain_destroy(brain);
    gomoku_board_destroy(board);
}

Test(brain, runs_in_its_own_folder_and_its_path_is_never_a_shell_command) {
    cr_assert_eq(mkdir("my brains", 0777), 0);
    write_file("my brains/it's $(x)",
               "#!/bin/sh\necho here >mark\nexec '" PROGRAM_FOLDER "/mock-brain'\n");
    cr_assert_eq(chmod("my brains/it's $(x)", 0777), 0);
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "");
    outside_brain_destroy(begin("my brains/it's $(x)", board, NULL));
    expect_file("my brains/mark", "here\n");
    outside_brain_destroy(begin("sh \"my brains\"/it\\'s\\ $(x)", board, NULL));
    expect_file("mark", "here\n");
    gomoku_board_destroy(board);
}
