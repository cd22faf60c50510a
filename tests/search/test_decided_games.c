/* What the engine does once it has proven who wins. */
#include "searching.h"

SEARCH_SUITE(decided);

Test(decided, a_proven_win_is_kept_to_the_end_of_the_game) {
    use_board(played_board(GOMOKU_RULE_FREESTYLE, 15,
                           "e5g4f2g6e6d5g2f4e4e3g5i5j4e7k5i3j6j5i7l4j8i2i4k9"));
    options.nodes = 1000000;
    gomoku_search_result proof = search();
    CHECK_EQUAL(proof.verdict, GOMOKU_VERDICT_WIN);
    cr_assert_gt(proof.nodes, 2000);
    gomoku_engine *defender = NULL;
    CHECK_OK(gomoku_engine_create(NULL, &defender));
    for (int nodes = 0; !gomoku_board_ending(board); nodes = 300) {
        options.nodes = nodes;
        gomoku_search_result result = search();
        CHECK(result.verdict == GOMOKU_VERDICT_WIN, "forgotten%s", board_picture(board));
        CHECK_OK(gomoku_board_play(board, result.move));
        options.nodes = 20000;
        if (gomoku_engine_search(defender, board, &options, &result) == GOMOKU_OK)
            CHECK_OK(gomoku_board_play(board, result.move));
    }
    CHECK_EQUAL(gomoku_board_winner(board), GOMOKU_BLACK);
    gomoku_engine_destroy(defender);
}

Test(decided, a_lost_engine_still_blocks_an_open_four_or_a_double_three) {
    static const struct {
        const char *moves, *blocks;
    } cases[] = {{"h8h9i8i9j8g7k8", "g8 l8"},
                 {"h8a1i8a3j9a15j10o1j8", "g8 k8 j7 j11"},
                 {"h8h9i8i9j8g7k8", "g8 l8"}};
    for (int round = 0; round < 30; round++) {
        use_board(played_board(GOMOKU_RULE_FREESTYLE, 15, cases[round % 3].moves));
        options.best_count = round % 3 == 2 ? 3 : 1;
        CHECK_OK(gomoku_engine_set(engine, GOMOKU_SETTING_SEED, round));
        gomoku_search_result result = search();
        CHECK_EQUAL(result.verdict, GOMOKU_VERDICT_LOSS);
        set_stones(board, cases[round % 3].blocks, GOMOKU_DEAD);
        CHECK(gomoku_board_stone(board, result.move) == GOMOKU_DEAD, "move %d%s", result.move,
              board_picture(board));
    }
}
