#include <__console>
#include <stdlib.h>
#include <string.h>
typedef void *HANDLE;
typedef struct _COORD { short X, Y; } COORD;
#define STD_OUTPUT_HANDLE (-11)
HANDLE GetStdHandle(int which) { return NULL; }
int SetConsoleCursorPosition(HANDLE screen, COORD to) { return __move_cursor(0, to.X, to.Y); }
void Sleep(unsigned milliseconds) { __sleep(milliseconds / 1e3); }
unsigned GetTickCount(void) { return (unsigned)(__now() / 1000); }
