/* Sizes, limits and conversions. */
#include <stdio.h>
#include <limits.h>
#include <stdint.h>
#include <stdbool.h>
#include <stddef.h>
#define SHOW(e) printf("%s: %lld, %zu bytes, %s\n", #e, (long long)(e), sizeof(e), 0 * (e) - 1 < 0 ? "signed" : "unsigned")

enum Direction { UP = 1, DOWN, RIGHT = UP + DOWN, LEFT, };
typedef enum { LESS = -1, SAME, MORE } Order;
struct Mixed { char a; short b; char c; int d; char e; long f; bool g; };

int main(void) {
    enum Direction d = UP;
    Order order = LESS;
    unsigned char byte = 250;
    char c = 127;
    bool flag = 256;
    unsigned u = 1;
    int minus = -7, word = 0x01020304;
    long big = LONG_MIN;
    SHOW(CHAR_MIN); SHOW(UCHAR_MAX); SHOW(SHRT_MIN); SHOW(USHRT_MAX); SHOW(INT_MIN); SHOW(UINT_MAX);
    SHOW(LONG_MIN); SHOW(ULONG_MAX); SHOW(LLONG_MAX); SHOW(INT8_MIN); SHOW(UINT16_MAX); SHOW(INT32_MIN);
    SHOW(UINT32_MAX); SHOW(INT64_MAX); SHOW(SIZE_MAX); SHOW(INTPTR_MIN); SHOW(UINTMAX_C(1));
    SHOW(2147483648); SHOW(0x80000000); SHOW(-2147483648); SHOW(017); SHOW(0b101); SHOW(1lu);
    SHOW((uint_fast8_t)-1); SHOW((uint_fast32_t)-1); SHOW((int_least16_t)70000); SHOW((ptrdiff_t)-1);
    SHOW(d); SHOW(d - 2); SHOW(LEFT); SHOW(order); SHOW(sizeof(struct Mixed));
    SHOW(minus / 2); SHOW(minus % 2); SHOW(7 % minus); SHOW(minus >> 1); SHOW(minus / u); SHOW(minus < u);
    SHOW(minus < (long)u); SHOW(-u); SHOW(~byte); SHOW(byte << 23); SHOW(u << 31); SHOW(1 << 31); SHOW(u ? c : u);
    SHOW(big / 3); SHOW((int)big); SHOW((bool)big); SHOW(big + 0ul); SHOW(minus << 2L); SHOW((c, byte));
    SHOW(*(char *)&word); SHOW(((short *)&word)[1]); SHOW(!&word); SHOW(sizeof(int){1}); SHOW(sizeof(char[3][5]));
    byte += 10; c++; flag++; u -= 2;
    SHOW(byte); SHOW(c); SHOW(flag); SHOW(u);
    flag--; flag--; minus /= u; c >>= 1; byte = c = word = 0x1234ff80;
    SHOW(flag); SHOW(minus); SHOW(byte); SHOW(c);
    printf("%zu %d\n", sizeof(minus++), minus);
    return (char)-2;
}
