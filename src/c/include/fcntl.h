#include <__tty>
#include <sys/types.h>
#define O_RDONLY 0
#define O_WRONLY 1
#define O_RDWR 2
#define O_NONBLOCK 04000
#define O_NDELAY O_NONBLOCK
#define F_GETFL 3
#define F_SETFL 4
// Only for the terminal.
int fcntl(int file, int command, ...) {
    if (file < 0 || file > 2) return -1;
    if (command == F_GETFL) return O_RDWR | __the_tty()->is_nonblocking;
    if (command != F_SETFL) return -1;
    __the_tty()->is_nonblocking = *__rest & O_NONBLOCK;
    __set_line_mode(-1, -1, __tty_wait());
    return 0;
}
// Wide text is always shown as it should be, whatever the mode.
#define _O_TEXT 0x4000
#define _O_WTEXT 0x10000
#define _O_U16TEXT 0x20000
#define _O_U8TEXT 0x40000
int _setmode(int file, int mode) { return _O_TEXT; }
