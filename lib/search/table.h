/*
 * The hash table, shared by the search threads without locks. An entry is its data, and its key
 * XORed with its data, so that one torn by two writers matches no key.
 *
 * The first touch of a page costs far more than a node, so the table starts small and grows into
 * its memory as the search fills it, by linear hashing: each new bucket takes over half the keys of
 * an old one.
 */
#ifndef GOMOKU_SEARCH_TABLE_H
#define GOMOKU_SEARCH_TABLE_H

#include "platform/atomic.h"
#include "platform/bits.h"
#include "search/score.h"

#include <stdbool.h>
#include <stddef.h>

enum { GOMOKU_BOUND_UPPER = 1, GOMOKU_BOUND_LOWER = 2, GOMOKU_BOUND_EXACT = 3 };
enum { GOMOKU_BUCKET_ENTRIES = 4, GOMOKU_MAX_STORED_DEPTH = 2047 };

typedef struct gomoku_bucket {
    struct {
        gomoku_shared_word check, data;
    } entries[GOMOKU_BUCKET_ENTRIES];
} gomoku_bucket;

typedef struct gomoku_table {
    gomoku_bucket *buckets; /* zeroed at first */
    uint32_t bucket_count;
    /* The buckets in use, and above them the mask of bits that covers their numbers. */
    gomoku_shared_word extent;
    /*
     * Entries carry the number of the search that wrote them. Those from before `first_search`
     * count as empty, so clearing the table does not touch it.
     */
    int search, first_search;
} gomoku_table;

typedef struct gomoku_table_entry {
    int cell, score, depth, bound;
} gomoku_table_entry;

void gomoku_table_init(gomoku_table *table, gomoku_bucket *buckets, uint32_t bucket_count);
void gomoku_table_clear(gomoku_table *table);
void gomoku_table_begin_search(gomoku_table *table);
bool gomoku_table_probe(const gomoku_table *table, uint64_t key, gomoku_table_entry *entry);
void gomoku_table_store(const gomoku_table *table, uint64_t key, gomoku_table_entry entry);

/* Takes up to so many more buckets into use. One thread may do it while the others search. */
void gomoku_table_grow(gomoku_table *table, int buckets);

static inline gomoku_bucket *gomoku_table_bucket(const gomoku_table *table, uint64_t key) {
    uint64_t extent = gomoku_shared_load(&table->extent);
    uint32_t mask = (uint32_t)(extent >> 32), index = (uint32_t)(key >> 32) & mask;
    return &table->buckets[index < (uint32_t)extent ? index : index & mask >> 1];
}

/* Whether the entry proves a win or a loss, whatever its depth. */
static inline bool gomoku_entry_is_proof(const gomoku_table_entry *entry) {
    return ((entry->bound & GOMOKU_BOUND_LOWER) && gomoku_is_win(entry->score)) ||
           ((entry->bound & GOMOKU_BOUND_UPPER) && gomoku_is_loss(entry->score));
}

#endif
