// Of these flags, only `ICANON` and `ECHO` change anything.
#include <__tty>
#include <sys/types.h>
#define IGNBRK 1
#define BRKINT 2
#define IGNPAR 4
#define PARMRK 8
#define INPCK 16
#define ISTRIP 32
#define INLCR 64
#define IGNCR 128
#define ICRNL 256
#define IXON 1024
#define IXOFF 4096
#define OPOST 1
#define ONLCR 4
#define CSIZE 48
#define CS8 48
#define PARENB 256
#define ISIG 1
#define ECHOE 16
#define ECHOK 32
#define ECHONL 64
#define ECHOCTL 512
#define ECHOPRT 1024
#define ECHOKE 2048
#define IEXTEN 32768
#define VINTR 0
#define VEOF 4
#define TCSANOW 0
#define TCSADRAIN 1
#define TCSAFLUSH 2
#define TCIFLUSH 0
#define TCOFLUSH 1
#define TCIOFLUSH 2
int tcgetattr(int file, struct termios *to) { *to = __the_tty()->settings; return 0; }
int tcsetattr(int file, int when, const struct termios *settings) {
    if (when == TCSAFLUSH) __drop_keys();
    __the_tty()->settings = *settings;
    __set_line_mode(!(settings->c_lflag & ICANON), !!(settings->c_lflag & ECHO), __tty_wait());
    return 0;
}
int tcflush(int file, int which) {
    if (which != TCOFLUSH) __drop_keys();
    return 0;
}
void cfmakeraw(struct termios *it) {
    it->c_lflag &= ~(ECHO | ECHONL | ICANON | ISIG | IEXTEN);
    it->c_cc[VMIN] = 1, it->c_cc[VTIME] = 0;
}
