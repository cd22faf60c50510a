#include "seed.h"

#include <time.h>

int64_t fresh_seed(void) {
    struct timespec now = {0};
#ifdef TIME_UTC
    timespec_get(&now, TIME_UTC);
#else /* MinGW's older C library */
    now.tv_sec = time(NULL);
    now.tv_nsec = (long)clock();
#endif
    /* The stack address tells apart processes that start within one tick of a coarse clock. */
    uint64_t noise = ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^ (uintptr_t)&now;
    return (int64_t)(noise * UINT64_C(0x9e3779b97f4a7c15) >> 33);
}
