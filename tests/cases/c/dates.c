// The calendar, and a clock that moves.
#include <stdio.h>
#include <time.h>

int main(void) {
    char text[200];
    for (time_t when = -3000000000; when < 5000000000; when += 317000111) {
        strftime(text, sizeof text, "%c|%A %B|%F %R|%D %r|%j %U %W %u %w %C %Z%%%q", gmtime(&when));
        printf("%s %s", text, asctime(gmtime(&when)));
    }
    struct tm date = {.tm_year = 124, .tm_mon = 13, .tm_mday = 31, .tm_hour = 12};
    mktime(&date);
    printf("%d %d %d %d %d\n", date.tm_year, date.tm_mon, date.tm_mday, date.tm_wday, date.tm_yday);
    printf("%zu %zu\n", strftime(text, 4, "%Y", &date), strftime(text, 5, "%Y", &date));
    clock_t start = clock();
    while (clock() - start < CLOCKS_PER_SEC / 100) {}
    printf("%d\n", difftime(time(NULL), 0) > 1e9);
    return 0;
}
