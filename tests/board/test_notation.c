/* Moves and names as text. */
#include "support/boards.h"
#include "support/check.h"

#include <string.h>

static gomoku_board *board;

static void make_board(void) {
    board = empty_board(GOMOKU_RULE_RENJU, 15, 15, 5);
}

static void destroy_board(void) {
    gomoku_board_destroy(board);
}

TestSuite(notation, .init = make_board, .fini = destroy_board);

Test(notation, letters_skip_nothing_and_rows_count_from_the_bottom) {
    assert_moves(board, (int32_t[]){0, 8, 112, GOMOKU_MOVE_PASS, 224}, 5, "a15i15h8--o1");
    gomoku_board *wide = empty_board(GOMOKU_RULE_FREESTYLE, 32, 32, 5);
    assert_moves(wide, (int32_t[]){25, 26, 31}, 3, "z32aa32af32");
    for (int32_t point = 0; point < GOMOKU_MAX_POINTS; point++) {
        char text[GOMOKU_MOVE_TEXT_SIZE];
        CHECK_OK(gomoku_board_format_move(wide, point, text, sizeof text, NULL));
        CHECK_EQUAL(point_named(wide, text), point);
    }
    gomoku_board_destroy(wide);
}

Test(notation, draws_a_board_with_its_coordinates) {
    char text[GOMOKU_DIAGRAM_TEXT_SIZE];
    size_t count = 0;
    gomoku_board *small = empty_board(GOMOKU_RULE_FREESTYLE, 4, 3, 3);
    set_stones(small, "d1", GOMOKU_DEAD);
    CHECK_OK(gomoku_board_play_moves(small, "a3b2", NULL));
    CHECK_OK(gomoku_board_format_diagram(small, text, sizeof text, &count));
    cr_assert_str_eq(text, " 3 X . . .\n 2 . O . .\n 1 . . . #\n   a b c d");
    CHECK_EQUAL(gomoku_board_format_diagram(small, text, count - 1, NULL),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    CHECK_EQUAL(gomoku_board_format_diagram(NULL, text, sizeof text, NULL), GOMOKU_ERROR_NULL);
    gomoku_board_destroy(small);
}

Test(notation, the_largest_diagram_fills_its_bound_and_reads_back) {
    char text[GOMOKU_DIAGRAM_TEXT_SIZE];
    size_t count = 0;
    gomoku_board *wide = set_up_board(GOMOKU_RULE_FREESTYLE, 32, "af32", "z9", GOMOKU_BLACK), *read;
    CHECK_OK(gomoku_board_format_diagram(wide, text, sizeof text, &count));
    cr_assert_eq(count, sizeof text);
    cr_assert_not_null(strstr(text, "  y  z aa ab"));
    gomoku_record *record;
    CHECK_OK(gomoku_record_read(text, count - 1, NULL, &record, NULL));
    CHECK_OK(gomoku_record_board(record, gomoku_record_root(record, 0), &read, NULL));
    assert_same_board(read, wide);
    gomoku_board_destroy(read);
    gomoku_record_destroy(record);
    gomoku_board_destroy(wide);
}

Test(notation, reads_moves_as_people_write_them) {
    const char *const spellings[] = {
        "h8i9--g10",          "H8 I9 PASS G10",       " h8,i9;pass\tg10\r\n",
        "1. h8 i9 2. -- g10", "1.h8 2.i9 3.-- 4.g10", "1) h8 2) i9 3) pass 4) g10",
        "h08i09passg10"};
    for (size_t index = 0; index < sizeof spellings / sizeof *spellings; index++) {
        int32_t moves[4];
        size_t count = 0;
        CHECK_OK(gomoku_board_parse_moves(board, spellings[index], moves, 4, &count, NULL));
        assert_moves(board, moves, count, "h8i9--g10");
    }
}

Test(notation, a_bad_move_string_gives_cause_and_place_and_plays_nothing) {
    static const struct {
        const char *text;
        gomoku_status status;
        size_t offset;
    } cases[] = {
        {"a1 h", GOMOKU_ERROR_NOTATION, 3},         {"a1 8h", GOMOKU_ERROR_NOTATION, 3},
        {"a1-a2", GOMOKU_ERROR_NOTATION, 2},        {"a1 abc1", GOMOKU_ERROR_NOTATION, 3},
        {"a1\xc3\xa9", GOMOKU_ERROR_NOTATION, 2},   {"a1p1", GOMOKU_ERROR_OUTSIDE, 2},
        {"a1a0", GOMOKU_ERROR_OUTSIDE, 2},          {"a1a16", GOMOKU_ERROR_OUTSIDE, 2},
        {"a1a4294967297", GOMOKU_ERROR_OUTSIDE, 2}, {"a1, h8", GOMOKU_ERROR_OCCUPIED, 4},
        {"a1----b1", GOMOKU_ERROR_GAME_OVER, 6},    {"g8a1f6a3f7a5f8", GOMOKU_ERROR_FORBIDDEN, 12},
    };
    CHECK_OK(gomoku_board_play_moves(board, "h8o15", NULL));
    gomoku_board *before = cloned_board(board);
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        size_t offset = SIZE_MAX;
        cr_assert_eq(gomoku_board_play_moves(board, cases[index].text, &offset),
                     cases[index].status, "%s", cases[index].text);
        CHECK_EQUAL(offset, cases[index].offset);
        assert_same_board(board, before);
    }
    gomoku_board_destroy(before);
}

Test(notation, a_failure_leaves_the_output_alone) {
    int32_t moves[2] = {7, 7};
    char text[4] = "old";
    size_t count = 0;
    CHECK_EQUAL(gomoku_board_parse_move(board, "", moves), GOMOKU_ERROR_NOTATION);
    CHECK_EQUAL(gomoku_board_parse_move(board, "h8h9", moves), GOMOKU_ERROR_NOTATION);
    CHECK_EQUAL(gomoku_board_parse_moves(board, "a1z1", moves, 2, NULL, NULL),
                GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_board_parse_moves(board, "a1a2a3", moves, 2, &count, NULL),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    cr_assert(count == 3 && moves[0] == 7);
    CHECK_EQUAL(gomoku_board_format_move(board, GOMOKU_MOVE_NONE, text, 4, NULL),
                GOMOKU_ERROR_OUTSIDE);
    CHECK_EQUAL(gomoku_board_format_move(board, 0, text, 3, &count), GOMOKU_ERROR_BUFFER_TOO_SMALL);
    CHECK_EQUAL(count, 4);
    cr_assert_str_eq(text, "old");
}

Test(notation, null_is_an_error) {
    int32_t value;
    char text[GOMOKU_MOVE_TEXT_SIZE];
    CHECK_EQUAL(gomoku_board_format_move(NULL, 0, text, sizeof text, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_board_format_moves(board, NULL, 1, text, 5, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_board_parse_move(board, NULL, &value), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_board_parse_move(board, "h8", NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_board_parse_moves(NULL, "h8", &value, 1, NULL, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_board_play_moves(board, NULL, NULL), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_rule_parse(NULL, &value), GOMOKU_ERROR_NULL);
    CHECK_EQUAL(gomoku_colour_parse("black", NULL), GOMOKU_ERROR_NULL);
}

Test(names, are_read_whole_and_in_any_case) {
    const char *const rules[] = {"freestyle", "standard",      NULL,  NULL, "renju", NULL, NULL,
                                 NULL,        "caro-overline", "caro"};
    int32_t value = -1;
    for (int32_t rule = 0; rule < 10; rule++) {
        if (!rules[rule]) {
            cr_assert_null(gomoku_rule_name(rule));
            continue;
        }
        cr_assert_str_eq(gomoku_rule_name(rule), rules[rule]);
        CHECK_OK(gomoku_rule_parse(rules[rule], &value));
        CHECK_EQUAL(value, rule);
    }
    CHECK_OK(gomoku_colour_parse("WhiTE", &value));
    CHECK_EQUAL(gomoku_rule_parse("caro-", &value), GOMOKU_ERROR_RULE);
    CHECK_EQUAL(gomoku_rule_parse("", &value), GOMOKU_ERROR_RULE);
    CHECK_EQUAL(gomoku_colour_parse("blac", &value), GOMOKU_ERROR_COLOUR);
    CHECK_EQUAL(value, GOMOKU_WHITE);
    cr_assert_null(gomoku_colour_name(GOMOKU_DEAD));
    cr_assert_str_eq(gomoku_foul_name(GOMOKU_FOUL_DOUBLE_FOUR), "double four");
    cr_assert_null(gomoku_foul_name(GOMOKU_FOUL_NONE));
}

Test(notation, gives_coordinates_and_names_verdicts) {
    gomoku_board *played = played_board(GOMOKU_RULE_FREESTYLE, 9, "c2");
    CHECK_EQUAL(gomoku_board_point_x(played, gomoku_board_last_move(played)), 2);
    CHECK_EQUAL(gomoku_board_point_y(played, gomoku_board_last_move(played)), 7);
    CHECK_EQUAL(gomoku_board_point_x(played, GOMOKU_MOVE_PASS), -1);
    CHECK_EQUAL(gomoku_board_point_y(played, 81), -1);
    cr_assert_str_eq(gomoku_verdict_name(GOMOKU_VERDICT_LOSS), "loss");
    cr_assert_null(gomoku_verdict_name(GOMOKU_VERDICT_DRAW + 1));
    gomoku_board_destroy(played);
}
