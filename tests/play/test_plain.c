#include "dialogue.h"

#include <string.h>

#define PLAY(...) COMMAND("gomoku", "play", "--nodes=300", "--seed=1", __VA_ARGS__)
#define TWO_PEOPLE "--players=2"

TestSuite(plain, .init = enter_scratch_folder, .fini = remove_scratch_folder);

Test(plain, two_people_play_to_a_win) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE, "--size=3", "--line-length=3"), "a1\na2\n B1 \r\nb2\nc1\nc2\n",
                  "   a b c\n 3 . . .  3\n 2 O O .  2\n 1[X X X] 1\n",
                  "Black wins with 3 in a row.", "The game is over");
}

Test(plain, bad_input_is_explained_and_the_game_goes_on) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE), "undo\nredo\nh8\nh8\nz9\nwhat\nlevel 0\nundo 2\nblack\ngo\ni9",
                  "no move to undo", "no move to redo", "h8: the point is occupied",
                  "z9: the point is outside", "'what' is neither a move",
                  "level needs a number from 1 to 10, such as 3 or 3.5", "Nothing may follow undo",
                  "No choice is open", "not an engine's turn", "[O]", "Black to move.");
}

Test(plain, forbidden_points_are_marked_and_refused) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE, "--rule=renju", "f8a1g8a3h6a5h7a7"), "h8\n", " X X ! ",
                  "h8 is forbidden to Black: double three.", "Black to move.");
}

Test(plain, undo_takes_back_the_reply_too_and_redo_restores_both) {
    EXPECT_OUTPUT(PLAY("h8a1i8a2j8g8"), "k8\nundo\nsave before.txt\nredo\nsave after.txt\n",
                  "Level 5 plays l8.");
    expect_file("before.txt", "h8a1i8a2j8g8\n");
    expect_file("after.txt", "h8a1i8a2j8g8k8l8\n");
}

Test(plain, the_engines_first_move_cannot_be_undone) {
    EXPECT_OUTPUT(PLAY("--colour=white"), "undo\n", "Level 5 plays", "no move to undo",
                  "White to move.");
}

Test(plain, a_new_move_ends_redo) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE), "h8\ni9\nundo\nundo\na1\nredo\n", "no move to redo");
}

Test(plain, a_level_may_lie_between_two) {
    EXPECT_OUTPUT(PLAY("--level=3.5"), "h8\nlevel 1.15\n", "Level 3.5 plays", "Level 1.15");
}

Test(plain, a_hint_finds_the_win_at_any_level) {
    EXPECT_OUTPUT(PLAY("--level=1", "h8a1i8a2j8g8k8a3"), "hint\n", "Hint: l8 (wins in 1).");
}

Test(plain, a_seed_repeats_a_game_between_engines) {
    program_outcome first = program_run(PLAY("--players=0", "--size=9"), "");
    cr_assert(strstr(first.output, " wins ") || strstr(first.output, "A draw"));
    EXPECT_OUTPUT(PLAY("--players=0", "--size=9"), "", first.output);
    program_outcome_free(&first);
}

Test(plain, settings_change_during_play) {
    EXPECT_OUTPUT(PLAY("--level=3"),
                  "level 7\ncolour white\nrule renju\nline-length 4\nsize 9\nclock 2+1\n",
                  "You against Level 7.", "Level 7 plays", "renju 15x15", "5 in renju and caro",
                  "renju 9x9", "White 2:00");
}

Test(plain, a_saved_game_resumes_with_the_person_to_move) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE, "--rule=caro", "--size=11x9"), "e5\nf6\ng7\nsave my game.sgf\n",
                  "Saved my game.sgf.");
    EXPECT_OUTPUT(PLAY("my game.sgf"), "", "caro 11x9", "White (O): You", "White to move.");
    EXPECT_OUTPUT(PLAY("--plain"), "load my game.sgf\nsave moves.txt\n", "Loaded",
                  "White (O): You");
    expect_file("moves.txt", "e5f6g7\n");
}

Test(plain, a_failed_load_or_save_loses_nothing) {
    write_file("broken.sgf", "(;B[hh];W[?])");
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE), "h8\nload broken.sgf\nload -\nsave no/folder.sgf\nsave a.txt\n",
                  "Not loaded: broken.sgf", "Give the name of a file", "Not saved", "Saved a.txt");
    expect_file("a.txt", "h8\n");
}

Test(plain, a_resignation_is_saved_and_can_be_undone) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE), "h8\nresign\nsave a.sgf\nundo\n", "Black wins by resignation.",
                  "White to move.");
    EXPECT_OUTPUT(COMMAND("/bin/cat", "a.sgf"), "", "RE[B+R]");
}

Test(plain, swap2_between_people_goes_forwards_and_back) {
    EXPECT_OUTPUT(
        PLAY(TWO_PEOPLE, "--swap2"),
        "h8\npass\ni9\nj8\na1\nadd\na1\na2\nadd\nwhite\nsave a.sgf\nundo\nblack\nsave b.sgf\n",
        "Player 1: place stone 1 of 3, black", "no passing", "Player 2: choose a colour or add",
        "another kind of action", "Player 2: place stone 4 of 5, white",
        "Player 1: choose a colour.", "another kind of action", "White to move.",
        "Player 1: choose a colour.");
    EXPECT_OUTPUT(COMMAND("/bin/cat", "a.sgf"), "", "PW[Player 1]");
    EXPECT_OUTPUT(COMMAND("/bin/cat", "b.sgf"), "", "PB[Player 1]");
}

Test(plain, soosyrv_between_people_is_saved_and_taken_up_among_the_offers) {
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE, "--rule=renju", "--opening=soosyrv-8"),
                  "h8\na1\nh9\ni9\nblack\ni8\n9\n2\nblack\ng9\ni7\nsave a.sgf\n", "on the centre",
                  "in the central 3x3", "outside the zone", "offers, 1 to 8", "does not allow",
                  "Player 2: offer fifth move 2 of 2", "mirrors an earlier one");
    EXPECT_OUTPUT(PLAY(TWO_PEOPLE, "a.sgf"), "g7\na1\ng7\nsave a.sgf\nundo\nundo\nsave a.sgf\n",
                  "offer fifth move 2 of 2", "keep one of g9 g7", "not among the offers");
    EXPECT_OUTPUT(COMMAND("/bin/cat", "a.sgf"), "", "OR[soosyrv-8]", "[2][black][g9][g7][g7]");
}

Test(plain, engines_open_by_any_rule) {
    EXPECT_OUTPUT(PLAY("--players=0", "--size=9", "--nodes=100", "--opening=yamaguchi"),
                  "opening nonsense\nopening taraguchi-10\n", "places e5", "declares", "takes",
                  "offers", "keeps", "must be none, pro", "plays e5", "takes");
}

Test(plain, undo_between_engines_never_rests_inside_a_swap2_placement) {
    EXPECT_OUTPUT(PLAY("--players=0", "--swap2", "--size=3", "--line-length=3"),
                  "undo\nundo\nundo\nundo\nundo\nundo\nundo\nundo\nundo\nundo\nundo\nredo\ngo\n",
                  "no move to undo", "takes");
}

Test(plain, the_engine_proposes_and_answers_swap2_openings) {
    EXPECT_OUTPUT(PLAY("--swap2", "--colour=white"), "black\n", "Level 5 places", "choose a colour",
                  "Level 5 plays", "Black to move.");
    EXPECT_OUTPUT(PLAY("--swap2", "--nodes=3000"), "h8\na1\ni8\n", "Level 5 takes Black.",
                  "White to move.");
}

/* A brain that answers each question by running `reply`. */
static void write_brain(const char *reply) {
    char script[512];
    snprintf(script, sizeof script,
             "while read -r word rest; do case $word in *START*) echo OK;;"
             " ABOUT*) echo 'name=\"Corner\"';; BEGIN*|TURN*|DONE*) %s;; END*) exit;; esac; done",
             reply);
    write_file("brain.sh", script);
}

#define BRAIN "--engine=/bin/sh brain.sh"

Test(plain, an_outside_brain_plays_also_after_undo) {
    write_brain("echo 0,0");
    EXPECT_OUTPUT(PLAY(BRAIN), "h8\nundo\ni9\nsave a.txt\n", "White (O): Corner",
                  "Corner plays a15.", "Corner plays a15.");
    expect_file("a.txt", "i9a15\n");
}

Test(plain, a_failing_brain_pauses_the_game) {
    write_brain("if [ -e crashed ]; then echo 0,0; else : >crashed; exit 3; fi");
    EXPECT_OUTPUT(PLAY(BRAIN), "h8\ngo\n", "Corner ", "Paused.", "Corner plays a15.");
    write_brain("echo 7,7");
    expect_failure(PLAY(BRAIN, "--colour=white", "f8a1g8a3h6a5h7a7", "--rule=renju"), 1, "failed");
    expect_failure(PLAY("--engine=./no-such-brain"), 1, "no-such-brain");
}

Test(plain, a_silent_brain_loses_on_time) {
    write_brain(":");
    EXPECT_OUTPUT(PLAY(BRAIN, "--clock=0:01"), "h8\n", "Black wins on time.", "White 0:00");
}
