#include "records.h"

#include <stdlib.h>
#include <string.h>

static void check_sgf(const char *text, const char *expected) {
    cr_assert_str_eq(converted(text, GOMOKU_FORMAT_SGF), expected);
}

Test(sgf, loses_nothing) {
    check_sgf(file_text(FIXTURE("study.sgf")), file_text(FIXTURE("study.sgf")));
    CHECK_EQUAL(report.omissions, 0);
    const char *bytes = "(;SZ[15]CA[GB2312]C[\xcc\xec\b\r\n \\\n]GN[ ]\n;B[hh];)\n";
    check_sgf(bytes, bytes);
}

Test(sgf, gives_the_tree_and_its_properties) {
    gomoku_record *record = read_text(file_text(FIXTURE("study.sgf")));
    CHECK_EQUAL(gomoku_record_game_count(record), 2);
    CHECK_EQUAL(gomoku_record_outcome(record, 0), GOMOKU_OUTCOME_WHITE_WINS);
    int32_t root = gomoku_record_root(record, 0), first = gomoku_record_child(record, root);
    cr_assert_str_eq(property(record, root, "PB"), "Zoë");
    cr_assert_str_eq(property(record, root, "XY"), "kept : as it is");
    cr_assert_str_eq(property(record, first, "C"), "A bracket ] and a backslash \\");
    CHECK_EQUAL(gomoku_record_move(record, first), 7 * 15 + 7);
    CHECK_EQUAL(gomoku_record_colour(record, first), GOMOKU_BLACK);

    int32_t fork = gomoku_record_child(record, first), main = gomoku_record_child(record, fork);
    int32_t variation = gomoku_record_sibling(record, main);
    CHECK_EQUAL(gomoku_record_parent(record, variation), fork);
    CHECK_EQUAL(gomoku_record_sibling(record, variation), GOMOKU_NODE_NONE);
    cr_assert_str_eq(property(record, variation, "C"), "The other way");
    char label[8];
    CHECK_OK(gomoku_record_property(record, main, "LB", 1, label, sizeof label, NULL));
    cr_assert_str_eq(label, "jf:b");
    CHECK_EQUAL(gomoku_record_property(record, main, "LB", 2, NULL, 0, NULL),
                GOMOKU_ERROR_NO_RESULT);
    gomoku_record_destroy(record);
}

Test(sgf, reads_the_dialects) {
    const char *dialects[] = {
        "(;GM[1];B[hh];W[ig])",
        "\n\n( \n; GM[5] \n; B [hh] ;\tW[ig];)",
        "(;C[no semicolons]B[hh]W[ig])",
        "(;B[HH];W[ ig ])",
        "(;sz[15];b[hh];w[ig])",
        "(;SiZe[15];Black[hh];White[ig])",
        "(B[hh](;W[ig])(;)())",
        "(;B[hh][ig])" /* the same colour twice */,
        "Here is the game (at last):\n(;B[hh];W[ig])\nRegards",
    };
    for (size_t index = 0; index < sizeof dialects / sizeof *dialects; index++)
        cr_assert_str_eq(converted(dialects[index], GOMOKU_FORMAT_MOVES), "h8i9\n", "%s",
                         dialects[index]);
}

Test(sgf, splits_a_root_with_moves_and_keeps_game_information_there) {
    check_sgf("(;C[a]B[ss]C[b]SZ[19]W[tt]PB[x])", "(;C[a]SZ[19]PB[x]\n;B[ss]C[b];W[])\n");
}

Test(sgf, makes_one_list_of_a_repeated_property) {
    check_sgf("(;SZ[15]LB[aa:1]LB[bb:2])", "(;SZ[15]LB[aa:1][bb:2])\n");
}

Test(sgf, takes_size_and_rule_from_the_options_only_where_the_file_has_none) {
    check_sgf("(;;B[ss])", "(;SZ[19]\n;B[ss])\n");
    read_options()->width = 20;
    read_options()->rule = GOMOKU_RULE_CARO;
    check_sgf("(;;B[tt])(;SZ[9]RU[1])", "(;SZ[20]RU[caro]\n;B[tt])\n(;SZ[9]RU[1])\n");
}

Test(sgf, uses_capitals_past_z) {
    cr_assert_str_eq(converted("(;SZ[32];B[Fa];W[aA])", GOMOKU_FORMAT_MOVES), "af32a6\n");
    check_sgf("(;SZ[32];B[Fa])", "(;SZ[32]\n;B[Fa])\n");
}

Test(sgf, understands_rules_and_results) {
    const struct {
        const char *text;
        int rule, outcome;
    } cases[] = {
        {"(;RU[Soosyrv-8]RE[B+R])", GOMOKU_RULE_RENJU, GOMOKU_OUTCOME_BLACK_WINS},
        {"(;RU[4]RE[W+1])", GOMOKU_RULE_RENJU, GOMOKU_OUTCOME_WHITE_WINS},
        {"(;RU[Standard Gomoku]RE[0])", GOMOKU_RULE_STANDARD, GOMOKU_OUTCOME_DRAW},
        {"(;RU[caro-overline]RE[B+DRAW])", GOMOKU_RULE_CARO_OVERLINE, GOMOKU_OUTCOME_DRAW},
        {"(;RU[unverified]RE[Void])", GOMOKU_RULE_FREESTYLE, GOMOKU_OUTCOME_UNKNOWN},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        gomoku_record *record = read_text(cases[index].text);
        gomoku_board *board;
        CHECK_OK(gomoku_record_board(record, gomoku_record_root(record, 0), &board, NULL));
        CHECK_EQUAL(gomoku_board_rule(board), cases[index].rule);
        CHECK_EQUAL(gomoku_record_outcome(record, 0), cases[index].outcome);
        gomoku_board_destroy(board);
        gomoku_record_destroy(record);
    }
}

Test(sgf, names_the_place_and_cause_of_a_fault) {
    check_refused("(;C[open", GOMOKU_ERROR_SYNTAX, 0, 0, "cut short");
    check_refused("(;B[hh]\r\n\r\n?)", GOMOKU_ERROR_SYNTAX, 3, 1, "expected a property");
    check_refused("(;B[hh];W[h8])", GOMOKU_ERROR_SYNTAX, 1, 11, "two letters");
    check_refused("(;B[hh];W ig)", GOMOKU_ERROR_SYNTAX, 1, 9, "expected a property");
    check_refused("(;B[hh]);W[ig])", GOMOKU_ERROR_SYNTAX, 1, 11, "outside any game");
    check_refused("(;B[hh](;W[ig]);B[aa])", GOMOKU_ERROR_SYNTAX, 1, 16, "follow a variation");
    check_refused("(;SZ[9];B[jj])", GOMOKU_ERROR_OUTSIDE, 1, 11, "outside the board");
    check_refused("(;SZ[9]AB[aa:jj])", GOMOKU_ERROR_OUTSIDE, 1, 11, "outside the board");
    check_refused("(;SZ[33])", GOMOKU_ERROR_BOARD_SIZE, 1, 6, "3 to 32");
    check_refused("(;SZ[big])", GOMOKU_ERROR_SYNTAX, 1, 6, "expected a size");
    check_refused("(;B[aa];W[bb];SZ[9])", GOMOKU_ERROR_SYNTAX, 1, 18, "size changes");
}

Test(sgf, nests_deeply_without_a_deep_stack) {
    enum { DEPTH = 100000 };
    const char open[] = "(;(;)";
    size_t step = strlen(open);
    char *text = calloc(DEPTH, step + 2);
    for (size_t level = 0; level < DEPTH; level++)
        memcpy(text + level * step, open, sizeof open);
    memset(text + DEPTH * step, ')', DEPTH);
    gomoku_record *record = read_text(text);
    gomoku_record *again = read_text(written(record, GOMOKU_FORMAT_SGF));
    int32_t deepest = 2 * DEPTH - 1, depth = 0;
    for (int32_t node = deepest; node != GOMOKU_NODE_NONE; node = gomoku_record_parent(again, node))
        depth++;
    CHECK_EQUAL(depth, DEPTH + 1);
    gomoku_board *board;
    CHECK_OK(gomoku_record_board(again, deepest, &board, NULL));
    gomoku_board_destroy(board);
    gomoku_record_destroy(record);
    gomoku_record_destroy(again);
    free(text);
}
