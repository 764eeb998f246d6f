// No signal ever comes, so a handler is never called.
#define SIGINT 2
#define SIGILL 4
#define SIGABRT 6
#define SIGFPE 8
#define SIGSEGV 11
#define SIGTERM 15
typedef int sig_atomic_t;
typedef void (*__handler)(int);
void __ignore(int number) {}
#define SIG_DFL ((__handler)0)
#define SIG_IGN __ignore
__handler signal(int number, __handler handler) { return SIG_DFL; }
