/* All that the adapter needs beyond standard C. Each system has one file for it. */
#ifndef PBRAIN_SYSTEM_H
#define PBRAIN_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Written under the lock, and polled without it. MSVC has atomics only as an experiment. */
#if defined(_MSC_VER) && !defined(__clang__)
typedef volatile int system_polled;
#else
typedef _Atomic int system_polled;
#endif

/* Waits for standard input, and returns the number of bytes read: 0 at its end. */
size_t system_read_input(char *bytes, size_t capacity);

/* Runs `work` on a thread that ends with the process. It may be called once. */
bool system_start_thread(void (*work)(void));

/* The process has one lock, and one condition that goes with it. */
void system_lock(void);
void system_unlock(void);
void system_wait(void);
void system_wake(void);

void system_sleep_ms(int32_t milliseconds);

/* A clock that never goes back. */
int64_t system_microseconds(void);

/* Looks in the working directory for `name` in any letter case, and rewrites it as found. */
bool system_find_file(char *name);

/* Renames a file in one step, over any that has the new name. On failure it sets errno. */
bool system_replace_file(const char *from, const char *to);

#endif
