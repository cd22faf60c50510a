#include "games.h"

#include <string.h>

static gomoku_status restore_text(const char *text, gomoku_game **game) {
    gomoku_record *record;
    CHECK_OK(gomoku_record_read(text, strlen(text), NULL, &record, NULL));
    int32_t end = gomoku_record_line_end(record, gomoku_record_root(record, 0));
    gomoku_status status = gomoku_record_restore_game(record, end, game);
    gomoku_record_destroy(record);
    return status;
}

Test(records, bring_a_game_back_whole_from_any_step) {
    uint64_t random = 2;
    for (int round = 0; round < 50; round++) {
        gomoku_game *game = acted_game(gomoku_opening_rule_name(round % 10), ""), *restored;
        for (int step = 0; step < 26 && gomoku_game_duty(game); step++) {
            gomoku_record *record;
            char text[1024];
            CHECK_OK(gomoku_record_create(NULL, &record));
            CHECK_OK(gomoku_record_store_game(record, game, NULL));
            CHECK_OK(
                gomoku_record_write(record, 0, GOMOKU_FORMAT_SGF, text, sizeof text, NULL, NULL));
            gomoku_record_destroy(record);
            CHECK_OK(restore_text(text, &restored));
            assert_same_game(restored, game);
            gomoku_game_destroy(restored);
            act_at_random(game, &random);
        }
        gomoku_game_destroy(game);
    }
}

Test(records, follow_a_line_that_leaves_the_stored_opening) {
    gomoku_game *game, *expected = acted_game("taraguchi-10", "h8 black i8");
    CHECK_OK(restore_text("(;SZ[15]RU[renju]OR[taraguchi-10]OA[h8][black][h9][white];B[hh];W[ih])",
                          &game));
    assert_same_game(game, expected);
    gomoku_game_destroy(game);
    gomoku_game_destroy(expected);
}

Test(records, name_what_is_wrong_with_an_opening) {
    gomoku_game *game = NULL;
    CHECK_EQUAL(restore_text("(;SZ[15]OR[a rule of some other club];B[hh])", &game),
                GOMOKU_ERROR_OPENING_RULE);
    CHECK_EQUAL(restore_text("(;SZ[15]OR[rif]OA[?];B[hh])", &game), GOMOKU_ERROR_SYNTAX);
    CHECK_EQUAL(restore_text("(;SZ[15]OR[rif]OA[a1];B[hh])", &game), GOMOKU_ERROR_ZONE);
    cr_assert_null(game);
}

Test(records, do_not_take_a_replaced_rule_for_an_opening_rule) {
    static const char text[] = "(;SZ[15]RU[ours];B[hh])";
    gomoku_record_options options;
    gomoku_record_options_init(&options, sizeof options);
    options.rule = GOMOKU_RULE_CARO;
    gomoku_record *record;
    gomoku_game *game;
    CHECK_OK(gomoku_record_read(text, sizeof text - 1, &options, &record, NULL));
    CHECK_OK(gomoku_record_restore_game(record, gomoku_record_root(record, 0), &game));
    cr_assert_str_eq(gomoku_game_opening_rule(game), "none");
    gomoku_game_destroy(game);
    gomoku_record_destroy(record);
}

Test(records, take_the_result_of_a_merged_game_unless_they_state_one) {
    static const char *const cases[][2] = {{"(;SZ[15]RU[renju];B[hh])", "B+"},
                                           {"(;SZ[15]RU[renju]RE[?];B[hh])", "B+"},
                                           {"(;SZ[15]RU[renju]RE[B+T];B[hh];W[ao];B[ih];W[am]"
                                            ";B[jh];W[ak];B[kh];W[ai];B[lh])",
                                            "B+T"}};
    gomoku_game *game = acted_game("none", "h8 a1 i8 a3 j8 a5 k8 a7 l8");
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        gomoku_record *record;
        char result[8];
        CHECK_OK(gomoku_record_read(cases[index][0], strlen(cases[index][0]), NULL, &record, NULL));
        CHECK_OK(gomoku_record_merge_game(record, 0, game));
        CHECK_OK(gomoku_record_property(record, gomoku_record_root(record, 0), "RE", 0, result,
                                        sizeof result, NULL));
        cr_assert_str_eq(result, cases[index][1]);
        gomoku_record_destroy(record);
    }
    gomoku_game_destroy(game);
}
