/* Clears and reprints its whole screen. Left and right wrap round, so with no keys it never ends. */
#include <conio.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define COLS 38
#define ROWS 22

struct { int x, y; } body[64] = {{5, 3}, {4, 3}, {3, 3}};
int length = 3, dx = 1, dy = 0, food_x = 9, food_y = 5, moves;

int is_body(int x, int y) {
  for (int i = 0; i < length; i++)
    if (body[i].x == x && body[i].y == y) return 1;
  return 0;
}

void draw(void) {
  system("cls");
  for (int y = 0; y < ROWS; y++) {
    for (int x = 0; x < COLS; x++) {
      if (y == 0 || y == ROWS - 1) printf("■");
      else if (is_body(x, y)) printf("●");
      else if (x == food_x && y == food_y) printf("★");
      else printf("  ");
    }
    printf("\n");
  }
  printf("得分 %d, moves %d", length - 3, moves);
}

void steer(int key) {
  if (key == 224) key = _getch();
  if (key == 'w' || key == 72) dx = 0, dy = -1;
  if (key == 's' || key == 80) dx = 0, dy = 1;
  if (key == 'a' || key == 75) dx = -1, dy = 0;
  if (key == 'd' || key == 77) dx = 1, dy = 0;
}

void move(void) {
  for (int i = length; i > 0; i--) body[i] = body[i - 1];
  body[0].x = (body[0].x + dx + COLS) % COLS;
  body[0].y += dy;
  moves++;
  if (body[0].x == food_x && body[0].y == food_y && length < 63) {
    length++;
    food_x = rand() % COLS;
    food_y = 1 + rand() % (ROWS - 2);
  }
}

int main(void) {
  int delay = 100;
  while (body[0].y > 0 && body[0].y < ROWS - 1) {
    draw();
    Sleep(delay);
    if (_kbhit()) steer(_getch());
    move();
  }
  system("start over.wav");
  printf("\nGame over");
  return 0;
}
