/* The pipe protocol's loop, seen through a brain that shows what it is told. */
#include "talk.h"

#include <stdlib.h>
#include <string.h>

Test(loop, callbacks_follow_the_game) {
    expect_transcript(
        "calls", "RECTSTART 9,7\nTURN 8,6\nPLAY 3,4\nTAKEBACK 3,4\nYXHASHCLEAR\nRESTART\nBEGIN\n",
        "[init 9 7]\nOK\n[their_move 8 6]\n[my_move 0 0]\n0,0\n[my_move 3 4]\n3,4\n"
        "[takeback 3 4]\nOK\n[forget]\n[restart]\nOK\n[my_move 0 0]\n0,0\n[end]\n");
}

Test(loop, board_replaces_only_the_stones_that_differ) {
    expect_transcript("calls", "START 9\nTURN 4,4\nBOARD\n4,4,2\n5,5,1\n6,6,3\nDONE\n",
                      "[init 9 9]\nOK\n[their_move 4 4]\n[my_move 0 0]\n0,0\n[takeback 0 0]\n"
                      "[my_move 5 5]\n[block 6 6]\n[my_move 0 0]\n0,0\n[end]\n");
}

Test(loop, reads_any_case_line_end_and_spacing) {
    expect_transcript("", "\xEF\xBB\xBFstart 15\r\r\n\n  \t\nTurn  3 , 4 \rplay 5 6\r\nabout",
                      "OK\n0,0\n5,6\nname=\"probe\", version=\"1\"\n");
}

Test(loop, reads_nothing_after_end) {
    expect_transcript("", "START 15\nEND\nABOUT\n", "OK\n");
}

Test(loop, finds_its_colour) {
    const char *cases[][2] = {
        {"BEGIN", "black"},
        {"TURN 7,7", "white B7,7"},
        {"BOARD\nDONE", "black"},
        {"BOARD\n1,1,1\n2,2,2\nDONE", "black B1,1 W2,2"},
        {"BOARD\n1,1,2\n2,2,1\nDONE", "black W1,1 B2,2"},
        {"BOARD\n1,1,1\n2,2,2\n3,3,2\nDONE", "white W1,1 B2,2 B3,3"},
        /* With uneven counts, the first stone is Black's. */
        {"BOARD\n1,1,1\n2,2,1\n3,3,2\nDONE", "black B1,1 B2,2 W3,3"},
        {"BOARD\n1,1,2\n2,2,1\n3,3,1\nDONE", "white B1,1 W2,2 W3,3"},
        /* With dead stones, the parity of all decides. */
        {"BOARD\n1,1,3\n2,2,1\n3,3,2\nDONE", "white #1,1 W2,2 B3,3"},
        {"BOARD\n1,1,3\n2,2,2\nDONE", "black #1,1 W2,2"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char input[128], output[128];
        snprintf(input, sizeof input, "START 15\n%s\n", cases[index][0]);
        snprintf(output, sizeof output, "OK\n[freestyle %s]\n0,0\n", cases[index][1]);
        expect_transcript("position", input, output);
    }
}

Test(loop, knows_every_rule_code) {
    const char *names[] = {"freestyle",     "standard", "freestyle",     "standard",
                           "renju",         "renju",    "renju",         "renju",
                           "caro-overline", "caro",     "caro-overline", "caro"};
    for (int code = 0; code < 12; code++) {
        char input[64], output[64];
        snprintf(input, sizeof input, "START 15\nINFO rule %d\nBEGIN\n", code);
        snprintf(output, sizeof output, "OK\n[%s black]\n0,0\n", names[code]);
        expect_transcript("position", input, output);
    }
}

Test(loop, settings_outlast_games_and_apply_to_stones_already_there) {
    expect_transcript("position",
                      "INFO rule 1\nSTART 15\nBEGIN\nINFO rule 4\nTURN 5,5\nSTART 9\nBEGIN\n",
                      "OK\n[standard black]\n0,0\n[renju black B0,0 W5,5]\n1,0\n"
                      "OK\n[renju black]\n0,0\n");
}

Test(loop, info_gets_no_answer) {
    expect_transcript("position",
                      "INFO evaluate 3,4\nINFO folder C:\\My Brains\\x y\nINFO game_type 1\nINFO\n"
                      "INFO rule 9\nINFO rule 12\nINFO level 11\nINFO timeout_turn 1.5\n"
                      "START 15\nBEGIN\n",
                      "MESSAGE ignored INFO rule 12: there is no such rule\n"
                      "MESSAGE ignored INFO level 11: the level must be from 1 to 10\n"
                      "MESSAGE ignored INFO timeout_turn 1.5: the value must be a whole number\n"
                      "OK\n[caro black]\n0,0\n");
}

Test(loop, turns_settings_into_limits) {
    const char *cases[][2] = {
        {"", "time 989 clock -1 nodes -1 depth -1"},
        {"INFO timeout_turn 200\nINFO timeout_match 0", "time 197 clock -1 nodes -1 depth -1"},
        {"INFO timeout_turn 300000", "time 299950 clock -1 nodes -1 depth -1"},
        {"INFO timeout_turn 0", "time 0 clock -1 nodes -1 depth -1"},
        {"INFO timeout_match 60000", "time -1 clock 59750 nodes -1 depth -1"},
        {"INFO timeout_match 60000\nINFO time_left 5000", "time -1 clock 4750 nodes -1 depth -1"},
        {"INFO timeout_match 0\nINFO time_left 0", "time -1 clock 0 nodes -1 depth -1"},
        {"INFO timeout_match 300\nINFO time_left 130", "time -1 clock 30 nodes -1 depth -1"},
        {"INFO time_left -250", "time -1 clock 0 nodes -1 depth -1"},
        {"INFO timeout_match 0\nINFO time_left 2147483647\nINFO max_node 5000000000",
         "time -1 clock -1 nodes 5000000000 depth -1"},
        {"INFO max_node -1\nINFO max_depth 99999999999999999999",
         "time -1 clock -1 nodes -1 depth 1024"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char input[256], output[128];
        snprintf(input, sizeof input, "%s\nSTART 15\nBEGIN\n", cases[index][0]);
        snprintf(output, sizeof output, "OK\n[%s]\n0,0\n", cases[index][1]);
        expect_transcript("limits", input, output);
    }
}

Test(loop, a_new_game_gets_a_new_match_clock) {
    expect_transcript(
        "limits", "INFO timeout_match 9000\nSTART 15\nINFO time_left 500\nBEGIN\nRESTART\nBEGIN\n",
        "OK\n[time -1 clock 250 nodes -1 depth -1]\n0,0\n"
        "OK\n[time -1 clock 8750 nodes -1 depth -1]\n0,0\n");
}

/* The line must get this one answer, and the game must go on as if it had not been sent. */
static void expect_refusal(const char *line, const char *answer) {
    char input[8192], output[512];
    snprintf(input, sizeof input, "START 15\nTURN 7,7\n%s\nTURN 8,8\n", line);
    snprintf(output, sizeof output,
             "OK\n[freestyle white B7,7]\n0,0\n%s\n[freestyle white W0,0 B7,7 B8,8]\n1,0\n",
             answer);
    expect_transcript("position", input, output);
}

Test(loop, a_bad_line_changes_nothing) {
    const char *cases[][2] = {
        {"HELLO", "UNKNOWN HELLO: there is no such command"},
        {"DONE", "UNKNOWN DONE: there is no such command"},
        {"yxdraw", "UNKNOWN yxdraw: there is no such command"},
        {"\033[2J\xC3\xA9", "UNKNOWN ?[2J??: there is no such command"},
        {"TURN 7,7", "ERROR TURN 7,7: the point is occupied"},
        {"PLAY 0,0", "ERROR PLAY 0,0: the point is occupied"},
        {"TURN 15,0", "ERROR TURN 15,0: the point is outside the board"},
        {"TURN -1,-1", "ERROR TURN -1,-1: the point is outside the board"},
        {"TURN 4294967297,1", "ERROR TURN 4294967297,1: the point is outside the board"},
        {"TURN 1", "ERROR TURN 1: a point must be two numbers, x,y"},
        {"TURN 1,2,3", "ERROR TURN 1,2,3: a point must be two numbers, x,y"},
        {"TURN 1,2x", "ERROR TURN 1,2x: a point must be two numbers, x,y"},
        {"TAKEBACK 3,3", "ERROR TAKEBACK 3,3: the point is empty"},
        {"START", "ERROR START: the board size must be a number"},
        {"START 33", "ERROR START 33: width and height must be from 3 to 32"},
        {"RECTSTART 120,80", "ERROR RECTSTART 120,80: width and height must be from 3 to 32"},
        {"RESTART now", "ERROR RESTART now: the command takes no arguments"},
        {"YXNBEST 0", "ERROR YXNBEST 0: the number of moves must be 1 or more"},
        {"BOARD\n1,1,1\n1,1,2\n99,1,1\nDONE", "ERROR 1,1,2: the point is listed twice"},
        {"BOARD\n1,1,4\nDONE", "ERROR 1,1,4: the field must be 1, 2 or 3"},
        {"BOARD\n1,15,1\nDONE", "ERROR 1,15,1: the point is outside the board"},
        {"BOARD\n1,1\nDONE", "ERROR 1,1: expected x,y,field or DONE"},
        {"BOARD\n1,1,1", "ERROR TURN 8,8: the list of stones has no DONE"},
        {"SWAP2BOARD\nDONE", "ERROR DONE: this brain does not play Swap2"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        expect_refusal(cases[index][0], cases[index][1]);
}

Test(loop, an_over_long_line_changes_nothing) {
    char line[6000];
    snprintf(line, sizeof line, "RESTART%5000s", "x");
    expect_refusal(line,
                   "ERROR RESTART                                     ...: the line is too long");
    snprintf(line, sizeof line, "BOARD\n1,1,1%5000s\nDONE", "x");
    expect_refusal(line,
                   "ERROR 1,1,1                                       ...: the line is too long");
}

Test(loop, needs_a_game_first) {
    expect_transcript("", "BEGIN\nBOARD\n1,1,1\nDONE\nSTART 2\nRESTART\n",
                      "ERROR BEGIN: no game has started: send START first\n"
                      "ERROR BOARD: no game has started: send START first\n"
                      "ERROR START 2: width and height must be from 3 to 32\n"
                      "ERROR RESTART: no game has started: send START first\n");
}

Test(loop, refuses_to_move_on_a_full_board) {
    expect_transcript("",
                      "START 3\nTURN 2,2\nTURN 2,1\nTURN 1,2\nTURN 0,2\nTURN 1,1\nBEGIN\nBEGIN\n",
                      "OK\n0,0\n1,0\n2,0\n0,1\nERROR TURN 1,1: no empty point is left\n1,1\n"
                      "ERROR BEGIN: no empty point is left\n");
}

Test(loop, takes_more_input_than_its_queue_holds) {
    enum { COUNT = 30000 };
    char *input = calloc(COUNT, 16), *output = calloc(COUNT, 16);
    char *in = stpcpy(input, "START 15\n"), *out = stpcpy(output, "OK\n");
    for (int index = 0; index < COUNT; index++) {
        in = stpcpy(in, index % 100 ? "INFO rule 0\n" : "RESTART\n");
        out = stpcpy(out, index % 100 ? "" : "OK\n");
    }
    expect_transcript("", input, output);
    free(input);
    free(output);
}

Test(continuous, a_foul_sent_as_a_turn_dies) {
    const char *game =
        "YXBOARD\n5,7,2\n0,1,1\n8,7,2\n0,3,1\n7,8,2\n0,5,1\n7,9,2\n0,7,1\nDONE\nTURN 7,7";
    char input[256];
    snprintf(input, sizeof input, "START 15\nINFO rule 6\n%s\n", game);
    expect_transcript("position", input,
                      "OK\n[renju white W0,1 W0,3 W0,5 W0,7 B5,7 #7,7 B8,7 B7,8 B7,9]\n0,0\n");
}

Test(continuous, two_scored_fives_stay_dead) {
    expect_transcript(
        "position",
        "START 15\nINFO rule 2\nBOARD\n1,1,3\n1,2,3\n2,1,3\n2,2,3\n3,1,3\n3,2,3\n"
        "4,1,3\n4,2,3\n5,1,3\n5,2,3\nDONE\n",
        "OK\n[freestyle black #1,1 #2,1 #3,1 #4,1 #5,1 #1,2 #2,2 #3,2 #4,2 #5,2]\n0,0\n");
}

Test(continuous, qpiskvork_sends_live_stones_as_dead) {
    expect_transcript("position", "START 15\nINFO rule 2\nBOARD\n1,1,3\n2,2,3\n3,3,3\nDONE\n",
                      "OK\n[freestyle white B1,1 W2,2 B3,3]\n0,0\n");
}

Test(stop, ends_the_search_that_was_asked_for_before_it) {
    setenv("PROBE", "stop", 1);
    const char *stops[] = {"YXSTOP", "yxstop\r", "INFO timeout_turn 0"};
    program brain = program_start(COMMAND("pbrain-probe"));
    for (size_t index = 0; index < sizeof stops / sizeof *stops; index++) {
        program_send(&brain, "START 15\nYXSTOP\nBEGIN\nINFO timeout_turn 5\nABOUT");
        expect_answer(&brain, "OK");
        cr_assert_str_eq(program_read_line(&brain), "MESSAGE thinking hard");
        cr_assert_not(program_has_output(&brain, 30), "an earlier stop ended the search");
        program_send(&brain, "%s", stops[index]);
        expect_answer(&brain, "0,0");
        expect_answer(&brain, "name=\"probe\", version=\"1\"");
    }
    expect_clean_end(&brain);
}

Test(stop, end_stops_a_search) {
    setenv("PROBE", "stop", 1);
    program brain = program_start(COMMAND("pbrain-probe"));
    program_send(&brain, "START 15\nBEGIN");
    expect_answer(&brain, "OK");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE thinking hard");
    program_send(&brain, "END");
    expect_answer(&brain, "0,0");
    expect_clean_end(&brain);
}

Test(stop, a_script_gets_its_search_but_not_for_ever) {
    expect_transcript("limits", "START 15\nINFO max_node 9\nBEGIN\nEND\n",
                      "OK\n[time -1 clock -1 nodes 9 depth -1]\n0,0\n");
    expect_transcript("stop", "START 15\nBEGIN\nEND\n", "OK\nMESSAGE thinking hard\n0,0\n");
    expect_transcript("stop", "START 15\nBEGIN\n", "OK\nMESSAGE thinking hard\n0,0\n");
}
