/* Text is bytes, in the charset that a game states. */
#include "records.h"

#include "platform/random.h"

#include <string.h>

static void check_comment(const char *text, const char *comment) {
    gomoku_record *record = read_text(text);
    gomoku_record *again = read_text(written(record, GOMOKU_FORMAT_SGF));
    cr_assert_str_eq(property(record, gomoku_record_root(record, 0), "C"), comment, "%s", text);
    cr_assert_str_eq(property(again, gomoku_record_root(again, 0), "C"), comment, "%s", text);
    cr_assert_str_eq(written(again, GOMOKU_FORMAT_MOVES), "h8\n", "%s", text);
    gomoku_record_destroy(record);
    gomoku_record_destroy(again);
}

Test(charsets, without_one_what_follows_tells_a_second_byte) {
    const char *cases[][2] = {
        {"(;C[\xa5\x5c];B[hh])", "\xa5\x5c"}, /* Big5, ending in a backslash */
        {"(;C[\xa5\x5c\xa5\x5dz];B[hh])", "\xa5\x5c\xa5\x5dz"},
        {"(;C[\xa5\x5d];B[hh])", "\xa5\x5d"}, /* ending in a bracket */
        {"(;C[\xa5\\\\];B[hh])", "\xa5\x5c"}, /* escaped byte by byte */
        {"(;C[Jos\xe9];B[hh])", "Jos\xe9"},   /* Latin-1 */
        {"(;C[[Jos\xe9\\]!];B[hh])", "[Jos\xe9]!"},
        {"(;C[\xe6\x9d\x8e\\];x];B[hh])", "\xe6\x9d\x8e];x"}, /* UTF-8 */
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++)
        check_comment(cases[index][0], cases[index][1]);
}

Test(charsets, a_stated_one_settles_it) {
    check_comment("(;CA[latin1]C[([\xe9\\])];B[hh])", "([\xe9])");
    check_comment("(;CA[koi8-r]C[\xc1\\:];B[hh])", "\xc1:");
    check_comment("(;CA[GBK]C[(\x81])];B[hh])", "(\x81])");
    check_comment("(;CA[Big5]C[([\xb3\\\\])];B[hh])", "([\xb3\\])");
    check_comment("(;CA[Big5]C[\xb3];W[aa\\]];B[hh])", "\xb3];W[aa]");
    check_comment("(;CA[Big5]C[\xb3][ a];B[hh])", "\xb3][ a");
    check_comment("(;CA[Shift_JIS]C[\xb1\x83\\]N[x];B[hh])", "\xb1\x83\\");
    check_comment("(;C[\xb1\x83\\]N[x]ca [sjis];B[hh])", "\xb1\x83\\");
    check_comment("(;CA[Shift_JIS]C[\xb1\\];];B[hh])", "\xb1];");
}

Test(charsets, files_that_break_theirs_still_open) {
    check_comment("(;CA[gb2312]C[棋]N[[棋\\]];B[hh])", "棋");
    check_comment("(;CA[GBK]LB[aa:\xb0][bb:x]C[\xb0];B[hh])", "\xb0"); /* cut in half */
    check_comment("(;CA[latin1]C[\x81]x];B[hh])", "\x81]x");
    /* Version 1.0 escaped byte by byte. */
    check_comment("(;CA[GBK]C[\x81\\\\];B[hh])", "\x81\\");
    check_comment("(;CA[GBK]C[\x81\\\\\\\\]N[\x81\\\\];B[hh])", "\x81\\\\");
    check_comment("(;CA[GBK]C[\x81\\]x\x81\\]];B[hh])", "\x81]x\x81]");
}

Test(charsets, are_stated_truly) {
    const struct {
        const char *text, *written;
        int32_t warnings;
    } cases[] = {
        {"(;SZ[9]C[é])", "(;CA[UTF-8]SZ[9]C[é])\n", 0},
        {"(;SZ[9]C[\xe9])", "(;SZ[9]C[\xe9])\n", GOMOKU_WARNING_ENCODING},
        {"(;SZ[9]CA[utf-8]C[\xe9])", "(;SZ[9]C[\xe9])\n", GOMOKU_WARNING_ENCODING},
        {"(;SZ[9]CA[gb2312]C[棋])", "(;SZ[9]CA[UTF-8]C[棋])\n", GOMOKU_WARNING_ENCODING},
        {"(;SZ[9]CA[gb2312]C[\xce\xba])", "(;SZ[9]CA[gb2312]C[\xce\xba])\n", 0},
        {"(;SZ[9]CA[gb2312]C[\x81\x40])", "(;SZ[9]CA[GBK]C[\x81\x40])\n", 0},
        {"\xef\xbb\xbf(;SZ[9]CA[latin1]C[é])", "(;SZ[9]CA[UTF-8]C[é])\n", 0},
    };
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        cr_assert_str_eq(read_as_sgf(cases[index].text, GOMOKU_FORMAT_SGF,
                                     GOMOKU_WARNING_RULE | cases[index].warnings),
                         cases[index].written);
    }
}

Test(charsets, the_caller_may_name_another) {
    read_options()->encoding = "Big5";
    cr_assert_str_eq(converted("(;SZ[9]CA[latin1]C[(\xb3])])", GOMOKU_FORMAT_SGF),
                     "(;SZ[9]CA[Big5]C[(\xb3])])\n");
    cr_assert_str_eq(converted("\xb3\\\n?\n0\n", GOMOKU_FORMAT_SGF),
                     "(;FF[4]GM[4]CA[Big5]SZ[15]PB[\xb3\\])\n");
    read_options()->encoding = "a]B[aa";
    check_refused("h8", GOMOKU_ERROR_OUT_OF_RANGE, 0, 0, "encoding");
}

Test(charsets, any_text_stays_text_in_each) {
    const char *const charsets[] = {NULL, "UTF-8", "GBK", "Shift_JIS", "ISO-8859-1"};
    const char *const pieces[] = {"]", "]", "[",  "\\", "\\",   "(",    ")",    ";",  "B",
                                  ":", " ", "\n", "\r", "\xa5", "\x95", "\xc3", "棋", "W[aa"};
    uint64_t seed = 1;
    for (int round = 0; round < 50000; round++) {
        char text[64] = "", *end = text;
        for (int count = gomoku_random_below(&seed, 10); count >= 0; count--)
            end = stpcpy(end, pieces[gomoku_random_below(&seed, sizeof pieces / sizeof *pieces)]);
        gomoku_record *record = read_text("h8");
        int32_t root = gomoku_record_root(record, 0);
        CHECK_OK(gomoku_record_set_values(record, root, "C", (const char *[]){text, text}, 2));
        CHECK_OK(gomoku_record_set_property(record, root, "CA", charsets[round % 5]));
        gomoku_record *again = read_text(written(record, GOMOKU_FORMAT_SGF));
        char second[sizeof text] = "";
        gomoku_record_property(again, gomoku_record_root(again, 0), "C", 1, second, sizeof second,
                               NULL);
        CHECK(strcmp(property(again, gomoku_record_root(again, 0), "C"), text) == 0 &&
                  strcmp(second, text) == 0,
              "%s", written(record, GOMOKU_FORMAT_SGF));
        CHECK(strcmp(written(again, GOMOKU_FORMAT_MOVES), "h8\n") == 0, "moves in %s", text);
        gomoku_record_destroy(record);
        gomoku_record_destroy(again);
    }
}
