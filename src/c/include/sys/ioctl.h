#include <__tty>
#include <sys/types.h>
#define TIOCGWINSZ 0x5413
#define FIONREAD 0x541B
struct winsize { unsigned short ws_row, ws_col, ws_xpixel, ws_ypixel; };
int ioctl(int file, unsigned long request, void *to) {
    struct winsize size = {(unsigned short)__screen_fact(0, __ROWS), (unsigned short)__screen_fact(0, __COLUMNS)};
    if (request == TIOCGWINSZ) *(struct winsize *)to = size;
    else if (request == FIONREAD) *(int *)to = __readable(0);
    else return -1;
    return 0;
}
