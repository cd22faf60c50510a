/* Linked into the adapter, this is a system that lets only a few threads exist at a time. */
#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>

enum { MOST_THREADS = 4 };

static atomic_int threads;

/* NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the linker's names. */
typedef int thread_starter(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
typedef int thread_joiner(pthread_t, void **);
thread_starter __real_pthread_create, __wrap_pthread_create;
thread_joiner __real_pthread_join, __wrap_pthread_join;

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                          void *argument) {
    if (threads == MOST_THREADS)
        return EAGAIN;
    threads++;
    return __real_pthread_create(thread, attributes, run, argument);
}

int __wrap_pthread_join(pthread_t thread, void **result) {
    threads--;
    return __real_pthread_join(thread, result);
}
/* NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming) */
