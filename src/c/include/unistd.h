#include <__runtime>
#include <sys/types.h>
#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
unsigned sleep(unsigned seconds) { __sleep(seconds); return 0; }
int usleep(unsigned microseconds) { __sleep(microseconds / 1e6); return 0; }
