/* All the values of a property at once. */
#include "support/check.h"

#include <gomoku/record.h>

#include <string.h>

Test(values, come_in_order_without_escapes_and_each_with_its_end) {
    static const char sgf[] = "(;GM[4]SZ[15]XY[a\\]b][]C[other]XY[c])";
    gomoku_record *record = NULL;
    CHECK_OK(gomoku_record_read(sgf, strlen(sgf), NULL, &record, NULL));
    int32_t root = gomoku_record_root(record, 0);
    char text[] = "untouched";
    size_t count = 0;
    CHECK_EQUAL(gomoku_record_values(record, root, "XY", text, 6, &count),
                GOMOKU_ERROR_BUFFER_TOO_SMALL);
    cr_assert(count == 7 && strcmp(text, "untouched") == 0);
    CHECK_OK(gomoku_record_values(record, root, "XY", text, count, NULL));
    cr_assert_arr_eq(text, "a]b\0\0c", count);
    CHECK_OK(gomoku_record_values(record, root, "ZZ", NULL, 0, &count));
    CHECK_EQUAL((int64_t)count, 0);
    CHECK_EQUAL(gomoku_record_values(record, 99, "XY", text, 7, NULL), GOMOKU_ERROR_OUT_OF_RANGE);
    CHECK_EQUAL(gomoku_record_values(record, root, NULL, text, 7, NULL), GOMOKU_ERROR_NULL);
    gomoku_record_destroy(record);
}
