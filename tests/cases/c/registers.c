/* Where a copy of a local, kept in a register while running ahead, could go stale. */
#include <stdio.h>
#include <stdlib.h>

typedef struct { int top; char tag; long items[6]; } Stack;
typedef struct { int x, y; } Point;

int turned(int a, int b, char c, long d) { return d == 0 ? a * 100 + b * 10 + c : turned(b, c, a, d - 1); }
int twice(int n) { return 2 * n; }
int through(int kept, Point point, int reached) {
  int *at = &reached;
  *at += point.x;
  return kept * 100 + reached * 10 + point.y;
}

int main(void) {
  union { int whole; unsigned char low; } both;
  Stack stack = {0};
  Point here = {1, 2}, there = {3, 4};
  int row[8] = {0}, *middle = row + 4, (*function)(int) = twice, late;
  unsigned char wraps = 250;
  float third = 0;
  for (int i = 0, j = 7; i < 6; i++) {
    int old = i++;
    row[i--] = old + j--;
    row[j - 1] += row[i + 1];
    both.whole = 256 + i;
    both.low += 2;
    stack.items[stack.top++] = both.whole;
    printf("%d ", here.x);
    here = there;
    there.x += here.y;
    if (i > 2) late = i;
    wraps += 3;
    third += 1 / 3.0;
    function = i % 2 ? abs : twice;
    printf("%d %d %d %ld ", here.x, i > 3 ? late : -1, wraps, (long)(third * 1e9));
    printf("%d %d %d\n", middle[i - 4], function(-j), old + turned(i, j, 3, i) + through(j, here, i));
    {
      int fresh[2] = {(i - 3) % 2, (2 - j) % 4};
      for (int k = 0; k < 2; k++) row[k] += fresh[k];
    }
    switch (i + (j > 4 && i != 1)) {
      case 1: j += 0;
      case 3: continue;
      default: printf("%ld\n", stack.items[stack.top - 1]);
    }
  }
}
