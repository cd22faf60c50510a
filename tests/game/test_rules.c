/* A worked game under each opening rule, and random ones. */
#include "games.h"

#include "platform/random.h"

#include <stdio.h>
#include <string.h>

/*
 * In a script, A and B assert the seat to act. An action must be accepted, unless it is followed by
 * ! and the name of its refusal. At the end the opening must be over, with these moves made.
 */
static void work_through(const char *rule, const char *script, const char *moves, int colour_of_a) {
    static const struct {
        const char *name;
        gomoku_status status;
    } refusals[] = {{"wrong", GOMOKU_ERROR_WRONG_ACTION},
                    {"pass", GOMOKU_ERROR_EARLY_PASS},
                    {"zone", GOMOKU_ERROR_ZONE},
                    {"count", GOMOKU_ERROR_OFFER_COUNT},
                    {"same", GOMOKU_ERROR_SYMMETRIC_OFFER},
                    {"other", GOMOKU_ERROR_NOT_OFFERED},
                    {"taken", GOMOKU_ERROR_OCCUPIED}};
    gomoku_game *game = acted_game(rule, "");
    char word[16];
    for (int length; sscanf(script, "%15s%n", word, &length) == 1; script += length) {
        if (*word == 'A' || *word == 'B') {
            CHECK(gomoku_game_seat_to_act(game) == *word - 'A', "%s: seat at%s", rule, script);
            continue;
        }
        gomoku_status expected = GOMOKU_OK;
        char *mark = strchr(word, '!');
        for (size_t index = 0; mark && index < sizeof refusals / sizeof *refusals; index++)
            if (strcmp(mark + 1, refusals[index].name) == 0)
                expected = refusals[index].status;
        word[strcspn(word, "!")] = '\0';
        int32_t action;
        CHECK_OK(gomoku_game_parse_action(game, word, &action));
        gomoku_status status = gomoku_game_act(game, action);
        CHECK(status == expected, "%s: %s at%s", rule, gomoku_status_text(status), script);
    }
    CHECK_EQUAL(gomoku_game_duty(game), GOMOKU_DUTY_PLAY);
    CHECK_EQUAL(gomoku_game_colour_of(game, 0), colour_of_a);
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, moves);
    assert_same_board(gomoku_game_board(game), board);
    gomoku_board_destroy(board);
    gomoku_game_destroy(game);
}

Test(rules, none) {
    work_through("none", "A black!wrong 2!wrong a1 B a1!taken pass A", "a1--", GOMOKU_BLACK);
}

Test(rules, pro_and_long_pro) {
    work_through("pro", "A h9!zone h8 B pass!pass black!wrong a1 A j10!zone f8!zone k8 B", "h8a1k8",
                 GOMOKU_BLACK);
    work_through("long-pro", "A g7!zone h8 B h8!taken h9 A k11!zone e8!zone h4 B", "h8h9h4",
                 GOMOKU_BLACK);
}

Test(rules, swap1_and_swap) {
    work_through("swap1", "A pass!pass b2 B h8!wrong add!wrong black A h8 B", "b2h8", GOMOKU_WHITE);
    work_through("swap", "A a1 A white!wrong b2 A c3 B add!wrong d4!wrong white B d4 A", "a1b2c3d4",
                 GOMOKU_BLACK);
}

Test(rules, swap2) {
    work_through("swap2", "A a1 b2 pass!pass c3 B offer!wrong black A", "a1b2c3", GOMOKU_WHITE);
    work_through("swap2", "A a1 b2 c3 B white B", "a1b2c3", GOMOKU_BLACK);
    work_through("swap2", "A a1 b2 c3 B add B d4 B black!wrong e5 A add!wrong f6!wrong white A",
                 "a1b2c3d4e5", GOMOKU_WHITE);
}

Test(rules, rif) {
    work_through("rif",
                 "A a1!zone h8 A h10!zone h9 A h11!zone h7 B 2!wrong black A h6 B pass!pass "
                 "h6!taken g8 B g8!same i8!same g7!same g9 A a1!other g9 A pass!pass a1 B",
                 "h8h9h7h6g9a1", GOMOKU_WHITE);
}

Test(rules, yamaguchi) {
    work_through("yamaguchi",
                 "A h8 j10!zone i9 k8!zone i8 A black!wrong 0!count 13!count 3 B white B h9 "
                 "A g8 j8!same a1 A b1 B j8!other a1 B pass!pass g8 A",
                 "h8i9i8h9a1g8", GOMOKU_BLACK);
}

Test(rules, soosyrv) {
    work_through(
        "Soosyrv-8",
        "A h8 h9 h11!zone i9 B black A 2!wrong i8 A g9!wrong 9!count 2 B offer!wrong white "
        "A g9 i7!same g7 B j10!other g7 B pass!pass j10 A",
        "h8h9i9i8g7j10", GOMOKU_BLACK);
    work_through("soosyrv", "h8 h9 i9 white i8 5!count 1 black a1 a1 a2", "h8h9i9i8a1a2",
                 GOMOKU_BLACK);
}

Test(rules, taraguchi) {
    work_through(
        "taraguchi-10",
        "A h9!zone h8 B black A black!wrong h10!zone h9 B offer!wrong black B h11!zone i10 "
        "A black B l8!zone i8 A add!wrong white B m8!zone l12 A white A pass!pass a1 B",
        "h8h9i10i8l12a1", GOMOKU_WHITE);
    work_through("taraguchi-10",
                 "h8 white h9 black i10 white i8 A offer A white!wrong a1 a2 a3 a3!same a4 a5 a6 "
                 "a7 a8 a9 A a10 B a11!other a5 B a1 A",
                 "h8h9i10i8a5a1", GOMOKU_BLACK);
}

Test(rules, are_named_and_need_a_fitting_board) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 8, "");
    gomoku_game *game = NULL;
    const char *const bad[] = {"", "swap3", "rif-2", "soosyrv-", "soosyrv-0", "taraguchi-17"};
    for (size_t index = 0; index < sizeof bad / sizeof *bad; index++)
        CHECK_EQUAL(gomoku_game_create(board, bad[index], &game), GOMOKU_ERROR_OPENING_RULE);
    CHECK_EQUAL(gomoku_game_create(board, "pro", &game), GOMOKU_ERROR_OPENING_BOARD);
    CHECK_EQUAL(gomoku_game_create(NULL, "pro", &game), GOMOKU_ERROR_NULL);
    set_stones(board, "a1", GOMOKU_WHITE);
    CHECK_EQUAL(gomoku_game_create(board, "swap2", &game), GOMOKU_ERROR_POSITION);
    cr_assert_null(game);
    gomoku_board_destroy(board);
    game = acted_game("TARAGUCHI", "h8 white");
    cr_assert_str_eq(gomoku_game_opening_rule(game), "taraguchi-5");
    int32_t least, most;
    CHECK_OK(gomoku_game_zone(game, &least, &most));
    cr_assert(least == 0 && most == 1);
    gomoku_game_destroy(game);
}

Test(rules, take_up_the_moves_of_a_board) {
    const char *const cases[][2] = {{"swap2", "h8 h9 i9 add i8 g7"},
                                    {"soosyrv-8", "h8 h9 i9 white i8 1 black g7 g7"}};
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "h8h9i9i8g7");
    gomoku_game *game;
    for (int index = 0; index < 2; index++) {
        gomoku_game *expected = acted_game(cases[index][0], cases[index][1]);
        CHECK_OK(gomoku_game_create(board, cases[index][0], &game));
        assert_same_game(game, expected);
        gomoku_game_destroy(game);
        gomoku_game_destroy(expected);
    }
    CHECK_EQUAL(gomoku_game_create(board, "pro", &game), GOMOKU_ERROR_ZONE);
    gomoku_board_destroy(board);
}

Test(rules, infer_a_turn_from_its_moves) {
    const int32_t moves[] = {0, 1, 2};
    const int32_t choices[] = {GOMOKU_ACTION_TAKE_BLACK, GOMOKU_ACTION_TAKE_WHITE,
                               GOMOKU_ACTION_ADD_STONES};
    gomoku_game *game = acted_game("swap2", "h8 h9 i9");
    int32_t actions[GOMOKU_MAX_DECISION];
    size_t count;
    for (size_t stones = 0; stones <= 2; stones++) {
        CHECK_OK(gomoku_game_infer_turn(game, moves, stones, actions, GOMOKU_MAX_DECISION, &count));
        CHECK_EQUAL(count, stones + 1);
        CHECK_EQUAL(actions[0], choices[stones]);
    }
    CHECK_EQUAL(gomoku_game_infer_turn(game, moves, 3, NULL, 0, NULL), GOMOKU_ERROR_WRONG_ACTION);
    act(game, "add i8 g7");
    CHECK_EQUAL(gomoku_game_infer_turn(game, moves, 2, NULL, 0, NULL), GOMOKU_ERROR_WRONG_ACTION);
    gomoku_game_destroy(game);
}

/* Takes random actions, and on the way back finds each state again. */
static void wander(gomoku_game *game, uint64_t *random, int depth) {
    if (depth == 0 || gomoku_game_duty(game) == GOMOKU_DUTY_OVER)
        return;
    gomoku_game *before;
    CHECK_OK(gomoku_game_clone(game, &before));
    int32_t wild = gomoku_random_below(random, 400) - 150, read;
    if (gomoku_game_check_action(game, wild) != GOMOKU_OK)
        CHECK(gomoku_game_act(game, wild) != GOMOKU_OK, "%d was accepted", wild);
    int32_t action = act_at_random(game, random);
    char text[GOMOKU_ACTION_TEXT_SIZE];
    CHECK_OK(gomoku_game_format_action(game, action, text, sizeof text, NULL));
    CHECK_OK(gomoku_game_parse_action(game, text, &read));
    CHECK_EQUAL(read, action);
    wander(game, random, depth - 1);
    CHECK_OK(gomoku_game_undo(game));
    assert_same_game(game, before);
    gomoku_game_destroy(before);
}

Test(rules, random_actions_are_undone_under_every_rule) {
    uint64_t random = 1;
    for (int rule = 0; gomoku_opening_rule_name(rule); rule++) {
        gomoku_game *game = acted_game(gomoku_opening_rule_name(rule), "");
        for (int round = 0; round < 30; round++)
            wander(game, &random, 32);
        CHECK_EQUAL(gomoku_game_undo(game), GOMOKU_ERROR_NOTHING_TO_UNDO);
        gomoku_game_destroy(game);
    }
}
