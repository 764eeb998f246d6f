#include <__tty>
#include <sys/types.h>
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
typedef unsigned useconds_t;
unsigned sleep(unsigned seconds) { __sleep(seconds); return 0; }
int usleep(unsigned microseconds) { __sleep(microseconds / 1e6); return 0; }
unsigned alarm(unsigned seconds) { __set_alarm(seconds, 0); return 0; }
unsigned ualarm(unsigned first, unsigned interval) { __set_alarm(first / 1e6, interval / 1e6); return 0; }
int pause(void) { __sleep(1e9); return -1; }
int isatty(int file) { return file >= 0 && file <= 2; }
pid_t getpid(void) { return 1000; }

// These two are only for the terminal.
#include <stdio.h>
ssize_t read(int file, void *to, size_t room) {
    size_t count = 0;
    if (file != 0) return __checked(-9);
    for (int byte = 0; count < room && byte != '\n' && (!count || __has_unread()) && (byte = getchar()) != EOF;) ((char *)to)[count++] = byte;
    return count || !__the_tty()->is_nonblocking ? (ssize_t)count : __checked(-11);
}
ssize_t write(int file, const void *from, size_t count) {
    return file == 1 || file == 2 ? (ssize_t)fwrite(from, 1, count, __standard(file)) : __checked(-9);
}
