#include <stdio.h>
int getch(void) { return getchar(); }
int _getch(void) { return getchar(); }
int getche(void) { return getchar(); }
int _getche(void) { return getchar(); }
