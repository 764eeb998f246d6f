/* Scopes, storage, declarators, initializers and odd control flow. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

typedef struct Point Point;
typedef struct Point { int x, y; } Point;
typedef struct { Point from, to; char label[6];; } Line;
extern int later;
int twice, twice = 2;
static struct Ring { struct Ring *next; int id; } one, two = {&one, 2}, one = {&two, 1}, alone = {&alone};
Line lines[] = {1, 2, 3, 4, "flat", {.to.y = 8, "next"}, [3].from = {5}, {6, 7}};
int *inside = &lines[1].to.y, *literal = (int[]){7, 8, 9} + 1;
const int size = sizeof lines / sizeof lines[0];

int next_id(void) { static int id = 100; return id++; }
int add(int a, int b) { return a + b; }
int subtract(int a, int b) { return a - b; }
int (*choose(char op))(int, int) { return op == '+' ? add : subtract; }
int (*row(int n))[2] { static int grid[2][2] = {{1, 2}, {3, 4}}; return grid + n; }
Point flipped(Point p) { p = (Point){p.y, p.x}; return p; }
Line named(void) { return lines[0]; }
int is_odd(unsigned);
int is_even(unsigned n) { return n == 0 || is_odd(n - 1); }
int is_odd(unsigned n) { return n && is_even(n - 1); }
long sum_to(int n) { int mine[2] = {n}; return n ? sum_to(n - 1) + *mine : 0; }
int bump(int *p) { return *p += 10; }

void duff(int count) {
    int rounds = (count + 2) / 3;
    switch (count % 3) {
        int skipped;
    case 0: do { skipped = 'a'; putchar(skipped);
    case 2:      putchar('b');
    case 1:      putchar('c');
            } while (--rounds > 0);
    }
}

int main(void) {
    int add(int, int), x = 1, values[2] = {1, 2}, (*operations[])(int, int) = {add, subtract};
    Point a = {1, 2}, b = a, c, pair[2] = {a, flipped(a)};
    { int x = 2; { char x = 3; printf("%d ", x); } printf("%d ", x); }
    for (int x = 7; x < 8; x++) { int x = 9; printf("%d ", x); }
    { typedef long x; x Point = (x)-1; struct Point { char c; } small; printf("%ld %zu ", Point, sizeof small); }
    { extern int twice; printf("%d %d %d\n", x, twice, later); }
    next_id(); next_id();
    printf("%d %d %d %d\n", next_id(), choose('-')(5, 3), (**operations)(5, 3), (*row(1))[1]);
    printf("%d %d %d %d\n", one.next->next->id, alone.next == &alone, *inside, literal[1]);
    for (int i = 0; i < size; i++)
        printf("%d %d %d %d %s\n", lines[i].from.x, lines[i].from.y, lines[i].to.x, lines[i].to.y, lines[i].label);
    c = b = flipped(flipped(pair[1]));
    printf("%d %d %d %c\n", c.x, (x ? a : b).y, (c = a).x, named().label[1]);
    printf("%d %ld\n", is_even(101), sum_to(5000));
    values[1] -= bump(&values[1]);
    x *= bump(&x);
    printf("%d %d\n", values[1], x);
    duff(7);
    for (int i = 0;; i++) {
        switch (i) { default: continue; case 1: break; case 5: if (x) { case 6: putchar('6'); } }
        if (i > 5) break; else if (i == 1) if (!x) putchar('?'); else putchar('!');
    }
    for (int i = 0; i < 2; i++) { int fresh[3] = {i}; fresh[2] += 5; printf(" %d", fresh[2]); }
    time_t now;
    (void)x, (void)time(&now);
    free(NULL);
    free(realloc(malloc(0), 4));
    return now > 0 ? 0 : 1;
}

int later = 12;
