/* The preprocessor. */
#include<stdio.h>
# include <limits.h>
#include <stdint.h>;
#define NDEBUG
#include <assert.h>
#pragma GCC diagnostic ignored "-Wall"

#define SQUARE(x) x * x
#define TEXT(x) #x
#define EXPANDED(x) TEXT(x)
#define JOIN(a, b) a##b
#define SHOW(e) printf("%s = %ld\n", #e, (long)(e))
#define LOG(format, ...) printf(format "\n", ##__VA_ARGS__)
#define ALL(...) TEXT((__VA_ARGS__))
#define EMPTY
#define NONE() 7
#define SPACED (1 + 2)
#define APPLY(f, x) f(x)
#define TWICE(f, x) f(f(x))
#define FOR(i, n) for (int i = 0; \
                       i < (n);   /* inside */ \
                       ++i)
#define LEN sizeof(struct node)
#define DEFINE_MAX(T) T max_##T(T a, T b) { return a > b ? a : b; }
#define COLOURS X(RED) X(GREEN) X(BLUE)

#define X(name) name,
enum { COLOURS COUNT };
#undef X
#define X(name) #name,
const char *names[] = {COLOURS};
struct node { char c; long l; };
DEFINE_MAX(int)
DEFINE_MAX(char)
int self = 4, ping = 1, pong = 2;
#define self (self + 1)
#define ping pong
#define pong ping

#if 0
don't compile this； #error no
#if 1
#else
#endif
#elif defined(SQUARE) && !defined NOTHING && UNKNOWN == 0 && 'a' == 97
#define CHOSEN 1
#else
#define CHOSEN 2
#endif
#if -1 < 0u || 1 << 40 == 0 || (0 && 1 / 0) || INT_MAX + 1 < 0 || __STDC_VERSION__ < 199901L
#error wrong
#endif
#ifdef _WIN32
#include <windows.h>
#endif
#ifndef CHOSEN
#error wrong
#endif

int main(void) {
    int JOIN(my, var) = JOIN(1, 2) JOIN(+, ) JOIN(, 3) EMPTY;
    SHOW(SQUARE(1 + 2));
    SHOW(TWICE(SQUARE, 1+1));
    SHOW(APPLY(SQUARE, SPACED) - NONE());
    SHOW(   self  *  ping-pong   );
    SHOW(max_int(myvar, 9) + max_char('a', '"') + LEN + CHOSEN);
    puts(TEXT(SPACED) EXPANDED(SPACED) TEXT("a\n" '\\') TEXT(a\tb) ALL(1, 2,3) TEXT());
    puts(EXPANDED(a SPACED-SQUARE( b )));
    LOG("plain " EXPANDED(__LINE__));
    LOG("%d %d", __LINE__, NONE());
    FOR(i, COUNT) LOG("%s", names[i]);
    assert(myvar++ == 0); // this comment goes on \
    myvar = 0;
    SHOW(myvar);
    SHOW(INT64_C(1) << 40 | UINT32_C(7) | INT8_C(1));
    SHOW(-SQUARE(-2));
    return 0;
}
