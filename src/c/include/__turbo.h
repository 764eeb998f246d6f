// What Turbo C has in `conio.h`, `dos.h` and `stdlib.h`. A program gets it by calling one of these,
// and most have their own `gotoxy`, so each is `static`. Here rows and columns count from 1.
#include <__console>
#include <stdlib.h>
enum { _NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR };
static void gotoxy(int x, int y) { __move_cursor(0, x - 1, y - 1); }
static int wherex(void) { return __screen_fact(0, __CURSOR_COLUMN) + 1; }
static int wherey(void) { return __screen_fact(0, __CURSOR_ROW) + 1; }
static void clrscr(void) { __clear(0); }
static void clreol(void) { __print(0, "\33[K", 3); }
static void textattr(int colors) { __set_colors(0, colors & 127); }
static void textcolor(int color) { __set_colors(0, (__screen_fact(0, __COLORS) & 0x70) | (color & 15)); }
static void textbackground(int color) { __set_colors(0, (__screen_fact(0, __COLORS) & 15) | (color & 7) << 4); }
static void _setcursortype(int shape) { __show_cursor(0, shape); }
static void sound(unsigned pitch) { __ignored("sound"); }
static void nosound(void) {}
// The graphics libraries have their own.
#if !__mentions(initgraph initwindow)
enum { BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, BROWN, LIGHTGRAY, DARKGRAY, LIGHTBLUE, LIGHTGREEN, LIGHTCYAN, LIGHTRED, LIGHTMAGENTA, YELLOW, WHITE, BLINK = 128 };
static void delay(unsigned milliseconds) { __sleep(milliseconds / 1e3); }
static void randomize(void) { srand(__START + __now() / 1000000); }
#endif
