#include "games.h"

static const char *pattern_of(const char *moves) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, moves);
    const char *name = gomoku_renju_pattern_name(gomoku_board_renju_pattern(board));
    gomoku_board_destroy(board);
    return name ? name : "none";
}

Test(shapes, patterns_are_named_in_any_orientation_but_not_shifted) {
    cr_expect_str_eq(pattern_of("h8h9i9"), "D4 Kagetsu");
    cr_expect_str_eq(pattern_of("h8g8g7a1"), "D4 Kagetsu");
    cr_expect_str_eq(pattern_of("h8h9i10"), "D2 Keigetsu");
    cr_expect_str_eq(pattern_of("h8i9j9"), "I2 Kyogetsu");
    cr_expect_str_eq(pattern_of("h8i9i7"), "I7 Hogetsu");
    cr_expect_str_eq(pattern_of("h8i9f6"), "I13 Suisei");
    const char *const others[] = {"h8h9", "g8g9h9", "h8h10i9", "h8h9h11", "h8--h9i9"};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++)
        cr_expect_str_eq(pattern_of(others[index]), "none");
}

Test(shapes, the_184_legal_triples_make_26_patterns) {
    gomoku_game *game = acted_game("rif", "h8");
    uint64_t hashes[27] = {0};
    int triples = 0, patterns = 0;
    for (int second = 0; second < 225; second++) {
        if (gomoku_game_act(game, second) != GOMOKU_OK)
            continue;
        for (int third = 0; third < 225; third++) {
            if (gomoku_game_act(game, third) != GOMOKU_OK)
                continue;
            int pattern = gomoku_board_renju_pattern(gomoku_game_board(game));
            uint64_t hash = gomoku_board_canonical_hash(gomoku_game_board(game), NULL);
            cr_assert(pattern > 0 && (!hashes[pattern] || hashes[pattern] == hash));
            patterns += !hashes[pattern];
            hashes[pattern] = hash;
            triples++;
            gomoku_game_undo(game);
        }
        gomoku_game_undo(game);
    }
    CHECK_EQUAL(triples, 184);
    CHECK_EQUAL(patterns, 26);
    gomoku_game_destroy(game);
}

static bool are_symmetric(const char *moves, const char *first, const char *second) {
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, moves);
    bool answer = gomoku_board_offers_are_symmetric(board, point_named(board, first),
                                                    point_named(board, second));
    gomoku_board_destroy(board);
    return answer;
}

Test(shapes, offers_are_symmetric_about_any_axis_or_centre) {
    cr_expect(are_symmetric("h8h9h7h6", "g8", "i7"));
    cr_expect(are_symmetric("h8h9i9i8", "g7", "j10"));
    cr_expect(are_symmetric("h8i9i8h9", "g8", "j8"));
    cr_expect_not(are_symmetric("h8i9i8h9", "g8", "g9"));
    cr_expect_not(are_symmetric("h8h9i10i8", "g7", "i7"));
    cr_expect(are_symmetric("", "a1", "o15"));
    cr_expect_not(are_symmetric("", "a1", "h8"));
}
