#include "protocol/system.h"

#include <errno.h>
#include <windows.h>

static SRWLOCK lock = SRWLOCK_INIT;
static CONDITION_VARIABLE condition = CONDITION_VARIABLE_INIT;
static void (*thread_work)(void);

/* Not the C library's read, whose lock on the stream could hold up the exit. */
size_t system_read_input(char *bytes, size_t capacity) {
    DWORD count = 0;
    return ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, (DWORD)capacity, &count, NULL) ? count
                                                                                          : 0;
}

static DWORD WINAPI run_thread(void *unused) {
    (void)unused;
    thread_work();
    return 0;
}

bool system_start_thread(void (*work)(void)) {
    thread_work = work;
    HANDLE thread = CreateThread(NULL, 0, run_thread, NULL, 0, NULL);
    return thread && CloseHandle(thread);
}

void system_lock(void) {
    AcquireSRWLockExclusive(&lock);
}

void system_unlock(void) {
    ReleaseSRWLockExclusive(&lock);
}

void system_wait(void) {
    SleepConditionVariableSRW(&condition, &lock, INFINITE, 0);
}

void system_wake(void) {
    WakeAllConditionVariable(&condition);
}

void system_sleep_ms(int32_t milliseconds) {
    Sleep((DWORD)milliseconds);
}

int64_t system_microseconds(void) {
    LARGE_INTEGER ticks, per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&per_second);
    return (int64_t)((double)ticks.QuadPart * 1e6 / (double)per_second.QuadPart);
}

bool system_find_file(char *name) {
    return GetFileAttributesA(name) != INVALID_FILE_ATTRIBUTES;
}

bool system_replace_file(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING))
        return true;
    errno = EACCES;
    return false;
}
