#include <__console>
#include <time.h>
struct timeval { time_t tv_sec; long tv_usec; };
int gettimeofday(struct timeval *now, void *zone) {
    long passed = __now();
    now->tv_sec = __START + passed / 1000000;
    now->tv_usec = passed % 1000000;
    return 0;
}

// Only standard input is ever waited for.
typedef struct { unsigned long __bits; } fd_set;
#define FD_SETSIZE 64
#define FD_ZERO(set) ((set)->__bits = 0)
#define FD_SET(file, set) ((set)->__bits |= 1ULL << (file))
#define FD_CLR(file, set) ((set)->__bits &= ~(1ULL << (file)))
#define FD_ISSET(file, set) ((int)((set)->__bits >> (file) & 1))
double __seconds(struct timeval time) { return time.tv_sec + time.tv_usec / 1e6; }
int select(int count, fd_set *reading, fd_set *writing, fd_set *failing, struct timeval *most) {
    double wait = most ? __seconds(*most) : __FOREVER;
    if (count > 0 && reading && FD_ISSET(0, reading)) return reading->__bits = __readable(wait) > 0;
    __sleep(wait);
    return 0;
}

#define ITIMER_REAL 0
struct itimerval { struct timeval it_interval, it_value; };
int setitimer(int which, const struct itimerval *timer, struct itimerval *old) {
    struct itimerval none = {{0, 0}, {0, 0}};
    if (old) *old = none;
    __set_alarm(__seconds(timer->it_value), __seconds(timer->it_interval));
    return 0;
}
