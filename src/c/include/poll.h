// Only standard input is ever waited for.
#include <__console>
#define POLLIN 1
typedef unsigned long nfds_t;
struct pollfd { int fd; short events, revents; };
int poll(struct pollfd *files, nfds_t count, int milliseconds) {
    double wait = milliseconds < 0 ? __FOREVER : milliseconds / 1e3;
    for (nfds_t at = 0; at < count; at++) files[at].revents = 0;
    for (nfds_t at = 0; at < count; at++) if (files[at].fd == 0) return files[at].revents = __readable(wait) > 0;
    __sleep(wait);
    return 0;
}
