#include "engine/loan.h"

#include <string.h>

size_t gomoku_loan_limit(const gomoku_loan *loan, const gomoku_table *table) {
    return (table->bucket_count + loan->buckets) / 2 * sizeof(gomoku_bucket);
}

size_t gomoku_loan_room(const gomoku_loan *loan, const gomoku_table *table) {
    return gomoku_loan_limit(loan, table) - loan->buckets * sizeof(gomoku_bucket);
}

void *gomoku_loan_take(gomoku_loan *loan, gomoku_table *table, size_t size) {
    uint32_t buckets = (uint32_t)((size + sizeof(gomoku_bucket) - 1) / sizeof(gomoku_bucket));
    loan->buckets += buckets;
    table->bucket_count -= buckets;
    gomoku_table_clear(table);
    return table->buckets + table->bucket_count;
}

void gomoku_loan_repay(gomoku_loan *loan, gomoku_table *table) {
    memset(table->buckets + table->bucket_count, 0, loan->buckets * sizeof(gomoku_bucket));
    table->bucket_count += loan->buckets;
    loan->buckets = 0;
}
