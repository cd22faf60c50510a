#include "platform/random.h"
#include "search/table.h"
#include "support/check.h"

enum { BUCKETS = 100000, ENTRIES = 20000 };

static gomoku_bucket buckets[BUCKETS];
static gomoku_table table;

static void set_up(void) {
    gomoku_table_init(&table, buckets, BUCKETS);
    gomoku_table_begin_search(&table);
}

TestSuite(table, .init = set_up);

Test(table, it_touches_memory_only_as_it_grows_and_keeps_its_entries) {
    for (int index = 0; index < ENTRIES; index++) {
        gomoku_table_grow(&table, 3);
        gomoku_table_store(&table, gomoku_mix(index + 1),
                           (gomoku_table_entry){index % 1000, 0, 1, GOMOKU_BOUND_EXACT});
    }
    for (int index = 4096 + 3 * ENTRIES; index < BUCKETS; index++)
        CHECK(buckets[index].entries[0].data == 0, "bucket %d", index);
    gomoku_table_grow(&table, BUCKETS);
    int found = 0;
    gomoku_table_entry entry;
    for (int index = 0; index < ENTRIES; index++)
        found +=
            gomoku_table_probe(&table, gomoku_mix(index + 1), &entry) && entry.cell == index % 1000;
    cr_assert_geq(found, ENTRIES - ENTRIES / 1000);

    gomoku_table_clear(&table);
    gomoku_table_grow(&table, BUCKETS);
    for (int index = 0; index < ENTRIES; index++)
        CHECK(!gomoku_table_probe(&table, gomoku_mix(index + 1), &entry), "entry %d", index);
}

Test(table, a_proof_gives_way_only_to_a_quicker_one) {
    gomoku_table_entry entry;
    gomoku_table_store(&table, 7, (gomoku_table_entry){1, gomoku_win_in(9), 0, GOMOKU_BOUND_LOWER});
    gomoku_table_store(&table, 7, (gomoku_table_entry){2, 50, 900, GOMOKU_BOUND_EXACT});
    gomoku_table_store(&table, 7,
                       (gomoku_table_entry){3, gomoku_win_in(11), 9, GOMOKU_BOUND_EXACT});
    cr_assert(gomoku_table_probe(&table, 7, &entry) && entry.cell == 1);
    gomoku_table_store(&table, 7, (gomoku_table_entry){4, gomoku_win_in(7), 0, GOMOKU_BOUND_LOWER});
    cr_assert(gomoku_table_probe(&table, 7, &entry) && entry.cell == 4);
}
