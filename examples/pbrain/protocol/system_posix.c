#include "protocol/system.h"

#include <dirent.h>
#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t condition = PTHREAD_COND_INITIALIZER;
static void (*thread_work)(void);

size_t system_read_input(char *bytes, size_t capacity) {
    for (;;) {
        ssize_t count = read(STDIN_FILENO, bytes, capacity);
        if (count >= 0)
            return (size_t)count;
        if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
        else if (errno != EINTR)
            return 0;
    }
}

static void *run_thread(void *unused) {
    thread_work();
    return unused;
}

bool system_start_thread(void (*work)(void)) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    /* The default stack of several MiB would count against a limit on address space. */
    pthread_attr_setstacksize(&attributes, 256 << 10);
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    thread_work = work;
    pthread_t thread;
    bool started = pthread_create(&thread, &attributes, run_thread, NULL) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

void system_lock(void) {
    pthread_mutex_lock(&lock);
}

void system_unlock(void) {
    pthread_mutex_unlock(&lock);
}

void system_wait(void) {
    pthread_cond_wait(&condition, &lock);
}

void system_wake(void) {
    pthread_cond_broadcast(&condition);
}

void system_sleep_ms(int32_t milliseconds) {
    poll(NULL, 0, milliseconds);
}

int64_t system_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

bool system_find_file(char *name) {
    if (access(name, F_OK) == 0)
        return true;
    DIR *folder = opendir(".");
    if (!folder)
        return false;
    const struct dirent *entry = readdir(folder);
    while (entry && strcasecmp(entry->d_name, name) != 0)
        entry = readdir(folder);
    bool found = entry != NULL;
    if (found)
        memmove(name, entry->d_name, strlen(name));
    closedir(folder);
    return found;
}

bool system_replace_file(const char *from, const char *to) {
    return rename(from, to) == 0;
}
