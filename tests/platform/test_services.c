/* Status texts, random numbers, the clock and threads. */
#include "platform/clock.h"
#include "platform/random.h"
#include "platform/thread.h"
#include "support/check.h"

#include <poll.h>
#include <stdio.h>

Test(status, each_code_has_a_text_of_its_own) {
    for (gomoku_status status = GOMOKU_OK; status <= GOMOKU_ERROR_NOT_OFFERED; status++)
        for (gomoku_status other = -1; other < status; other++)
            cr_assert_str_neq(gomoku_status_text(status), gomoku_status_text(other));
    cr_assert_str_eq(gomoku_status_text(INT32_MAX), "unknown status");
}

Test(version, the_headers_and_the_library_agree) {
    char text[32];
    int number = gomoku_version_number();
    snprintf(text, sizeof text, "%d.%d.%d", number / 10000, number / 100 % 100, number % 100);
    cr_assert_str_eq(gomoku_version_string(), text);
    cr_assert_eq(number / 100, GOMOKU_VERSION_MAJOR * 100 + GOMOKU_VERSION_MINOR);
}

Test(random, gives_the_published_splitmix64_sequence) {
    uint64_t state = 0;
    cr_assert_eq(gomoku_random_next(&state), UINT64_C(0xe220a8397b1dcdaf));
    cr_assert_eq(gomoku_random_next(&state), UINT64_C(0x6e789e6aa1b965f4));
}

Test(random, is_even_below_a_bound) {
    int counts[7] = {0};
    uint64_t state = 1;
    for (int draw = 0; draw < 70000; draw++) {
        int value = gomoku_random_below(&state, 7);
        CHECK(value >= 0 && value < 7, "drew %d", value);
        counts[value]++;
    }
    for (int value = 0; value < 7; value++)
        cr_assert(counts[value] > 9500 && counts[value] < 10500);
}

Test(clock, counts_microseconds) {
    int64_t start = gomoku_clock_microseconds();
    poll(NULL, 0, 30);
    int64_t elapsed = gomoku_clock_microseconds() - start;
    cr_assert(elapsed >= 30000 && elapsed < 30000000);
}

enum { THREADS = 4, ADDITIONS = 20000 };

typedef struct counter {
    gomoku_atomic lock;
    int total;
} counter;

static void add_under_lock(void *argument) {
    counter *shared = argument;
    for (int addition = 0; addition < ADDITIONS; addition++) {
        gomoku_lock(&shared->lock);
        shared->total++;
        gomoku_unlock(&shared->lock);
    }
}

Test(thread, runs_if_the_build_has_threads_and_the_lock_loses_no_update) {
    counter shared = {0};
    gomoku_thread threads[THREADS] = {0};
    for (int index = 0; index < THREADS; index++)
        CHECK_EQUAL(gomoku_thread_start(&threads[index], add_under_lock, &shared),
                    GOMOKU_THREADS ? GOMOKU_OK : GOMOKU_ERROR_UNSUPPORTED);
    for (int index = 0; index < 2 * THREADS; index++)
        gomoku_thread_join(&threads[index % THREADS]);
    CHECK_EQUAL(shared.total, GOMOKU_THREADS ? THREADS * ADDITIONS : 0);
}
