/*
 * Memory for a task that needs more than the engine's fixed share. It is taken from the end of the
 * hash table, so the cap holds, and it stays the task's until the next one begins.
 */
#ifndef GOMOKU_ENGINE_LOAN_H
#define GOMOKU_ENGINE_LOAN_H

#include "search/table.h"

typedef struct gomoku_loan {
    uint32_t buckets;
} gomoku_loan;

/* The most bytes that a task can borrow, which is half the table. */
size_t gomoku_loan_limit(const gomoku_loan *loan, const gomoku_table *table);

/* What is left of that. */
size_t gomoku_loan_room(const gomoku_loan *loan, const gomoku_table *table);

/* Clears the table, and returns memory that is aligned to a cache line. There must be room. */
void *gomoku_loan_take(gomoku_loan *loan, gomoku_table *table, size_t size);

/* Gives the table back all that was borrowed. */
void gomoku_loan_repay(gomoku_loan *loan, gomoku_table *table);

#endif
