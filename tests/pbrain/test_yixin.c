/* Yixin-Board and its fork, which write points as row,column. */
#include "talk.h"

#include <stdlib.h>
#include <string.h>

static program start_as_yixin(int detail) {
    program brain = program_start(ENGINE);
    program_send(&brain, "info show_detail %d\nyxshowinfo\nSTART 15 15", detail);
    cr_assert_not_null(strstr(program_read_line(&brain), "MESSAGE INFO MAX_THREAD_NUM "));
    cr_assert_not_null(strstr(program_read_line(&brain), "MESSAGE INFO MAX_HASH_SIZE "));
    expect_answer(&brain, "OK");
    program_send(&brain, "info timeout_turn 2000000\ninfo timeout_match 100000000\n"
                         "info max_node -1\ninfo max_depth 225\ninfo time_increment 0\n"
                         "info caution_factor 3\ninfo hash_size 0\ninfo thread_num 1\n"
                         "info pondering 0\ninfo usedatabase 0\nINFO rule 2");
    return brain;
}

static bool starts_with(const char *line, const char *prefix) {
    return strncmp(line, prefix, strlen(prefix)) == 0;
}

/* Reads up to the first line that the interface would take as a move, and returns all of it. */
static const char *read_search(program *brain, bool is_fork) {
    static char text[1 << 16];
    char *end = text;
    for (;;) {
        const char *line = program_read_line(brain);
        cr_assert(line && end + strlen(line) + 2 < text + sizeof text);
        end += sprintf(end, "%s\n", line);
        if (!starts_with(line, "MESSAGE ") && !(is_fork && starts_with(line, "INFO "))) {
            cr_assert_eq(strspn(line, "0123456789,"), strlen(line), "%s is no move", line);
            return text;
        }
    }
}

#define EXPECT_IN(text, part) cr_expect(strstr(text, part), "no \"%s\" in\n%s", part, text)

Test(yixin, shows_forbidden_points_when_black_is_to_move) {
    program brain = start_as_yixin(1);
    const char *stones = "3,5,%d\n14,0,%d\n3,8,%d\n14,2,%d\n4,7,%d\n14,4,%d\n5,7,%d\n%sdone\n"
                         "yxshowforbid";
    program_send(&brain, "start 15 15\nyxboard");
    program_send(&brain, stones, 1, 2, 1, 2, 1, 2, 1, "14,6,2\n");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "FORBID 0307.");
    program_send(&brain, "yxboard");
    program_send(&brain, stones, 2, 1, 2, 1, 2, 1, 2, "");
    expect_answer(&brain, "FORBID .");
    expect_clean_end(&brain);
}

Test(yixin, an_oblong_board_is_row_first) {
    expect_transcript("position", "start 20 10\nturn 2,15\nturn 15,2\nturn 9,19\n",
                      "OK\n[freestyle white B15,2]\n0,0\n"
                      "ERROR turn 15,2: the point is outside the board\n"
                      "[freestyle white W0,0 B15,2 B19,9]\n0,1\n");
}

Test(yixin, ignores_its_other_commands_and_their_lists) {
    program brain = start_as_yixin(1);
    program_send(&brain, "yxblock\n1,2\n3,4\ndone\nyxblockreset\nyxsetdatabase\nmy file.db\n"
                         "yxquerydatabaseall\n7,7\ndone\nyxhashclear\nyxstop\nyxshowforbid");
    cr_assert_str_eq(program_read_line(&brain), "FORBID .");
    expect_clean_end(&brain);
}

Test(yixin, an_untimed_search_reports_live_and_ends_in_one_move) {
    program brain = start_as_yixin(1);
    program_send(&brain, "info time_left 100000000\nstart 15 15\nboard\n7,7,1\n6,7,2\ndone");
    expect_answer(&brain, "OK");
    while (!starts_with(program_read_line(&brain), "MESSAGE REALTIME BEST "))
        cr_assert(starts_with(brain.line, "MESSAGE "));
    program_send(&brain, "yxstop\nyxstop");
    read_search(&brain, false);
    expect_clean_end(&brain);
}

Test(yixin, ranks_the_best_moves) {
    program brain = start_as_yixin(1);
    program_send(&brain, "info max_depth 2\nyxboard\n7,7,1\n6,7,2\ndone\nyxnbest 3");
    const char *text = read_search(&brain, false);
    EXPECT_IN(text, "MESSAGE rank 1 depth 2 score ");
    EXPECT_IN(text, "MESSAGE rank 3 depth 2 score ");
    cr_expect_null(strstr(text, "rank 4"));
    expect_clean_end(&brain);
}

Test(yixin, the_fork_gets_details_and_messages_name_points_as_the_board_is_labelled) {
    program brain = start_as_yixin(3);
    /* Four in the top row, from the corner: the five is on e15. */
    program_send(&brain, "start 15\nboard\n0,0,1\n9,0,2\n0,1,1\n9,2,2\n0,2,1\n9,4,2\n0,3,1\n9,6,2\n"
                         "done");
    expect_answer(&brain, "OK");
    const char *text = read_search(&brain, true);
    EXPECT_IN(text, "MESSAGE REALTIME BEST 0,4\n");
    EXPECT_IN(text, "INFO PV 0\nINFO NUMPV 1\n");
    EXPECT_IN(text, "INFO EVAL +M1\nINFO WINRATE 1.0000\nINFO BESTLINE 0,4\nINFO PV DONE\n");
    EXPECT_IN(text, " line e15\n0,4\n");
    expect_clean_end(&brain);
}

/* Reads a line that starts so, and returns how many numbers follow. */
static int read_numbers(program *brain, const char *start, int *numbers) {
    const char *line = program_read_line(brain);
    cr_assert(line && starts_with(line, start), "%s is not %s", line, start);
    int count = 0;
    for (char *rest = (char *)line + strlen(start); *rest; count++) {
        cr_assert(*rest == ' ' && count < 3, "%s", line);
        numbers[count] = (int)strtol(rest, &rest, 10);
    }
    return count;
}

Test(yixin, plays_swap2) {
    program brain = start_as_yixin(1);
    int numbers[3];
    program_send(&brain, "info max_node 2000\nINFO rule 1\nyxswap2step1");
    cr_assert_eq(read_numbers(&brain, "MESSAGE SWAP2 MOVE1", numbers), 2);
    cr_assert_eq(read_numbers(&brain, "MESSAGE SWAP2 MOVE2", numbers), 2);
    cr_assert_eq(read_numbers(&brain, "MESSAGE SWAP2 MOVE3", numbers), 2);
    program_send(&brain, "yxboard\n7,7,2\n0,0,1\n6,8,2\ndone\nyxswap2step2");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SWAP2 SWAP1 YES");
    program_send(&brain, "yxboard\n0,0,2\n7,7,1\n14,14,2\n6,8,1\n0,14,2\ndone\nyxswap2step3");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SWAP2 SWAP2 NO");
    program_send(&brain, "yxswap2step2");
    expect_answer(&brain, "ERROR yxswap2step2: this step needs another number of stones");
    expect_clean_end(&brain);
}

#define PATTERN "7,7\n6,7\n6,8\n"

Test(yixin, plays_soosyrv) {
    program brain = start_as_yixin(1);
    int numbers[3];
    program_send(&brain, "info max_node 2000\nyxsoosorvstep1");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV MOVE1 7 7");
    cr_assert_eq(read_numbers(&brain, "MESSAGE SOOSORV MOVE2", numbers), 2);
    cr_assert_eq(read_numbers(&brain, "MESSAGE SOOSORV MOVE3", numbers), 2);
    program_send(&brain, "yxsoosorvstep2\n" PATTERN "done\nyxsoosorvstep3\n" PATTERN "done");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV SWAP1 YES");
    cr_assert_eq(read_numbers(&brain, "MESSAGE SOOSORV MOVE4", numbers), 3);
    cr_assert(numbers[2] >= 1 && numbers[2] <= 8);
    program_send(&brain, "yxsoosorvstep4 1\n" PATTERN "0,0\ndone");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV SWAP2 NO");
    program_send(&brain, "yxsoosorvstep5 3\n" PATTERN "8,6\ndone");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV MOVE5 REFRESH");
    for (int offer = 0; offer < 3; offer++)
        cr_assert_eq(read_numbers(&brain, "MESSAGE SOOSORV MOVE5", numbers), 2);
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV MOVE5 DONE");
    program_send(&brain, "yxsoosorvstep6\n" PATTERN "8,6\n7,8\n0,14\ndone");
    cr_assert_str_eq(program_read_line(&brain), "MESSAGE SOOSORV MOVE5C 0 14");
    program_send(&brain, "yxsoosorvstep5 9\n" PATTERN "8,6\ndone");
    expect_answer(&brain, "ERROR done: the opening rule does not allow this number of offers");
    expect_clean_end(&brain);
}

#define OPEN_FOUR "board\n7,3,1\n0,0,2\n7,4,1\n0,2,2\n7,5,1\n0,4,2\n7,6,1\n0,6,2\ndone"

Test(yixin, bars_outlive_a_start_until_they_are_lifted) {
    program brain = start_as_yixin(0);
    program_send(&brain, "info max_node 500\nyxblock\n7,2\ndone\nstart 15 15\n" OPEN_FOUR);
    expect_answer(&brain, "OK");
    expect_answer(&brain, "7,7");
    program_send(&brain, "yxblock\n7,7\ndone\nyxblockundo\n7,2\ndone\n" OPEN_FOUR);
    expect_answer(&brain, "7,2");
    program_send(&brain, "yxblockreset\nyxblock\n7,2\ndone\n" OPEN_FOUR);
    expect_answer(&brain, "7,7");
    expect_clean_end(&brain);
}

Test(yixin, balances_defends_and_leaves_out_mirror_images) {
    program brain = start_as_yixin(0);
    program_send(&brain,
                 "info max_node 2000\nyxboard\n7,7,2\ndone\nyxbalanceone\nyxbalancetwo -50");
    cr_expect_null(strchr(read_answer(&brain), ' '));
    const char *pair = read_answer(&brain);
    cr_expect(strchr(pair, ' ') && strspn(pair, "0123456789, ") == strlen(pair), "%s", pair);
    program_send(
        &brain,
        "info max_node -1\ninfo max_depth 1\nstart 5 5\nyxboard\n2,2,2\ndone\nyxsearchdefend");
    expect_answer(&brain, "OK");
    EXPECT_IN(read_search(&brain, false), "rank 24 ");
    program_send(&brain, "info nbestsym 0\nyxboard\n2,2,2\ndone\nyxnbest 24");
    const char *text = read_search(&brain, false);
    cr_expect(strstr(text, "rank 5 ") && !strstr(text, "rank 6 "), "%s", text);
    expect_clean_end(&brain);
}

Test(yixin, a_comment_or_a_path_is_never_a_command) {
    program brain = start_as_yixin(3);
    program_send(&brain, "yxedittextdatabase \"the\nend\nsays \\\"\nbegin\n\\\\\"7,7\n8,8\ndone\n"
                         "yxsetdatabase\r\nend\r\nyxshowforbid");
    cr_assert_str_eq(program_read_line(&brain), "FORBID .");
    expect_clean_end(&brain);
}

Test(yixin, pondering_says_nothing_and_gives_way_to_any_command) {
    program brain = start_as_yixin(0);
    program_send(&brain, "info pondering 1\ninfo max_node 300\nboard\n7,7,2\ndone");
    read_search(&brain, false);
    program_send(&brain, "yxshowforbid");
    cr_assert_str_eq(program_read_line(&brain), "FORBID .");
    program_send(&brain, "turn 0,0");
    read_search(&brain, false);
    expect_clean_end(&brain);
}

Test(pygomo, sends_a_list_in_one_line_reads_the_search_and_stops_it) {
    program brain = program_start(ENGINE);
    program_send(
        &brain,
        "START 15\nYXBOARD 0,0,1 0,9,2 1,0,1 2,9,2 2,0,1 4,9,2 3,0,1 6,9,2 DONE\nYXNBEST 1");
    expect_answer(&brain, "OK");
    const char *line = program_read_line(&brain);
    cr_expect(starts_with(line, "MESSAGE depth ") && strstr(line, " ev +M1 n ") &&
                  strstr(line, " pv e1"),
              "%s", line);
    expect_answer(&brain, "4,0");
    program_send(&brain, "RESTART\nINFO TIMEOUT_TURN 2000000\nTURN 7,7\nSTOP\nRESTART");
    expect_answer(&brain, "OK");
    cr_expect_not_null(strchr(read_answer(&brain), ','));
    expect_answer(&brain, "OK");
    expect_clean_end(&brain);
}

Test(yixin, its_unlimited_level_has_no_time_limit) {
    program brain =
        program_start(COMMAND("/usr/bin/env", "PROBE=limits", PROGRAM_FOLDER "/pbrain-probe"));
    program_send(&brain,
                 "yxshowinfo\nSTART 15 15\nINFO timeout_match 100000000\nINFO time_left 100000000\n"
                 "INFO timeout_turn 2000000\nINFO max_depth 225\nBEGIN");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "[time -1 clock -1 nodes -1 depth 225]");
    expect_answer(&brain, "0,0");
    expect_clean_end(&brain);
}

Test(yixin, pondering_is_on_the_position_after_the_brains_move) {
    program brain = program_start(COMMAND("pbrain-probe"));
    program_send(&brain, "START 15\nINFO pondering 1\nTURN 7,7");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "0,0");
    expect_answer(&brain, "[freestyle black W0,0 B7,7]");
    program_send(&brain, "INFO pondering 0\nTURN 8,8");
    expect_answer(&brain, "1,0");
    expect_clean_end(&brain);
}
