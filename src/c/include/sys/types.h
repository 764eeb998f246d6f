#include <stddef.h>
typedef long ssize_t;
typedef long off_t;
typedef long time_t;
#ifdef _WIN32
typedef int clock_t;
#else
typedef long clock_t;
#endif
typedef int pid_t;
