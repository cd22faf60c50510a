/* Saving loses nothing, unless a person agrees or a script says so. */
#include "dialogue.h"

#include "support/pseudo_terminal.h"

#define PLAY(...) COMMAND("gomoku", "play", "--players=2", __VA_ARGS__)
#define ROOT "(;SZ[9]RU[renju]PB[Ann]"
#define OTHER_GAME "(;SZ[5]RU[caro]C[kept])\n"

TestSuite(saving, .init = enter_scratch_folder, .fini = remove_scratch_folder);

Test(saving, onto_the_loaded_file_keeps_its_games_variations_and_names) {
    write_file("a.sgf", ROOT "RE[W+R];B[aa];C[note](;W[bb])(;W[cc]C[why]))" OTHER_GAME);
    EXPECT_OUTPUT(PLAY("--plain"), "load a.sgf\nundo\nc7\nd6\nresign\nsave ./a.sgf\n", "Saved");
    expect_file("a.sgf", ROOT "RE[B+R]\n;B[aa];C[note]\n(;W[cc]C[why];B[dd])\n"
                              "(;W[bb]RE[W+R]))\n" OTHER_GAME);
}

Test(saving, a_new_game_joins_the_loaded_file_once) {
    write_file("a.txt", "a1\nb1c1\n");
    EXPECT_OUTPUT(PLAY("--plain"), "load a.txt\nnew\nh8\nsave a.txt\ni9\nsave a.txt\n", "Saved");
    expect_file("a.txt", "a1\nb1c1\nh8i9\n");
}

/* Types the lines at a terminal, and expects a text among the last that it shows. */
static void expect_at_terminal(const char *lines, const char *text) {
    enum { COLUMNS = 120, ROWS = 60 };
    const char *path = PROGRAM_FOLDER "/gomoku";
    struct pseudo_terminal *pty =
        pty_start(COMMAND(path, "play", "--players=2", "--plain"), NULL, COLUMNS, ROWS);
    pty_type(pty, lines);
    pty_type(pty, "quit\n");
    cr_assert_eq(pty_wait(pty), 0);
    pty_expect(pty, text);
    pty_destroy(pty);
}

Test(saving, asks_when_the_loaded_file_cannot_keep_everything) {
    const char *const files[] = {"# mine\nh8i9\n", "{[C5][a][b];B(H,8)}", "(;B[hh]) Regards"};
    for (size_t index = 0; index < sizeof files / sizeof *files; index++) {
        write_file("a.txt", files[index]);
        expect_at_terminal("load a.txt\na1\nsave a.txt\n", "would lose part");
        expect_file("a.txt", files[index]);
    }
    write_file("a.txt", "h8i9\n");
    expect_at_terminal("load a.txt\nundo\na1\nsave a.txt\nyes\n", "drops: variations");
    expect_file("a.txt", "h8a1\n");
}

Test(saving, asks_before_it_replaces_another_file) {
    write_file("a.txt", "precious");
    expect_at_terminal("h8\nsave a.txt\n", "Type yes");
    expect_at_terminal("h8\nsave a.txt\nno\n", "Not saved.");
    expect_at_terminal("h8\nsave a.txt\ni9\nyes\n", "'yes' is neither");
    expect_file("a.txt", "precious");
    expect_at_terminal("h8\nsave a.txt\nyes\ni9\nsave a.txt\n", "Saved a.txt");
    expect_file("a.txt", "h8i9\n");
}

Test(saving, from_a_pipe_replaces_a_file_and_takes_the_next_line_as_a_command) {
    write_file("a.txt", "old");
    EXPECT_OUTPUT(PLAY("h8"), "save a.txt\ni9\nsave b.txt\n", "Saved a.txt", "Saved b.txt");
    expect_file("a.txt", "h8\n");
    expect_file("b.txt", "h8i9\n");
}

Test(saving, goes_into_the_game_that_the_command_line_chose) {
    write_file("a.sgf", OTHER_GAME ROOT "AB[ee]PL[W])\n");
    EXPECT_OUTPUT(PLAY("a.sgf", "--game=2"), "a9\nsave a.sgf\n", "Saved");
    expect_file("a.sgf", OTHER_GAME ROOT "AB[ee]PL[W]\n;W[aa])\n");
}
