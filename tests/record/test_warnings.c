/* Nothing is assumed in silence. */
#include "records.h"

#include <stdio.h>
#include <string.h>

Test(rules, are_known_by_the_names_that_people_write) {
    const struct {
        int rule;
        const char *names[16];
    } cases[] = {
        {GOMOKU_RULE_RENJU,
         {"連珠", "\xc1\xac\xd6\xe9", "\x98\x41\x8e\xec", "рэндзю", "\xd0\xfd\xed\xe4\xe7\xfe",
          "렌주", "有禁手", "Soos\xf5rv-8", "Swap-5 free", "Yamasyrv-7", "LianHuan", "Classic",
          " 4 "}},
        {GOMOKU_RULE_STANDARD,
         {"Swap 2", "swap2", "Gomoku - Swap", "Pro", "Long-Pro", "Exactly five"}},
        {GOMOKU_RULE_FREESTYLE, {"Free-style, Swap2", "五子连珠 无禁手", "five or more"}},
        {GOMOKU_RULE_CARO_OVERLINE, {"Caro (overline)", "caro_overline"}},
        {GOMOKU_RULE_CARO, {"Cờ caro"}},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        for (const char *const *name = cases[index].names; *name; name++) {
            char text[64];
            snprintf(text, sizeof text, "(;RU[%s])", *name);
            gomoku_record *record = read_text(text);
            CHECK(gomoku_record_rule(record, 0) == cases[index].rule &&
                      !(report.warnings & ~GOMOKU_WARNING_ENCODING),
                  "%s", *name);
            gomoku_record_destroy(record);
        }
    }
}

Test(rules, an_unknown_one_is_named_in_printable_text) {
    cr_assert_str_eq(warnings_of("(;RU[Provençal\033\\]])"),
                     "RU[Provençal?]] names an unknown rule: assuming freestyle");
    CHECK_EQUAL(report.warnings, GOMOKU_WARNING_UNKNOWN_RULE);
    cr_assert(strstr(warnings_of("(;CA[latin1]RU[caf\xe9])"), "RU[caf?]"));
    cr_assert_str_eq(warnings_of("a\nb\n1,1,0\n"),
                     "the file does not state the board size: assuming 15x15; "
                     "the file does not state the rule: assuming freestyle");
}

Test(rules, the_callers_is_written_in_place_of_an_unknown_one) {
    read_options()->rule = GOMOKU_RULE_CARO;
    cr_assert_str_eq(read_as_sgf("(;SZ[9]RU[ours])", GOMOKU_FORMAT_SGF, 0),
                     "(;SZ[9]UR[ours]RU[caro])\n");
}

Test(warnings, tell_go_from_renju_files_that_claim_to_be_go) {
    const char *const go[] = {"(;GM[1]SZ[19];B[pd];W[dp])", "(;KM[6.5])", "(;RU[Japanese])"};
    for (size_t index = 0; index < sizeof go / sizeof *go; index++)
        cr_assert(strstr(warnings_of(go[index]), "game of Go"), "%s", go[index]);
    const char *const ours[] = {"(;GM[1]SZ[19]KM[0];B[jj];W[ji])", "(;GM[4]SZ[19];B[pd];W[dp])"};
    for (size_t index = 0; index < sizeof ours / sizeof *ours; index++)
        cr_assert_null(strstr(warnings_of(ours[index]), "Go"), "%s", ours[index]);
}

/* Each is cut at every byte from its first move up to the mark that closes it. */
Test(warnings, no_cut_goes_unnoticed) {
    const char *const cases[][3] = {
        {"study.sgf", "B[hh]", "way]))"},  {"game.psq", "10,10,0", "\n-1"},
        {"playok.txt", "1. h8", "0-1\n"},  {"database.rif", "<move>", "</database>"},
        {"championship.txt", "B(H", ")}"}, {"game.sav", "5 6", "\n0 0"},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        char path[1024];
        snprintf(path, sizeof path, FIXTURE("%s"), cases[index][0]);
        const char *text = file_text(path), *first = strstr(text, cases[index][1]);
        cr_assert(first && strstr(first, cases[index][2]), "%s", path);
        const char *end = strstr(first, cases[index][2]) + 1;
        for (const char *cut = first + strlen(cases[index][1]); cut <= end; cut++) {
            gomoku_record *record = NULL;
            try_read(text, (size_t)(cut - text), &record);
            CHECK(record && report.warnings & GOMOKU_WARNING_CUT_SHORT, "%s in %.*s",
                  report.message, (int)(cut - text), text);
            gomoku_record_destroy(record);
        }
    }
    cr_assert(strstr(warnings_of("a\nb\n7,7,0\n7,8,12"), "cut short"));
    cr_assert_str_eq(converted("(;B[hh];W[ig];B[a", GOMOKU_FORMAT_SGF),
                     "(;SZ[15]\n;B[hh];W[ig])\n");
}
