#include <stddef.h>
#define EOF (-1)
int printf(const char *format, ...);
int puts(const char *text);
int putchar(int character);
