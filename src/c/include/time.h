// The clock is the program's own, and its zone is UTC.
#include <__runtime>
#ifdef _WIN32
#define CLOCKS_PER_SEC 1000
#define CLK_TCK CLOCKS_PER_SEC
#else
#define CLOCKS_PER_SEC 1000000L
#endif
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCK_PROCESS_CPUTIME_ID 2
#include <sys/types.h>
struct timespec {
    time_t tv_sec;
    long tv_nsec;
};
struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    const char *tm_zone;
};
time_t time(time_t *now) {
    time_t seconds = __START + __now() / 1000000;
    if (now) *now = seconds;
    return seconds;
}
clock_t clock(void) { return __now() / (1000000 / CLOCKS_PER_SEC); }
double difftime(time_t later, time_t earlier) { return later - earlier; }
int clock_gettime(int which, struct timespec *now) {
    long passed = __now();
    now->tv_sec = passed / 1000000 + (which == CLOCK_REALTIME ? __START : 0);
    now->tv_nsec = passed % 1000000 * 1000;
    return 0;
}
int nanosleep(const struct timespec *wanted, struct timespec *left) {
    __sleep(wanted->tv_sec + wanted->tv_nsec / 1e9);
    return 0;
}

long __floor(long number, long by) { return number / by - (number % by < 0); }
// From 1970 to the first of a month, which may lie outside its year.
long __days(long year, long month) {
    long march = __floor(month - 2, 12);
    year += 1900 + march;
    month -= 2 + 12 * march;
    return 365 * year + __floor(year, 4) - __floor(year, 100) + __floor(year, 400) + (153 * month + 2) / 5 - 719468;
}
struct tm *gmtime_r(const time_t *when, struct tm *date) {
    long days = __floor(*when, 86400), seconds = *when - days * 86400;
    long year = 71 + __floor(days * 400, 146097), month = 11;
    while (__days(year, 0) > days) year--;
    while (__days(year, month) > days) month--;
    struct tm found = {
        (int)(seconds % 60), (int)(seconds / 60 % 60), (int)(seconds / 3600),
        (int)(days - __days(year, month) + 1), (int)month, (int)year,
        (int)((days % 7 + 11) % 7), (int)(days - __days(year, 0)), 0, 0, "GMT"
    };
    *date = found;
    return date;
}
struct tm *localtime_r(const time_t *when, struct tm *date) {
    gmtime_r(when, date)->tm_zone = "UTC";
    return date;
}
struct tm *__date(void) { static struct tm date; return &date; }
struct tm *gmtime(const time_t *when) { return gmtime_r(when, __date()); }
struct tm *localtime(const time_t *when) { return localtime_r(when, __date()); }
time_t mktime(struct tm *date) {
    long days = __days(date->tm_year, date->tm_mon) + date->tm_mday - 1;
    time_t when = ((days * 24 + date->tm_hour) * 60 + date->tm_min) * 60 + date->tm_sec;
    localtime_r(&when, date);
    return when;
}

size_t strftime(char *to, size_t size, const char *format, const struct tm *date) {
    static const char *const days[] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
    static const char *const months[] = {
        "January", "February", "March", "April", "May", "June",
        "July", "August", "September", "October", "November", "December"
    };
    size_t length = 0;
    for (; *format && length < size; format++) {
        char text[64] = {*format};
        const char *word = text, *shape = "%02d", *parts = NULL;
        int number = -1, most = sizeof text;
        if (*format == '%' && format[1]) switch (*++format) {
        case 'a': most = 3;
        case 'A': word = days[date->tm_wday]; break;
        case 'b': case 'h': most = 3;
        case 'B': word = months[date->tm_mon]; break;
        case 'p': word = date->tm_hour < 12 ? "AM" : "PM"; break;
        case 'Z': word = date->tm_zone ? date->tm_zone : "UTC"; break;
        case 'z': word = "+0000"; break;
        case 'n': word = "\n"; break;
        case 't': word = "\t"; break;
        case '%': break;
        case 'e': shape = "%2d";
        case 'd': number = date->tm_mday; break;
        case 'C': number = (date->tm_year + 1900) / 100; break;
        case 'H': number = date->tm_hour; break;
        case 'I': number = (date->tm_hour + 11) % 12 + 1; break;
        case 'M': number = date->tm_min; break;
        case 'S': number = date->tm_sec; break;
        case 'm': number = date->tm_mon + 1; break;
        case 'y': number = (date->tm_year + 1900) % 100; break;
        case 'U': number = (date->tm_yday + 7 - date->tm_wday) / 7; break;
        case 'W': number = (date->tm_yday + 7 - (date->tm_wday + 6) % 7) / 7; break;
        case 'j': shape = "%03d"; number = date->tm_yday + 1; break;
        case 'Y': shape = "%d"; number = date->tm_year + 1900; break;
        case 'w': shape = "%d"; number = date->tm_wday; break;
        case 'u': shape = "%d"; number = (date->tm_wday + 6) % 7 + 1; break;
        case 'c': parts = "%a %b %e %T %Y"; break;
        case 'D': case 'x': parts = "%m/%d/%y"; break;
        case 'F': parts = "%Y-%m-%d"; break;
        case 'R': parts = "%H:%M"; break;
        case 'r': parts = "%I:%M:%S %p"; break;
        case 'T': case 'X': parts = "%H:%M:%S"; break;
        default: text[1] = *format;
        }
        if (parts) strftime(text, sizeof text, parts, date);
        if (number >= 0) __spell(text, sizeof text, shape, number);
        length += __spell(to + length, size - length, "%.*s", most, word);
    }
    if (length >= size) return 0;
    to[length] = 0;
    return length;
}
char *asctime(const struct tm *date) {
    static char text[64];
    strftime(text, sizeof text, "%c\n", date);
    return text;
}
char *ctime(const time_t *when) { return asctime(localtime(when)); }
