/*
 * Runs Criterion tests under the thread sanitizer, where Criterion itself cannot start: it maps
 * memory at addresses that the sanitizer keeps. This has only what the threaded tests use.
 */
#ifndef TESTS_IN_PROCESS_CRITERION_H
#define TESTS_IN_PROCESS_CRITERION_H

#include <stdbool.h>
#include <string.h>

typedef struct test_entry {
    const char *name;
    void (*run)(void), (*init)(void), (*fini)(void);
    const struct test_entry *suite, *next;
    bool disabled;
    int timeout; /* ignored */
} test_entry;

void register_test(test_entry *test);

_Noreturn void fail_test(const char *file, int line);

/* NOLINTBEGIN(readability-identifier-naming): these are Criterion's names. */
#define TestSuite(group, ...) static const test_entry group##_suite = {__VA_ARGS__}

#define Test(group, ...) DEFINE_TEST(group, __VA_ARGS__, .next = NULL)
#define DEFINE_TEST(group, title, ...)                                                             \
    static void group##_##title(void);                                                             \
    __attribute__((constructor)) static void register_##group##_##title(void) {                    \
        static test_entry test = {#title, group##_##title, .suite = &group##_suite, __VA_ARGS__};  \
        register_test(&test);                                                                      \
    }                                                                                              \
    static void group##_##title(void)

#define cr_assert_fail(...) fail_test(__FILE__, __LINE__)
#define cr_assert(condition, ...) ((condition) ? (void)0 : cr_assert_fail())
#define cr_assert_eq(actual, expected, ...) cr_assert((actual) == (expected))
#define cr_assert_not_null(pointer, ...) cr_assert((pointer) != NULL)
#define cr_assert_lt(actual, bound, ...) cr_assert((actual) < (bound))
#define cr_assert_gt(actual, bound, ...) cr_assert((actual) > (bound))
#define cr_assert_geq(actual, bound, ...) cr_assert((actual) >= (bound))
#define cr_assert_arr_eq(actual, expected, size, ...) cr_assert(memcmp(actual, expected, size) == 0)
#define cr_assert_str_eq(actual, expected, ...) cr_assert(strcmp(actual, expected) == 0)
/* NOLINTEND(readability-identifier-naming) */

#endif
