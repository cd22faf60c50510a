/* Every fixture as editors save it, damaged, and with too little memory. */
#include "records.h"

#include "platform/random.h"

#include <stdlib.h>
#include <string.h>

static const char *const fixtures[] = {FIXTURE("study.sgf"),        FIXTURE("game.psq"),
                                       FIXTURE("game.rec"),         FIXTURE("moves.txt"),
                                       FIXTURE("openings.txt"),     FIXTURE("playok.txt"),
                                       FIXTURE("championship.txt"), FIXTURE("game.sav"),
                                       FIXTURE("diagram.txt"),      FIXTURE("database.rif")};
enum { FIXTURE_COUNT = sizeof fixtures / sizeof *fixtures, CAPACITY = 8192 };

static void check_same_record(const char *data, size_t size, const char *clean) {
    char *expected = strdup(converted(clean, GOMOKU_FORMAT_SGF));
    gomoku_record *record = NULL;
    cr_assert_eq(try_read(data, size, &record), GOMOKU_OK, "%s", report.message);
    cr_assert_str_eq(written(record, GOMOKU_FORMAT_SGF), expected);
    gomoku_record_destroy(record);
    free(expected);
}

Test(files_as_saved, marks_line_ends_and_blank_lines_change_nothing) {
    const char *const styles[][3] = {{"\xef\xbb\xbf", "\n", ""},
                                     {"", "\r\n", "\x1a"},
                                     {"", "\r", ""},
                                     {"\n\n", " \t\n\n  ", ""}};
    for (int fixture = 0; fixture < FIXTURE_COUNT; fixture++) {
        for (size_t style = 0; style < sizeof styles / sizeof *styles; style++) {
            const char *clean = file_text(fixtures[fixture]);
            char text[CAPACITY], *end = stpcpy(text, styles[style][0]);
            for (const char *at = clean; *at; at++)
                end = stpcpy(end, *at == '\n' ? styles[style][1] : (char[]){*at, '\0'});
            end = stpcpy(end, styles[style][2]);
            check_same_record(text, (size_t)(end - text), clean);
        }
    }
}

Test(files_as_saved, utf16_is_read_in_either_order_with_or_without_a_mark) {
    const uint_least16_t units[] = u"\ufeff(;SZ[15]C[é李😀]CA[UTF-16];B[hh])";
    size_t size = sizeof units - sizeof *units;
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        char bytes[sizeof units];
        for (size_t at = 0; at < size; at++)
            bytes[at] = (char)(units[at / 2] >> 8 * ((at + big_endian) % 2));
        for (size_t skipped = 0; skipped <= 2; skipped += 2)
            check_same_record(bytes + skipped, size - skipped, "(;SZ[15]C[é李😀]CA[UTF-8];B[hh])");
    }
}

Test(files_as_saved, other_separators_and_capitals_change_nothing) {
    const char *text = "PISKVORKY 15 X 15\n8 , 8 , 5\n9;9;6;;\n1\t2\t7\n";
    check_same_record(text, strlen(text), "Piskvorky 15x15, 11:11, 0\n8,8,5\n9,9,6\n1,2,7\n");
}

Test(files_as_saved, damage_gives_a_cause_or_a_record_that_can_be_saved_and_read_again) {
    const char bytes[] = "()[];\\,:\n 0-1xBW\xa5\xff";
    uint64_t seed = 6;
    int opened = 0;
    for (int round = 0; round < 20000; round++) {
        char text[CAPACITY];
        int size = (int)(stpcpy(text, file_text(fixtures[round % FIXTURE_COUNT])) - text);
        for (int change = 0; change <= round % 3; change++)
            text[gomoku_random_below(&seed, size)] =
                bytes[gomoku_random_below(&seed, sizeof bytes)];
        gomoku_record *record = NULL;
        if (try_read(text, round % 7 ? size : gomoku_random_below(&seed, size), &record) !=
            GOMOKU_OK) {
            CHECK(*report.message && !record, "no cause for %s", text);
            continue;
        }
        opened++;
        char *saved = strdup(written(record, GOMOKU_FORMAT_SGF));
        CHECK(strcmp(converted(saved, GOMOKU_FORMAT_SGF), saved) == 0, "unstable: %s", saved);
        gomoku_record_destroy(record);
        free(saved);
    }
    cr_assert_gt(opened, 2000);
}
