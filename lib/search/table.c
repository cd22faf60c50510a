#include "search/table.h"

#include <gomoku/board.h>

#include <string.h>

/* The fields of an entry's data, from the low end. */
enum { CELL_SHIFT = 16, DEPTH_SHIFT = 27, BOUND_SHIFT = 38, SEARCH_SHIFT = 40 };
enum { CELL_MASK = 2047, SCORE_BIAS = 32768, LAST_SEARCH = (1 << 24) - 1 };

/* How much depth an entry is worth less for each search since it was written. */
enum { AGE_COST = 64, OLDEST = 1000 };

static uint64_t pack(gomoku_table_entry entry, int search) {
    return (uint64_t)(entry.score + SCORE_BIAS) |
           (uint64_t)(entry.cell - GOMOKU_MOVE_NONE) << CELL_SHIFT |
           (uint64_t)gomoku_clamp(entry.depth, 0, GOMOKU_MAX_STORED_DEPTH) << DEPTH_SHIFT |
           (uint64_t)entry.bound << BOUND_SHIFT | (uint64_t)search << SEARCH_SHIFT;
}

static gomoku_table_entry unpack(uint64_t data) {
    return (gomoku_table_entry){
        .score = (int)(data & 0xffff) - SCORE_BIAS,
        .cell = (int)(data >> CELL_SHIFT & CELL_MASK) + GOMOKU_MOVE_NONE,
        .depth = (int)(data >> DEPTH_SHIFT & GOMOKU_MAX_STORED_DEPTH),
        .bound = (int)(data >> BOUND_SHIFT & GOMOKU_BOUND_EXACT),
    };
}

static int search_of(uint64_t data) {
    return (int)(data >> SEARCH_SHIFT);
}

void gomoku_table_init(gomoku_table *table, gomoku_bucket *buckets, uint32_t bucket_count) {
    *table = (gomoku_table){buckets, bucket_count, .search = 0, .first_search = 1};
}

void gomoku_table_clear(gomoku_table *table) {
    gomoku_table_begin_search(table);
    table->first_search = table->search;
}

void gomoku_table_begin_search(gomoku_table *table) {
    if (table->search == LAST_SEARCH) {
        memset(table->buckets, 0, table->bucket_count * sizeof *table->buckets);
        gomoku_table_init(table, table->buckets, table->bucket_count);
    }
    table->search++;
}

bool gomoku_table_probe(const gomoku_table *table, uint64_t key, gomoku_table_entry *entry) {
    const gomoku_bucket *bucket = gomoku_table_bucket(table, key);
    for (int index = 0; index < GOMOKU_BUCKET_ENTRIES; index++) {
        uint64_t data = gomoku_shared_load(&bucket->entries[index].data);
        if ((gomoku_shared_load(&bucket->entries[index].check) ^ data) == key &&
            search_of(data) >= table->first_search) {
            *entry = unpack(data);
            return true;
        }
    }
    return false;
}

void gomoku_table_store(const gomoku_table *table, uint64_t key, gomoku_table_entry entry) {
    gomoku_bucket *bucket = gomoku_table_bucket(table, key);
    int victim = 0, least_worth = INT32_MAX;
    for (int index = 0; index < GOMOKU_BUCKET_ENTRIES; index++) {
        uint64_t data = gomoku_shared_load(&bucket->entries[index].data);
        if (search_of(data) < table->first_search) {
            victim = index;
            break;
        }
        gomoku_table_entry old = unpack(data);
        int age = gomoku_min(table->search - search_of(data), OLDEST);
        if ((gomoku_shared_load(&bucket->entries[index].check) ^ data) == key) {
            if (entry.bound != GOMOKU_BOUND_EXACT && entry.depth + AGE_COST * (age + 1) < old.depth)
                return;
            entry.cell = entry.cell == GOMOKU_MOVE_NONE ? old.cell : entry.cell;
            victim = index;
            break;
        }
        if (old.depth - AGE_COST * age < least_worth) {
            least_worth = old.depth - AGE_COST * age;
            victim = index;
        }
    }
    uint64_t data = pack(entry, table->search);
    gomoku_shared_store(&bucket->entries[victim].check, key ^ data);
    gomoku_shared_store(&bucket->entries[victim].data, data);
}
