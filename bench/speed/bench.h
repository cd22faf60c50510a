/* The parts of gomoku-bench, and what they share. Any failure ends the program with a message. */
#ifndef BENCH_SPEED_BENCH_H
#define BENCH_SPEED_BENCH_H

#include <gomoku/gomoku.h>

#define PROGRAM "gomoku-bench"

enum { KIB = 1 << 10, MIB = 1 << 20 };

/* Move sequences, each held as the history of a board. */
typedef struct sequences {
    gomoku_board **boards;
    size_t count;
} sequences;

typedef struct bench_settings {
    sequences games;
    const char *brain, *records;
    int64_t percent; /* of the usual amount of work */
    int64_t threads;
    int64_t level; /* 0 for all */
} bench_settings;

void bench_moves(const bench_settings *settings);
void bench_search(const bench_settings *settings);
void bench_signature(const bench_settings *settings);
void bench_network(const bench_settings *settings);
void bench_slices(const bench_settings *settings);
void bench_proofs(const bench_settings *settings);
void bench_openings(const bench_settings *settings);
void bench_levels(const bench_settings *settings);
void bench_review(const bench_settings *settings);
void bench_launch(const bench_settings *settings);
void bench_clock(const bench_settings *settings);
void bench_stop(const bench_settings *settings);
void bench_server(const bench_settings *settings);

/* Calm openings under every rule, the same in every run. */
sequences seeded_sequences(void);

/* Reads lines of a rule, a size and a move string. */
sequences read_sequences(const char *path);

void sequences_free(sequences *games);

void require(gomoku_status status);

/* Zeroed. */
void *allocate_array(size_t count, size_t size);

gomoku_engine *create_engine(int64_t memory);

gomoku_search_options default_search_options(void);

gomoku_search_result blank_result(void);

gomoku_search_result search(gomoku_engine *engine, const gomoku_board *board,
                            const gomoku_search_options *options);

/* 1 where it is unknown, or the build has no threads. */
int processor_count(void);

/* The chosen share of an amount of work, and at least 1. */
int scaled(const bench_settings *settings, int amount);

/* Sorts times in microseconds, and prints their median and greatest. */
void print_times(int64_t *times, int count);

/* Prints a field of /proc/PROCESS/status, such as "VmRSS:", in KiB, where there is one. */
void print_process_memory(const char *process, const char *field);

#endif
