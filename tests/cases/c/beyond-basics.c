// Floats, unions, goto, variable arrays, `...` and the older ways to write a function.
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

struct Cell { enum { Atom, List } tag; union { char atom; struct { struct Cell *head, *tail; }; }; };
union Word { float real; unsigned bits; unsigned char bytes[4]; };
struct Row { int count; short items[]; };
extern int primes[];
const size = 3;

double mean(int count, ...) {
    va_list rest;
    double sum = 0;
    va_start(rest, count);
    for (int i = 0; i < count; i++) sum += i % 2 ? va_arg(rest, double) : va_arg(rest, int);
    va_end(rest);
    return sum / count;
}
int trace(int n, int m, int grid[n][m]) { return n ? grid[n - 1][n - 1] + trace(n - 1, m, grid) : (int)sizeof grid[0]; }
scale(a, b, by) int a, *b; float by; { return (a + *b) * by; }
int third() { return primes[2]; }
int primes[] = {2, 3, 5};

int main() {
    float tenth = 0.1f, sum = 0;
    for (int i = 0; i < 10; i++) sum += tenth;
    printf("%.9f %d %d %g %g %d\n", sum, sum == 1, (int)-2.9, 7 / 2 * 1.0, -(tenth - tenth), !-0.0);
    printf("%f %lu %g\n", (float)16777217, (unsigned long)1e19, mean(3, 1, 2.5f, 'a'));

    struct Cell leaf = {Atom, {'x'}}, list = {.tag = List, .head = &leaf};
    union Word word = {1.5f};
    printf("%c %d %x %d %zu\n", list.head->atom, list.tail == NULL, word.bits, word.bytes[3], offsetof(struct Cell, tail));

    struct Row *row = malloc(sizeof *row + 2 * sizeof(short));
    row->items[1] = 6;
    int two = 2, round = 0;
    printf("%d %d %d\n", row->items[1], scale(1, &two, 1.5), third(9));
    free(row);

again:
    for (int n = 1; n <= size; n++) {
        int grid[n][n + round], (*last)[n + round] = grid + n - 1;
        for (int i = 0; i < n; i++) grid[i][i] = i + round;
        printf("%d:%zu:%d ", trace(n, n + round, grid), sizeof grid, (*last)[last - grid]);
        if (n == 2 && ++round < 3) goto again;
    }
    typeof(two) larger = ({ int a = two * 3; a > round ? a : round; });
    printf("%d %d %d\n", larger, (int)(long)(void *)5L, 'ab');
}
