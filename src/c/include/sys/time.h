#include <time.h>
struct timeval { time_t tv_sec; long tv_usec; };
int gettimeofday(struct timeval *now, void *zone) {
    long passed = __now();
    now->tv_sec = __START + passed / 1000000;
    now->tv_usec = passed % 1000000;
    return 0;
}
