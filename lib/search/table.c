#include "search/table.h"

#include <gomoku/board.h>

#include <stdlib.h>
#include <string.h>

/* The fields of an entry's data, from the low end. */
enum { CELL_SHIFT = 16, DEPTH_SHIFT = 27, BOUND_SHIFT = 38, SEARCH_SHIFT = 40 };
enum { CELL_MASK = 2047, SCORE_BIAS = 32768, LAST_SEARCH = (1 << 24) - 1 };

/* How much depth an entry is worth less for each search since it was written. */
enum { AGE_COST = 64, OLDEST = 1000 };

/* And how much more if it is a proof, which a later search may need. */
enum { PROOF_WORTH = 16 };

enum { FIRST_BUCKETS = 4096 };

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

static void set_extent(gomoku_table *table, uint32_t used, uint32_t mask) {
    gomoku_shared_store(&table->extent, (uint64_t)mask << 32 | used);
}

static void shrink(gomoku_table *table) {
    uint32_t used = (uint32_t)gomoku_min64(table->bucket_count, FIRST_BUCKETS), mask = 0;
    while (mask < used - 1)
        mask = 2 * mask + 1;
    set_extent(table, used, mask);
}

void gomoku_table_init(gomoku_table *table, gomoku_bucket *buckets, uint32_t bucket_count) {
    *table = (gomoku_table){buckets, bucket_count, .search = 0, .first_search = 1};
    shrink(table);
}

void gomoku_table_clear(gomoku_table *table) {
    gomoku_table_begin_search(table);
    table->first_search = table->search;
    shrink(table);
}

static void write_entry(gomoku_bucket *bucket, int index, uint64_t key, uint64_t data) {
    gomoku_shared_store(&bucket->entries[index].check, key ^ data);
    gomoku_shared_store(&bucket->entries[index].data, data);
}

/* The live entries of a bucket come first, and stay so. */
static void split(const gomoku_table *table, uint32_t added, uint32_t mask) {
    gomoku_bucket *old = &table->buckets[added & mask >> 1];
    for (int index = 0, kept = 0, moved = 0; index < GOMOKU_BUCKET_ENTRIES; index++) {
        uint64_t data = gomoku_shared_load(&old->entries[index].data);
        if (search_of(data) < table->first_search)
            return;
        uint64_t key = gomoku_shared_load(&old->entries[index].check) ^ data;
        write_entry(old, index, 0, 0);
        if ((key >> 32 & mask) == added)
            write_entry(&table->buckets[added], moved++, key, data);
        else
            write_entry(old, kept++, key, data);
    }
}

void gomoku_table_grow(gomoku_table *table, int buckets) {
    uint64_t extent = gomoku_shared_load(&table->extent);
    uint32_t used = (uint32_t)extent, mask = (uint32_t)(extent >> 32);
    if (used == table->bucket_count)
        return;
    for (; buckets > 0 && used < table->bucket_count; buckets--, used++) {
        mask = used > mask ? 2 * mask + 1 : mask;
        split(table, used, mask);
    }
    set_extent(table, used, mask);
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

/* Whether to keep what is known of a position. A proof gives way only to a quicker one. */
static bool outranks(const gomoku_table_entry *old, int age, const gomoku_table_entry *entry) {
    if (gomoku_entry_is_proof(entry))
        return gomoku_entry_is_proof(old) && abs(old->score) > abs(entry->score);
    return gomoku_entry_is_proof(old) ||
           (entry->bound != GOMOKU_BOUND_EXACT && entry->depth + AGE_COST * (age + 1) < old->depth);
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
            if (outranks(&old, age, &entry))
                return;
            entry.cell = entry.cell == GOMOKU_MOVE_NONE ? old.cell : entry.cell;
            victim = index;
            break;
        }
        int worth = old.depth - AGE_COST * age + (gomoku_entry_is_proof(&old) ? PROOF_WORTH : 0);
        if (worth < least_worth) {
            least_worth = worth;
            victim = index;
        }
    }
    write_entry(bucket, victim, key, pack(entry, table->search));
}
