/* The play and the settings of the two brains. */
#include "talk.h"

#include <stdlib.h>
#include <string.h>

static program start_game(const char *const *command, const char *settings) {
    program brain = program_start(command);
    program_send(&brain, "START 15\n%s", settings);
    expect_answer(&brain, "OK");
    return brain;
}

static void expect_move(const char *const *command, const char *settings, const char *moves,
                        const char *answer) {
    program brain = start_game(command, settings);
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, moves);
    send_board(&brain, board);
    cr_expect_eq(read_move(&brain, board), point_named(board, answer), "after %s", moves);
    expect_clean_end(&brain);
    gomoku_board_destroy(board);
}

/* Lets the brain play both sides of a new game for some moves, and returns the position's hash. */
static uint64_t play_itself(program *brain) {
    gomoku_board *board = empty_board(GOMOKU_RULE_FREESTYLE, 15, 15, 5);
    program_send(brain, "RESTART");
    expect_answer(brain, "OK");
    while (gomoku_board_move_count(board) < 12 && !gomoku_board_ending(board)) {
        program_send(brain, "BEGIN");
        read_move(brain, board);
    }
    uint64_t hash = gomoku_board_hash(board);
    gomoku_board_destroy(board);
    return hash;
}

static uint64_t play_once(const char *const *command, const char *settings) {
    program brain = start_game(command, settings);
    uint64_t hash = play_itself(&brain);
    expect_clean_end(&brain);
    return hash;
}

static void expect_seeds_to_work(const char *name) {
    program brain = start_game(COMMAND(name), "INFO max_node 500\nINFO seed 7");
    uint64_t first = play_itself(&brain);
    cr_expect_eq(play_itself(&brain), first, "a seeded game depends on the one before");
    expect_clean_end(&brain);
    cr_expect_eq(play_once(COMMAND(name, "--seed", "7"), "INFO max_node 500"), first);

    first = play_once(COMMAND(name), "INFO max_node 500");
    int equal_games = 0;
    while (equal_games < 20 && play_once(COMMAND(name), "INFO max_node 500") == first)
        equal_games++;
    cr_expect_lt(equal_games, 20, "games without a seed never differ");
}

Test(engine, repeats_seeded_games_and_varies_others) {
    expect_seeds_to_work("pbrain-libgomoku");
}

Test(engine, plays_at_the_level_asked_for) {
    const char *settings = "INFO max_node 2000\nINFO seed 1";
    uint64_t weak = play_once(ENGINE, "INFO max_node 2000\nINFO seed 1\nINFO level 1");
    cr_expect_neq(play_once(ENGINE, settings), weak);
    cr_expect_eq(play_once(COMMAND("pbrain-libgomoku", "--level", "1"), settings), weak);
    uint64_t between = play_once(ENGINE, "INFO max_node 2000\nINFO seed 1\nINFO fine_level 199");
    cr_expect_neq(between, weak);
    cr_expect_eq(play_once(COMMAND("pbrain-libgomoku", "--level", "1.99"), settings), between);
}

Test(engine, obeys_depth_and_node_limits) {
    program brain = start_game(ENGINE, "INFO max_depth 3\nPLAY 7,7\nTURN 8,8");
    expect_answer(&brain, "7,7");
    cr_expect_not_null(strstr(program_read_line(&brain), "MESSAGE depth 3-"));
    read_answer(&brain);
    program_send(&brain, "INFO max_depth 0\nINFO max_node 3000\nBEGIN");
    long nodes = strtol(strstr(program_read_line(&brain), " n ") + 3, NULL, 10);
    cr_expect(nodes >= 1500 && nodes <= 3300, "%ld nodes", nodes);
    read_answer(&brain);
    expect_clean_end(&brain);
}

Test(engine, wins_and_blocks_with_no_time_left) {
    expect_move(ENGINE, "INFO time_left -40", "a1h8a2h9a3h10a4h11", "a5");
    expect_move(ENGINE, "INFO timeout_turn 0", "a1h8a2h9a3o1a4", "a5");
}

Test(engine, glances_at_the_position_with_no_time_left) {
    program brain = start_game(ENGINE, "INFO time_left 0\nTURN 7,7");
    cr_expect_null(strstr(program_read_line(&brain), "depth 0"), "%s", brain.line);
    read_answer(&brain);
    expect_clean_end(&brain);
}

Test(engine, a_stop_sent_with_the_request_is_not_lost) {
    program brain = start_game(ENGINE, "INFO timeout_turn 2000000");
    for (int attempt = 0; attempt < 100; attempt++) {
        gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8h9");
        send_board(&brain, board);
        program_send(&brain, "YXSTOP");
        read_move(&brain, board);
        gomoku_board_destroy(board);
    }
    expect_clean_end(&brain);
}

Test(engine, names_a_point_when_every_point_is_forbidden) {
    program brain = program_start(ENGINE);
    program_send(&brain, "RECTSTART 6,3\nINFO rule 4\nBOARD");
    for (int point = 0; point < 18; point++)
        if (point != 2)
            program_send(&brain, "%d,%d,%d", point % 6, point / 6, point < 6 ? 1 : 2 - point / 17);
    program_send(&brain, "DONE");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "2,0");
    expect_clean_end(&brain);
}

Test(engine, moves_when_the_only_block_is_a_foul) {
    program brain = start_game(ENGINE, "INFO rule 4\nINFO timeout_turn 2000000");
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "f8d4i8e5h9f6h10o1c3g7");
    cr_assert_eq(gomoku_board_foul(board, point_named(board, "h8")), GOMOKU_FOUL_DOUBLE_THREE);
    send_board(&brain, board);
    read_move(&brain, board);
    expect_clean_end(&brain);
    gomoku_board_destroy(board);
}

/* The peak resident size in bytes, or 0 if it cannot be told or a sanitizer inflates it. */
static long peak_memory(const program *brain) {
    char line[256];
    snprintf(line, sizeof line, "/proc/%d/status", (int)brain->pid);
    FILE *status = fopen(line, "r");
    long peak = 0, reserved = 0;
    while (status && fgets(line, sizeof line, status)) {
        if (strncmp(line, "VmHWM:", 6) == 0)
            peak = strtol(line + 6, NULL, 10) * 1024;
        if (strncmp(line, "VmPeak:", 7) == 0)
            reserved = strtol(line + 7, NULL, 10);
    }
    if (status)
        fclose(status);
    return reserved < 1L << 30 ? peak : 0;
}

Test(engine, stays_under_max_memory_while_it_is_resized) {
    enum { LIMIT = 10 << 20 };
    program brain = start_game(ENGINE, "INFO max_node 30000");
    if (peak_memory(&brain) == 0) {
        expect_clean_end(&brain);
        cr_skip_test("the resident size cannot be measured here");
    }
    for (int round = 0; round < 4; round++) {
        program_send(&brain, "INFO max_memory %d\nINFO thread_num %d", LIMIT - round * 4096,
                     1 + round % 2);
        gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8h9");
        send_board(&brain, board);
        read_move(&brain, board);
        gomoku_board_destroy(board);
    }
    long peak = peak_memory(&brain);
    cr_expect(peak > LIMIT / 2 && peak < LIMIT, "%ld bytes", peak);
    expect_clean_end(&brain);
}

Test(engine, still_plays_under_an_impossible_memory_limit) {
    expect_move(ENGINE, "INFO max_memory 1000\nINFO thread_num 99999", "a1h8a2h9a3o1a4", "a5");
}

Test(one_move, wins_before_it_blocks_and_blocks_before_it_builds) {
    expect_move(COMMAND("pbrain-one-move"), "", "a1h8a2h9a3h10a4h11", "a5");
    expect_move(COMMAND("pbrain-one-move"), "", "a1h8a2h9a3h10a4", "a5");
}

Test(one_move, repeats_seeded_games_and_varies_others) {
    expect_seeds_to_work("pbrain-one-move");
}

Test(one_move, follows_takebacks_and_dead_stones) {
    program brain =
        start_game(COMMAND("pbrain-one-move"), "BOARD\n0,0,3\n1,0,2\n2,0,2\n3,0,2\n4,0,2\n"
                                               "0,9,1\n1,9,1\n2,9,1\n3,9,1\nDONE");
    expect_answer(&brain, "4,9");
    program_send(&brain, "TAKEBACK 4,9\nTAKEBACK 3,9\nTURN 14,14");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "OK");
    expect_answer(&brain, "5,0");
    expect_clean_end(&brain);
}

Test(brains, refuse_a_bad_command_line) {
    program_outcome outcome = program_run(COMMAND("pbrain-libgomoku", "--level", "11"), "");
    cr_expect_eq(outcome.status, 2);
    cr_expect_not_null(
        strstr(outcome.errors, "--level needs a number from 1 to 10, such as 3 or 3.5"));
    program_outcome_free(&outcome);
}

Test(adapter_threads, it_plays_on_with_fewer_when_they_cannot_start, .disabled = !GOMOKU_THREADS) {
    program brain = program_start(COMMAND("pbrain-few-threads"));
    program_send(&brain, "START 15\nINFO thread_num 16\nINFO max_node 2000\nTURN 7,7\n");
    expect_answer(&brain, "OK");
    cr_assert_not_null(strstr(program_read_line(&brain), "16 threads cannot start"));
    gomoku_board *board = played_board(GOMOKU_RULE_FREESTYLE, 15, "h8");
    int32_t move = read_move(&brain, board);
    cr_assert(abs(move % 15 - 7) <= 3 && abs(move / 15 - 7) <= 3, "it played %d", move);
    expect_clean_end(&brain);
    gomoku_board_destroy(board);
}

static long score_with(const char *option) {
    program_outcome outcome = program_run(COMMAND("pbrain-libgomoku", "--seed=1", option),
                                          "START 15\nINFO max_node 500\nTURN 1,2\nEND\n");
    const char *score = strstr(outcome.output, " ev ");
    cr_assert(outcome.status == 0 && score, "%s", outcome.errors);
    long number = strtol(score + strlen(" ev "), NULL, 10);
    program_outcome_free(&outcome);
    return number;
}

Test(adapter_weights, a_file_replaces_the_built_in_ones_or_is_refused) {
    long built_in = score_with("--pipe");
    cr_assert_eq(score_with("--weights=" TEST_FOLDER "/../lib/eval/weights.bin"), built_in);
    cr_assert_neq(score_with("--weights=" TEST_FOLDER "/compatibility/1.0/weights.bin"), built_in);
    program_outcome bad =
        program_run(COMMAND("pbrain-libgomoku", "--weights=" TEST_FOLDER "/CMakeLists.txt"), "");
    cr_assert(bad.status == 1 && strstr(bad.errors, "damaged"), "%s", bad.errors);
    program_outcome_free(&bad);
}
