/* The text formats that are only read: PlayOK, .rif, .sav, C5 and diagrams. */
#include "records.h"

#include "board_text.h"
#include "support/counting_allocator.h"
#include "support/random_games.h"

#include <stdlib.h>
#include <string.h>

#define SEATS(type) "[Black \"first\"]\n[White \"second\"]\n[GameType \"" type ",9\"]\n\n"
#define AS_SEATED "SZ[9]PB[first]PW[second]RU[standard]"
#define SWAPPED "SZ[9]PB[second]PW[first]RU[standard]"

Test(playok, is_read_with_its_tags) {
    cr_assert_str_eq(read_as_sgf(file_text(FIXTURE("playok.txt")), GOMOKU_FORMAT_PLAYOK, 0),
                     "SZ[15]PB[bo\\]b]PW[ann]BR[1300]WR[1500]PC[PlayOK]DT[2021-03-04]RU[standard]"
                     "RE[B+]\n;B[hh];W[ao];B[oa];W[bn];B[cf])\n");
}

Test(playok, tags_and_results_name_seats) {
    const char *const cases[][2] = {
        {SEATS("61") "1. a9 b9 2. c9 white 3. -- d9 4. e9 f9 1-0", AS_SEATED "RE[B+]"},
        {SEATS("61") "1. a9 b9 2. c9 black 3. d9 e9 4. f9 1-0", SWAPPED "RE[W+]"},
        {SEATS("61") "1. a9 b9 2. c9 d9 3. e9 -- 4. black f9 0-1", AS_SEATED "RE[W+]"},
        {SEATS("61") "1. a9 b9 2. c9 d9 3. e9 -- 4. white -- 5. f9 0-1", SWAPPED "RE[B+]"},
        {SEATS("61") "1. a9 b9 2. c9 black 3. d9 e9 4. f9 1/2-1/2", SWAPPED "RE[0]"},
        {"1. a9 b9 2. c9 black 3. d9 e9 4. f9 1-0", "SZ[9]RU[standard]RE[W+]"},
    };
    read_options()->width = 9;
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        const char *sgf = read_as_sgf(cases[index][0], GOMOKU_FORMAT_PLAYOK, 0);
        size_t length = strlen(cases[index][1]);
        cr_assert(strncmp(sgf, cases[index][1], length) == 0, "%s", sgf);
        cr_assert_str_eq(sgf + length, "\n;B[aa];W[ba];B[ca];W[da];B[ea];W[fa])\n");
    }
}

Test(playok, an_archive_has_passes_and_games_without_swap2) {
    const char *text = SEATS("61") "1. a1 b1 2. c1 black 3. d1 e1 4. -- f1 1-0\n\n" SEATS(
        "60") "1. a1 b1 2. c1 d1 3. e1 -- 0-1\n\n" SEATS("61") "1. a1 b1 2. c1\n";
    cr_assert_str_eq(converted(text, GOMOKU_FORMAT_MOVES),
                     "a1b1c1d1e1--f1\na1b1c1d1e1--\na1b1c1\n");
    cr_assert_str_eq(warnings_of(text), "the file does not state the rule: assuming standard");
    check_refused(SEATS("61") "1. a1 white 2. b1", GOMOKU_ERROR_SYNTAX, 5, 7, "such as h8");
    check_refused("[Black \"a\"]\n[White b]\n", GOMOKU_ERROR_SYNTAX, 2, 1, "expected a tag");
}

Test(rif, joins_games_to_their_tables) {
    cr_assert_str_eq(
        read_as_sgf(file_text(FIXTURE("database.rif")), GOMOKU_FORMAT_RIF, 0),
        "SZ[15]PB[Bo \"李\"]PW[Ann Mägi]EV[Rock & roll > chess]DT[2020-05-06]RO[QF]GN[7]"
        "OR[Swap-5 free]SW[R--]GC[<late> &amp; <3]RU[renju]RE[W+]\n"
        ";B[hh];W[ig];B[jf])\n" SGF_START
        "SZ[15]PB[Ann Mägi]GN[8]OR[Gomoku - Swap 2]RU[standard]RE[0])\n");
}

Test(rif, keeps_its_encoding_and_names_its_faults) {
    cr_assert_str_eq(
        read_as_sgf(
            "<?xml encoding='latin1'?><game bresult='1'><info>\xe9&#233;&#65;&x</info></game>",
            GOMOKU_FORMAT_RIF, GOMOKU_WARNING_RULE),
        "(;FF[4]GM[4]CA[latin1]SZ[15]GC[\xe9&#233;A&x]RU[renju]RE[B+])\n");
    check_refused("<database><game>\n<move>h8 p1</move>", GOMOKU_ERROR_OUTSIDE, 2, 10, "outside");
    check_refused("<database><game><game>", GOMOKU_ERROR_SYNTAX, 1, 12, "</game>");
    check_refused("<database/>", GOMOKU_ERROR_SYNTAX, 0, 0, "no game");
}

static size_t peak_for_database(int games) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fputs("<database>", out);
    for (int id = 0; id < games; id++)
        fprintf(out, "<game black='%d'><move>h8 i9</move></game><player id='%d' name='p%d'/>",
                games - 1 - id, id, id);
    fputs("</database>", out);
    fclose(out);
    allocation_counts counts = {0};
    gomoku_allocator allocator = counting_allocator(&counts);
    read_options()->allocator = &allocator;
    gomoku_record *record = read_text(text);
    CHECK_EQUAL(gomoku_record_game_count(record), games);
    cr_assert_str_eq(property(record, gomoku_record_root(record, games - 1), "PB"), "p0");
    gomoku_record_destroy(record);
    read_options()->allocator = NULL;
    free(text);
    return counts.peak_bytes;
}

Test(rif, takes_memory_in_step_with_its_size) {
    cr_assert_lt(peak_for_database(16000), 20 * peak_for_database(1000));
}

Test(sav, has_two_headers) {
    cr_assert_str_eq(
        read_as_sgf(file_text(FIXTURE("game.sav")), GOMOKU_FORMAT_SAV, GOMOKU_WARNING_RULE),
        "SZ[12:9]\n;B[gf];W[li];B[aa])\n");
    cr_assert_str_eq(read_as_sgf("9\n1\n1\n0 8\n", GOMOKU_FORMAT_SAV, 0),
                     "SZ[9]RU[standard]\n;B[ia])\n");
    cr_assert_str_eq(read_as_sgf("9\n2\n0\n", GOMOKU_FORMAT_SAV, 0), "SZ[9]RU[renju])\n");
    check_refused("9\n9\n1\n0 0\n1 1\n", GOMOKU_ERROR_SYNTAX, 5, 1, "more moves");
    check_refused("9\n9\n2\n0 0\n1 x\n", GOMOKU_ERROR_SYNTAX, 5, 1, "row and column");
    check_refused("9\n12\n1\n9 0\n", GOMOKU_ERROR_OUTSIDE, 4, 1, "outside");
    check_refused("99\n9\n0\n", GOMOKU_ERROR_BOARD_SIZE, 1, 1, "3 to 32");
}

Test(c5, is_utf8_or_gbk) {
    cr_assert_str_eq(
        read_as_sgf(file_text(FIXTURE("championship.txt")), GOMOKU_FORMAT_C5, GOMOKU_WARNING_RULE),
        "SZ[15]PB[甲队]PW[Team [2\\]x]DT[2019-10-11]PC[北京]EV[CCGC]RE[B+]\n;B[hh];W[aa];B[oo])\n");
    cr_assert_str_eq(read_as_sgf("{[C5][\x81]][ ][\xc6\xbd\xbe\xd6];W(A,1);}", GOMOKU_FORMAT_C5,
                                 GOMOKU_WARNING_RULE),
                     "(;FF[4]GM[4]CA[GBK]SZ[15]PB[\x81]]RE[0]\n;W[ao])\n");
    check_refused("{[C5][a][b];B(H 8)}", GOMOKU_ERROR_SYNTAX, 1, 13, "B(H,8)");
    check_refused("{[C5][a][b];B(H,16)}", GOMOKU_ERROR_OUTSIDE, 1, 13, "outside");
}

Test(diagrams, take_rule_and_mover_from_their_captions) {
    cr_assert_str_eq(read_as_sgf(file_text(FIXTURE("diagram.txt")), GOMOKU_FORMAT_DIAGRAM, 0),
                     "SZ[5:4]RU[standard]LL[4]AB[bb][cc]AW[cb][ad]AD[ba]PL[W])\n");
}

Test(diagrams, are_read_as_people_draw_them) {
    const struct {
        const char *text, *sgf;
        int32_t warnings;
    } cases[] = {
        {"X..\n.O.\n...\n", "SZ[3]AB[aa]AW[bb]PL[B])\n", 0},
        {"Look:\n  ● · ·\n  · + ·\n  · · ·\nNice?", "SZ[3]AB[aa]PL[W])\n", 0},
        {"o x .\n. . .\n. . .", "SZ[3]AB[aa]AW[ba]PL[B])\n", GOMOKU_WARNING_COLOURS},
        {"x . .\n. . .\n. . .", "SZ[3]AB[aa]PL[W])\n", GOMOKU_WARNING_COLOURS},
        {"X = Black\nx o .\n. . .\n. . .", "SZ[3]AB[aa]AW[ba]PL[B])\n", 0},
        {"XXX\n...\n...\n", "SZ[3]AB[aa][ba][ca]PL[W])\n", GOMOKU_WARNING_TURN},
        {"XXX\n...\n...\n\033[1mBlack\xc2\xa0to  play\033[0m", "SZ[3]AB[aa][ba][ca]PL[B])\n", 0},
        {"5 X..\n4 ...\n3 ...\n", "SZ[3:5]AB[aa]PL[W])\n", GOMOKU_WARNING_CUT_SHORT},
        {"X.X\n.O.\n...\n-- Title --\n1 C3  2 B2\n3 A3\n", "SZ[3]\n;B[ca];W[bb];B[aa])\n", 0},
        {"X.X\n.O.\n...\n1 C3  2 B2\n", "SZ[3]AB[aa][ca]AW[bb]PL[W])\n", 0},
        {"X..\n...\n...\n\nXO.\n...\n...\n",
         "SZ[3]AB[aa]PL[W])\n" SGF_START "SZ[3]AB[aa]AW[ba]PL[B])\n", 0},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        cr_assert_str_eq(read_as_sgf(cases[index].text, GOMOKU_FORMAT_DIAGRAM,
                                     GOMOKU_WARNING_RULE | cases[index].warnings),
                         cases[index].sgf);
    check_refused("X...\n...\n....\n", GOMOKU_ERROR_SYNTAX, 2, 1, "not as long");
}

Test(diagrams, every_board_that_we_print_reads_back) {
    uint64_t seed = 5;
    for (int round = 0; round < 200; round++) {
        gomoku_board *board = random_board(game_variants[round % VARIANT_COUNT], 32, &seed), *copy;
        scatter_stones(board, round % 3, round % 3, round % 2, &seed);
        for (int move = 0; move < round; move++)
            gomoku_board_play(board, random_move(board, &seed));
        int points = gomoku_board_width(board) * gomoku_board_height(board);
        int32_t line[GOMOKU_MAX_POINTS];
        size_t length = 0;
        for (int point = 0; point < points && round % 4 == 1; point += 2)
            if (gomoku_board_stone(board, point) == GOMOKU_EMPTY)
                line[length++] = point;
        char *text = NULL;
        FILE *out = open_memstream(&text, &(size_t){0});
        fprintf(out, "%s, %d in a row\n", gomoku_rule_name(gomoku_board_rule(board)),
                gomoku_board_line_length(board));
        print_board(out, board, line, length);
        fprintf(out, "%s to move.\n", colour_title(gomoku_board_turn(board)));
        fclose(out);
        gomoku_record *record = read_text(text);
        CHECK_OK(gomoku_record_board(record, gomoku_record_root(record, 0), &copy, NULL));
        CHECK(gomoku_board_hash(copy) == gomoku_board_hash(board), "%s", text);
        gomoku_record_destroy(record);
        gomoku_board_destroy(copy);
        gomoku_board_destroy(board);
        free(text);
    }
}
