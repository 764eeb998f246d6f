#include <__console>
#include <stdio.h>
int kbhit(void);
int _kbhit(void);
int getch(void);
int _getch(void);
int _getche(void) {
    int key = _getch();
    if (__is_game()) putchar(key);
    return key;
}
int getche(void) { return _getche(); }
