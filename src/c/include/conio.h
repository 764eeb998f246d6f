#include <__console>
#include <stdarg.h>
#include <stdio.h>
int kbhit(void);
int _kbhit(void);
int getch(void);
int _getch(void);
int _getwch(void) { return _getch(); }
int _getche(void) {
    int key = _getch();
    if (__is_game()) putchar(key);
    return key;
}
int getche(void) { return _getche(); }
void __ungetch(int byte);
int _ungetch(int byte) { __ungetch(byte); return byte; }
int ungetch(int byte) { return _ungetch(byte); }
int _putch(int byte) { return putchar(byte); }
int putch(int byte) { return putchar(byte); }
int _cputs(const char *text) { return fputs(text, stdout) < 0; }
int cputs(const char *text) { return _cputs(text); }
int _cprintf(const char *format, ...) { return vprintf(format, __rest); }
int cprintf(const char *format, ...) { return vprintf(format, __rest); }
