/* Drives a snake program that gcc built, by the commands on standard input. */
#include <stdio.h>
#include "snake.h"

void snake_place(int x, int y);
void snake_move(int direction, int grow);
int snake_choose(void);

static int painted[ROWS][COLS], walls[ROWS][COLS], food[2];

void draw_cell(int x, int y) { painted[y][x] = 1; }
void erase_cell(int x, int y) { painted[y][x] = 0; }
int food_x(void) { return food[0]; }
int food_y(void) { return food[1]; }
int is_wall(int x, int y) { return x < 0 || x >= COLS || y < 0 || y >= ROWS || walls[y][x]; }

int main(void) {
  char command;
  int a, b;
  while (scanf(" %c %d %d", &command, &a, &b) == 3) {
    if (command == 'p') snake_place(a, b), draw_cell(a, b);
    if (command == 'w') walls[b][a] = 1;
    if (command == 'f') food[0] = a, food[1] = b;
#ifdef PILOT
    if (command == 'f') printf("%d ", snake_choose());
#endif
    if (command == 'm') {
      snake_move(a, b);
      for (int i = 0; i < ROWS * COLS; i++) printf("%d", painted[i / COLS][i % COLS]);
      printf("\n");
    }
  }
  return 0;
}
