/* The formats other than SGF. */
#include "records.h"

#include <string.h>

#define HEADER "Piskvorky 15x15, 11:11, 0\n"

static void check_conversion(const char *text, int32_t format, const char *expected) {
    cr_assert_str_eq(converted(text, format), expected);
}

static int outcome_of(const char *text) {
    gomoku_record *record = read_text(text);
    int outcome = gomoku_record_outcome(record, 0);
    gomoku_record_destroy(record);
    return outcome;
}

Test(psq, is_read_with_times_names_rule_and_the_winner_by_the_board) {
    check_conversion(file_text(FIXTURE("game.psq")), GOMOKU_FORMAT_SGF,
                     SGF_START
                     "SZ[20]PB[alpha1.0.exe]PW[beta.zip]EV[Standard1]RU[standard]RE[B+]\n"
                     ";B[jj]MS[0];W[jk]MS[120];B[kj]MS[2500];W[kk]MS[31];B[lj]MS[40];W[lk]MS[16]\n"
                     ";B[mj]MS[1200];W[mk]MS[15];B[nj]MS[0])\n");
}

Test(psq, shows_only_the_results_that_it_can) {
    CHECK_EQUAL(outcome_of(HEADER "1,1,0\na\nb\n-1\n1,Renju\n"), GOMOKU_OUTCOME_UNKNOWN);
    CHECK_EQUAL(outcome_of(HEADER "1,1,0\na\nb\n0\n"), GOMOKU_OUTCOME_UNKNOWN);
    CHECK_EQUAL(outcome_of(HEADER "1,1,0\na\nb\n-1\n0,Renju\n"), GOMOKU_OUTCOME_DRAW);
    CHECK_EQUAL(outcome_of(HEADER "1,1\n2,2\n1,1\n"), GOMOKU_OUTCOME_WHITE_WINS);
}

Test(psq, gives_names_to_the_right_colours) {
    check_conversion("Piskvorky 9x7, 7:7, 1\na\nb\n0\n", GOMOKU_FORMAT_SGF,
                     SGF_START "SZ[9:7]PW[a]PB[b])\n");
    check_conversion("Piskvorky 9x9, 0:7, 0\n5engine\n0\n", GOMOKU_FORMAT_SGF,
                     SGF_START "SZ[9]PW[5engine])\n");
}

Test(psq, joined_files_are_several_games) {
    check_conversion(HEADER "8,8,0\n-1\n\xef\xbb\xbf" HEADER "1,15,0\n", GOMOKU_FORMAT_MOVES,
                     "h8\na1\n");
}

Test(psq, is_written) {
    check_conversion("(;SZ[20:15]RU[caro]RE[0]PB[Ann];B[ta]MS[7];W[ab])", GOMOKU_FORMAT_PSQ,
                     "Piskvorky 20x15, 11:11, 0\n20,1,7\n1,2,0\nAnn\n?\n-1\n0,Caro\n");
    CHECK_EQUAL(report.omissions, 0);
}

Test(psq, a_name_cannot_become_a_move) {
    const char *game = "(;PB[3,3,0]PW[x\n4,4,0];B[hh])";
    check_conversion(game, GOMOKU_FORMAT_PSQ, HEADER "8,8,0\n_3,3,0\nx 4,4,0\n-1\n");
    CHECK_EQUAL(report.omissions, GOMOKU_OMITTED_PLAYERS);
    check_conversion(game, GOMOKU_FORMAT_REC, "_3,3,0\nx 4,4,0\n7,7,0\n0\n");
}

Test(psq, names_the_line_of_a_fault) {
    check_refused(HEADER "8,8,0\n8,x,0\n", GOMOKU_ERROR_SYNTAX, 3, 1, "x,y,milliseconds");
    check_refused(HEADER "8,8,0\n8,,0\n", GOMOKU_ERROR_SYNTAX, 3, 1, "x,y,milliseconds");
    check_refused(HEADER "8,8,0\noops\n9,9,0\n", GOMOKU_ERROR_SYNTAX, 3, 1, "x,y,milliseconds");
    check_refused(HEADER "0,8,0\n", GOMOKU_ERROR_OUTSIDE, 2, 1, "outside");
    check_refused(HEADER "99999999999999999999999,8\n", GOMOKU_ERROR_OUTSIDE, 2, 1, "outside");
    check_refused(HEADER "a\nb\nc\n", GOMOKU_ERROR_SYNTAX, 4, 1, "after the game");
    check_refused("My game\n" HEADER "8,8,0\n", GOMOKU_ERROR_SYNTAX, 1, 1, "header");
    check_refused("Piskvorky 40x40, 0:0, 0\n", GOMOKU_ERROR_BOARD_SIZE, 1, 1, "3 to 32");
    check_refused("8,8,0\n9,9,0\n", GOMOKU_ERROR_SYNTAX, 1, 5, "needs its header");
}

Test(rec, counts_from_zero_and_is_written_back) {
    const char *text = file_text(FIXTURE("game.rec"));
    check_conversion(text, GOMOKU_FORMAT_MOVES, "h8h7i8a1\n");
    check_conversion(text, GOMOKU_FORMAT_REC, text);
    check_conversion("\nBo\n7,7,0\n", GOMOKU_FORMAT_REC, "?\nBo\n7,7,0\n0\n");
}

Test(rec, says_which_size_it_assumes) {
    gomoku_record_destroy(read_text("a\nb\n14,14,0\n"));
    cr_assert(strstr(report.message, "15x15"));
    gomoku_record_destroy(read_text("a\nb\n14,15,0\n"));
    cr_assert(strstr(report.message, "20x20"));
    check_refused("a\nb\n14,20,0\n", GOMOKU_ERROR_OUTSIDE, 3, 1, "size");
    read_options()->width = 25;
    gomoku_record_destroy(read_text("a\nb\n14,20,0\n"));
    CHECK_EQUAL(report.warnings, GOMOKU_WARNING_RULE);
}

Test(moves, are_a_game_a_line) {
    const char *text = file_text(FIXTURE("moves.txt"));
    check_conversion(text, GOMOKU_FORMAT_MOVES, text);
    check_conversion("a1--o15", GOMOKU_FORMAT_SGF, SGF_START "SZ[15]\n;B[ao];W[];B[oa])\n");
}

Test(moves, are_read_as_people_type_them) {
    const char *forms[] = {"H8 I9 J10",
                           "h8,i9, j10",
                           "1. h8 2. i9 3. j10",
                           "1. h8 i9\n2. j10\n",
                           "h8\ni9\nj10",
                           "# my game\n\n h8i9j10 \n\n",
                           "h8\xc2\xa0i9，j10",
                           "1)h8\n2)i9\n3)j10",
                           "h8_i9_j10",
                           "1 h8 2 i9 3 j10",
                           " 1 H8   2 I9\n 3 J10\n",
                           "1. h8 i9 2.\nj10",
                           "1. h8\ni9 2. j10",
                           "h8 i9 j10\n1-0\n",
                           "h8i9j10 *"};
    for (size_t index = 0; index < sizeof forms / sizeof *forms; index++)
        check_conversion(forms[index], GOMOKU_FORMAT_MOVES, "h8i9j10\n");
    check_conversion("1. h8\n2. i9\n1. a1\n2. b2\n", GOMOKU_FORMAT_MOVES, "h8i9\na1b2\n");
    check_refused("h8i9\nh8 9i", GOMOKU_ERROR_SYNTAX, 2, 4, "such as h8");
    check_refused("h8z9", GOMOKU_ERROR_OUTSIDE, 1, 3, "size");
}

Test(moves, may_close_with_a_result) {
    CHECK_EQUAL(outcome_of("h8 i9 0-1"), GOMOKU_OUTCOME_WHITE_WINS);
    CHECK_EQUAL(outcome_of("1. h8 i9 0.5-0.5"), GOMOKU_OUTCOME_DRAW);
    check_conversion("h8\ni9\n1-0\na1\n1/2-1/2", GOMOKU_FORMAT_SGF,
                     SGF_START "SZ[15]RE[B+]\n;B[hh];W[ig])\n" SGF_START "SZ[15]RE[0]\n;B[ao])\n");
    check_refused("h8 1-0 i9", GOMOKU_ERROR_SYNTAX, 1, 4, "such as h8");
    check_refused("h8 i9 10", GOMOKU_ERROR_SYNTAX, 1, 7, "such as h8");
    gomoku_board *board = played_board(GOMOKU_RULE_RENJU, 15, "1 h8_i9 3 j10 1/2-1/2");
    CHECK_EQUAL(gomoku_board_move_count(board), 3);
    gomoku_board_destroy(board);
}

Test(offsets, count_from_the_centre) {
    const char *text = file_text(FIXTURE("openings.txt"));
    check_conversion(text, GOMOKU_FORMAT_MOVES, "h8i8i5\na15o1h10j7\n");
    check_conversion(text, GOMOKU_FORMAT_OFFSETS, text);
    check_conversion("-10,-10,9,9", GOMOKU_FORMAT_MOVES, "a20t1\n");
    check_refused("0,0, 1,0\n0,0, 1", GOMOKU_ERROR_SYNTAX, 2, 6, "pair");
}

Test(offsets, a_pair_a_line_needs_the_format_named) {
    check_refused("1,1\n2,2\n", GOMOKU_ERROR_FORMAT, 1, 1, "name the format");
    read_options()->format = GOMOKU_FORMAT_OFFSETS;
    check_conversion("1,1\n2,2\n", GOMOKU_FORMAT_MOVES, "i7\nj6\n");
    read_options()->format = GOMOKU_FORMAT_REC;
    check_conversion("1,1\n2,2\n", GOMOKU_FORMAT_MOVES, "b14c13\n");
}

static const char library[] = "\xffRenLib\xff\x03\x00\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"
                              "\x00\x00" /* a root to skip */
                              "\x78\x08"
                              "Title\bA ]\xb0\xa1\0" /* a comment in GBK */
                              "\x68\x81\x00\x01"
                              "a\0"      /* a label, and a sibling to come */
                              "\x01\x50" /* a marked leaf */
                              "\xef\x40";

Test(renlib, becomes_a_tree) {
    gomoku_record *record;
    CHECK_OK(try_read(library, sizeof library - 1, &record));
    CHECK_EQUAL(report.format, GOMOKU_FORMAT_RENLIB);
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_SGF),
                     "(;FF[4]GM[4]SZ[15]RU[renju]\n;B[hh]C[Title\nA \\]\xb0\xa1]LB[hg:a]\n"
                     "(;W[hg];B[aa]MA[aa])\n(;W[oo]))\n");
    gomoku_record_destroy(record);
}

Test(renlib, keeps_the_moves_before_a_cut) {
    for (size_t size = 21; size < sizeof library - 1; size++) {
        gomoku_record *record = NULL;
        CHECK_EQUAL(try_read(library, size, &record), size < 24 ? GOMOKU_ERROR_SYNTAX : GOMOKU_OK);
        cr_assert(strstr(report.message, "cut short"));
        CHECK_EQUAL(report.column, record ? 0 : size + 1);
        if (record)
            cr_assert(strncmp(written(record, GOMOKU_FORMAT_MOVES), "h8", 2) == 0);
        gomoku_record_destroy(record);
    }
}

static void check_binary(const char *data, size_t size, const char *expected) {
    gomoku_record *record = NULL;
    CHECK_OK(try_read(data, size, &record));
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_SGF), expected);
    gomoku_record_destroy(record);
}

#define CHECK_BINARY(data, expected) check_binary(data, sizeof(data) - 1, SGF_START expected)
#define LIBRARY_HEADER "\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"

Test(renlib, a_label_alone_is_no_move) {
    CHECK_BINARY(LIBRARY_HEADER "\x78\x00\x01\xc3\x00\x01?\0\x79\x80\x02\x43\x00\x01!\0"
                                "\x03\x43\x00\x01z\0",
                 "SZ[15]RU[renju]\n;B[hh]LB[aa:?][ca:z];W[ih]LB[ba:!])\n");
}

Test(renlib, an_old_comment_ends_at_its_top_bit) {
    CHECK_BINARY(LIBRARY_HEADER "\x78\x28]r \xfb\x79\x20s\x7d\xae \x7a\x40",
                 "SZ[15]RU[renju]\n;B[hh]C[År ä];W[ih]C[så.];B[jh])\n");
}

Test(renlib, is_renju_unless_told_otherwise) {
    const char game[] = LIBRARY_HEADER "\x01\x00\xe1\x00\x02\x00\xe3\x00\x03\x00\xe5\x00\x05\x00"
                                       "\xe7\x00\x06\x00\xe9\x00\x04\x40";
    for (int given = 0; given < 2; given++) {
        read_options()->rule = given ? GOMOKU_RULE_FREESTYLE : -1;
        gomoku_record *record = NULL;
        CHECK_OK(try_read(game, sizeof game - 1, &record));
        CHECK_EQUAL(report.warnings, given ? 0 : GOMOKU_WARNING_RULE);
        CHECK_EQUAL(gomoku_record_outcome(record, 0), given ? GOMOKU_BLACK : GOMOKU_WHITE);
        gomoku_record_destroy(record);
    }
}

Test(pos, is_told_by_its_length_whatever_its_bytes) {
    CHECK_BINARY("\x04\x00\x1a\x0d\xe0", "SZ[15]\n;B[aa];W[lb];B[na];W[oo])\n");
    CHECK_BINARY("\x03\x00\x61\x01", "SZ[15]\n;B[aa];W[hg];B[ba])\n");
    CHECK_BINARY("\x02\x70\x00", "SZ[15]\n;B[hh];W[aa])\n");
    check_conversion("\th1i2j3k4\n", GOMOKU_FORMAT_MOVES, "h1i2j3k4\n");
    read_options()->format = GOMOKU_FORMAT_POS;
    cr_assert_str_eq(
        read_as_sgf("\x03p", GOMOKU_FORMAT_POS, GOMOKU_WARNING_CUT_SHORT | GOMOKU_WARNING_RULE),
        "SZ[15]\n;B[hh])\n");
    check_refused("\x01pq", GOMOKU_ERROR_SYNTAX, 0, 3, "after the last move");
    check_refused("\x01\xe1", GOMOKU_ERROR_OUTSIDE, 0, 2, "outside");
    check_refused("\xe2p", GOMOKU_ERROR_SYNTAX, 0, 1, "1 to 225");
}

Test(detection, opens_no_false_game) {
    const char *const others[] = {
        "Bread\nEggs\n12\n",
        "1. bread\n2. eggs\n",
        "2 eggs\n1 loaf\n",
        "10\n20\n30\n",
        "1,2,3,4\n5,6,7,8\n",
        "3, 1, 4, 1, 5, 2\n",
        "0;0;1;1;0;0\n",
        "Sales\nweek,north,south\n1,4,5\n2,6,3\n",
        "int main(void) {\n    for (;;)\n        f(b[ij]);\n    for (; c[i]; i++) {}\n}\n",
        "#####\n#####\n#####\n#####\n#####\n",
        "Well\n...\n...\n...\n",
        "<?xml version=\"1.0\"?>\n<html><p>h8</p></html>",
        "[Event \"?\"]\n[White \"a\"]\n[Black \"b\"]\n\n1. e4 e5 1-0\n",
        "[Site \"PlayOK\"]\n[GameType \"20\"]\n\n1. f5 d6 1-0\n",
    };
    for (size_t index = 0; index < sizeof others / sizeof *others; index++) {
        gomoku_record *record = NULL;
        CHECK(try_read(others[index], strlen(others[index]), &record) == GOMOKU_ERROR_FORMAT,
              "%s for %s", report.message, others[index]);
    }
    check_refused("\x1f\x8b\x08", GOMOKU_ERROR_FORMAT, 0, 0, "compressed");
    check_conversion("Ann\nBo\n0\n", GOMOKU_FORMAT_SGF, SGF_START "SZ[15]PB[Ann]PW[Bo])\n");
    check_conversion("1,2,-3,4\n", GOMOKU_FORMAT_MOVES, "i6e4\n");
    read_options()->format = GOMOKU_FORMAT_OFFSETS;
    check_conversion("1,2,3,4\n", GOMOKU_FORMAT_MOVES, "i6k4\n");
}

Test(detection, refuses_other_files) {
    check_refused(" \n", GOMOKU_ERROR_FORMAT, 0, 0, "empty");
    check_refused("Dear diary,\ntoday", GOMOKU_ERROR_FORMAT, 1, 1, "not SGF");
    gomoku_record *record;
    CHECK_EQUAL(try_read("!<arch>\n\0\0x", 11, &record), GOMOKU_ERROR_FORMAT);
    CHECK_EQUAL(gomoku_record_read("", GOMOKU_RECORD_MAX_BYTES + 1, NULL, &record, NULL),
                GOMOKU_ERROR_TOO_LARGE);
}

Test(conversion, says_what_it_drops) {
    const struct {
        const char *text;
        int32_t omission;
    } cases[] = {
        {"(;AP[x]PB[ ];B[hh])", 0},
        {"(;(;B[hh])(;B[aa]))", GOMOKU_OMITTED_VARIATIONS},
        {"(;;B[hh]C[x])", GOMOKU_OMITTED_COMMENTS},
        {"(;PW[x])", GOMOKU_OMITTED_PLAYERS},
        {"(;RE[B+R])", GOMOKU_OMITTED_RESULT},
        {"(;;B[hh]MS[5])", GOMOKU_OMITTED_TIMES},
        {"(;RU[renju])", GOMOKU_OMITTED_RULE},
        {"(;SZ[9])", GOMOKU_OMITTED_SIZE},
        {"(;;B[hh];B[aa])", GOMOKU_OMITTED_COLOURS},
        {"(;DT[2020])", GOMOKU_OMITTED_PROPERTIES},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        converted(cases[index].text, GOMOKU_FORMAT_MOVES);
        CHECK_EQUAL(report.omissions, cases[index].omission);
        CHECK_EQUAL(gomoku_omission_name(report.omissions) != NULL, index > 0);
    }
}

Test(conversion, refuses_to_change_the_position_or_to_drop_a_game) {
    const struct {
        const char *text, *cause;
        int32_t format;
    } cases[] = {
        {"(;AB[aa];W[bb])", "set-up", GOMOKU_FORMAT_MOVES},
        {"h8--i9", "pass", GOMOKU_FORMAT_PSQ},
        {"h8i9\nh8h9", "several games", GOMOKU_FORMAT_REC},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        gomoku_record *record = read_text(cases[index].text);
        CHECK_EQUAL(gomoku_record_write(record, GOMOKU_ALL_GAMES, cases[index].format, NULL, 0,
                                        NULL, &report),
                    GOMOKU_ERROR_NOT_REPRESENTABLE);
        cr_assert(strstr(report.message, cases[index].cause));
        gomoku_record_destroy(record);
    }
}
