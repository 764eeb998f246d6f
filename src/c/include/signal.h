// The only signal that ever comes is `SIGALRM`, at a call that waits or polls.
#include <__console>
#define SIGHUP 1
#define SIGINT 2
#define SIGQUIT 3
#define SIGILL 4
#define SIGABRT 6
#define SIGFPE 8
#define SIGSEGV 11
#define SIGALRM 14
#define SIGTERM 15
#define SIGTSTP 20
#define SIGWINCH 28
#define SA_RESTART 0x10000000
typedef int sig_atomic_t;
typedef void (*__handler)(int);
void __ignore(int number) {}
#define SIG_DFL ((__handler)0)
#define SIG_IGN __ignore
void __refused(int number) {}
#define SIG_ERR __refused
__handler *__on_alarm(void) { static __handler handler; return &handler; }
void __deliver(void) { if (*__on_alarm()) (*__on_alarm())(SIGALRM); }
// The machine's: this is called when the alarm rings.
void __set_alarm_call(void (*deliver)(void));
__handler signal(int number, __handler handler) {
    if (number != SIGALRM) return SIG_DFL;
    __handler old = *__on_alarm();
    *__on_alarm() = handler;
    __set_alarm_call(__deliver);
    return old;
}
typedef unsigned long sigset_t;
int sigemptyset(sigset_t *set) { return *set = 0; }
struct sigaction { __handler sa_handler; sigset_t sa_mask; int sa_flags; };
int __sigaction(int number, const struct sigaction *action, struct sigaction *old) {
    if (action) signal(number, action->sa_handler);
    return 0;
}
#define sigaction(...) __sigaction(__VA_ARGS__)
