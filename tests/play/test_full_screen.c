#include "dialogue.h"

#include "support/pseudo_terminal.h"

#include <signal.h>
#include <stdlib.h>

static const char gomoku[] = PROGRAM_FOLDER "/gomoku";

#define PLAY(...) COMMAND(gomoku, "play", "--seed=1", __VA_ARGS__)
#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033"

TestSuite(full_screen, .init = enter_scratch_folder, .fini = remove_scratch_folder);

static struct pseudo_terminal *start(const char *const *command, const char *variable) {
    struct pseudo_terminal *pty = pty_start(command, COMMAND(variable), 80, 24);
    pty_expect(pty, "s Save");
    return pty;
}

/* Where a point of a small 15x15 board is, going by its labels. */
static struct screen_place place_of(struct pseudo_terminal *pty, const char *point) {
    struct screen_place labels = pty_expect(pty, "a b c d e");
    return (struct screen_place){labels.x + 2 * (point[0] - 'a'),
                                 labels.y + 16 - (int)strtol(point + 1, NULL, 10)};
}

static void click_point(struct pseudo_terminal *pty, const char *point) {
    struct screen_place place = place_of(pty, point);
    pty_click(pty, place.x, place.y);
}

static void click_text(struct pseudo_terminal *pty, const char *text) {
    struct screen_place place = pty_expect(pty, text);
    pty_click(pty, place.x, place.y);
}

static struct screen_cell expect_point(struct pseudo_terminal *pty, const char *point,
                                       const char *text) {
    struct screen_place place = place_of(pty, point);
    pty_expect_at(pty, place.x, place.y, text);
    return pty->screen.cells[place.y][place.x];
}

static void quit(struct pseudo_terminal *pty) {
    pty_type(pty, "q");
    cr_assert_eq(pty_wait(pty), 0);
    pty_expect_restored(pty);
    pty_destroy(pty);
}

Test(full_screen, a_whole_game_with_mouse_undo_save_and_load) {
    struct pseudo_terminal *pty = start(PLAY("--players=2"), NULL);
    for (const char *const *move = COMMAND("h8", "h9", "i8", "i9", "j8", "a1"); *move; move++)
        click_point(pty, *move);
    cr_assert_eq(expect_point(pty, "a1", "●)").foreground, 231);
    cr_assert_eq(expect_point(pty, "h8", "●").foreground, 16);
    click_text(pty, "Undo");
    expect_point(pty, "a1", "└");
    click_point(pty, "j9");
    pty_expect(pty, "6 j9");
    click_text(pty, "Save");
    pty_expect(pty, "Save as: game-1.sgf");
    click_text(pty, "OK");
    pty_expect(pty, "Saved game-1.sgf.");

    click_text(pty, "New");
    click_text(pty, "Start");
    expect_point(pty, "j9", "┼");
    click_text(pty, "Load");
    pty_expect(pty, "Load: ");
    pty_type(pty, "game-1.sgf\r");
    expect_point(pty, "j9", "●)");

    /* The engine takes over White, and cannot stop an open four. */
    click_point(pty, "k8");
    click_point(pty, "g8");
    pty_type(pty, "u:players 1\r");
    pty_expect(pty, "Level 5 plays");
    click_point(pty, virtual_screen_find(&pty->screen, "plays l8").x < 0 ? "l8" : "g8");
    pty_expect(pty, "Black wins with 5 in a row.");
    cr_assert_neq(expect_point(pty, "h8", "●").background, expect_point(pty, "h9", "●").background);
    pty_type(pty, "q");
    pty_expect(pty, "Moves: h8 h9 i8 i9 j8 j9 k8 ");
    cr_assert_eq(pty_wait(pty), 0);
    pty_expect_restored(pty);
    pty_destroy(pty);
}

Test(full_screen, keys_play_hint_undo_and_redo) {
    struct pseudo_terminal *pty = start(PLAY("--players=2", "h8a1i8a2j8g8"), NULL);
    pty_type(pty, RIGHT RIGHT RIGHT UP RIGHT RIGHT LEFT DOWN "\r");
    pty_expect(pty, "7 k8");
    pty_type(pty, "h");
    pty_expect(pty, "Hint: l8");
    expect_point(pty, "l8", "◆]");
    pty_type(pty, " ");
    pty_expect(pty, "8 l8");
    pty_type(pty, "uu");
    pty_expect_gone(pty, "7 k8");
    pty_type(pty, "r");
    pty_expect(pty, "7 k8");
    quit(pty);
}

#if GOMOKU_THREADS
Test(full_screen, a_long_think_shows_progress_and_can_be_cancelled_or_cut_short) {
    struct pseudo_terminal *pty = start(PLAY("--level=10", "--time=600000", "h8i9"), NULL);
    click_point(pty, "j9");
    pty_expect(pty, "depth ");
    click_text(pty, "Cancel");
    pty_expect(pty, "Paused.");
    click_point(pty, "a1");
    pty_expect(pty, "It is not your turn.");
    click_text(pty, "Resume");
    pty_expect(pty, "depth ");
    click_text(pty, "Move now");
    pty_expect(pty, "Level 10 plays");
    quit(pty);
}
#endif

Test(full_screen, engines_play_each_other_until_paused) {
    struct pseudo_terminal *pty = start(PLAY("--players=0", "--level=1"), NULL);
    pty_expect(pty, "Level 1 plays");
    pty_type(pty, ESCAPE);
    pty_expect(pty, "Paused.");
    quit(pty);
}

Test(full_screen, the_menu_sets_up_a_new_game) {
    struct pseudo_terminal *pty = start(PLAY("--nodes=300"), NULL);
    pty_type(pty, "n" DOWN RIGHT DOWN LEFT DOWN RIGHT RIGHT DOWN LEFT LEFT DOWN LEFT LEFT LEFT LEFT
                      LEFT DOWN LEFT "\r");
    pty_expect(pty, "renju 13x13");
    pty_expect(pty, "Level 4 places");
    pty_expect(pty, "30:00");
    click_text(pty, "w White");
    pty_expect(pty, "White to move.");
    quit(pty);
}

Test(full_screen, a_person_loses_on_time) {
    struct pseudo_terminal *pty = start(PLAY("--players=2", "--clock=0:01"), NULL);
    click_point(pty, "h8");
    pty_expect(pty, "Black wins on time.");
    quit(pty);
}

Test(full_screen, another_file_is_replaced_only_after_a_question) {
    write_file("old.txt", "precious");
    struct pseudo_terminal *pty = start(PLAY("h8"), NULL);
    pty_type(pty, "sold.txt\r");
    pty_expect(pty, "Replace old.txt?");
    pty_type(pty, "n");
    pty_expect(pty, "Not saved.");
    expect_file("old.txt", "precious");
    pty_type(pty, "sold.txt\ry");
    pty_expect(pty, "Saved old.txt.");
    expect_file("old.txt", "h8\n");
    quit(pty);
}

Test(full_screen, no_color_leaves_every_mark_readable) {
    struct pseudo_terminal *pty = start(PLAY("--rule=renju", "f8a1g8a3h6a5h7a7"), "NO_COLOR=1");
    expect_point(pty, "f8", "X X !");
    expect_point(pty, "a7", "O)");
    cr_assert_not(pty->screen.colour_seen);
    quit(pty);
}

Test(full_screen, a_locale_without_unicode_gets_ascii) {
    struct pseudo_terminal *pty = start(PLAY("h8i9"), "LC_ALL=C");
    expect_point(pty, "g8", ". X .");
    quit(pty);
}

Test(full_screen, clicks_land_right_after_any_resize) {
    struct pseudo_terminal *pty = start(PLAY("--players=2"), NULL);
    pty_resize(pty, 3, 2);
    pty_expect_gone(pty, "Black to move");
    pty_resize(pty, 120, 40);
    struct screen_place labels = pty_expect(pty, "a   b   c");
    pty_click(pty, labels.x + 4, labels.y + 3);
    pty_expect(pty, "1 b14");
    pty_resize(pty, 40, 12);
    pty_expect(pty, "↓");
    pty_type(pty, DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN DOWN);
    pty_expect_gone(pty, "↓");
    click_text(pty, "┘");
    pty_expect(pty, "Black to move");
    pty_resize(pty, 80, 24);
    pty_expect(pty, "2 o1");
    quit(pty);
}

Test(full_screen, suspending_and_ctrl_c_restore_the_terminal) {
    struct pseudo_terminal *pty = start(PLAY("h8i9"), NULL);
    pty_type(pty, "\032");
    pty_expect_restored(pty);
    pty_resume(pty);
    pty_expect(pty, "2 i9");
    pty_type(pty, "\003");
    cr_assert_eq(pty_wait(pty), 128 + SIGINT);
    pty_expect_restored(pty);
    pty_expect(pty, "Moves: h8 i9");
    pty_destroy(pty);
}

Test(full_screen, plain_and_dumb_terminals_stay_line_by_line) {
    for (int dumb = 0; dumb < 2; dumb++) {
        struct pseudo_terminal *pty = pty_start(PLAY("--players=2", dumb ? NULL : "--plain"),
                                                COMMAND(dumb ? "TERM=dumb" : NULL), 80, 24);
        pty_type(pty, "h8\nquit\n");
        cr_assert_eq(pty_wait(pty), 0);
        pty_expect(pty, "[X]");
        cr_assert_not(pty->screen.escape_seen);
        pty_destroy(pty);
    }
}
