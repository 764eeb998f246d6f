// What Visual Studio and MinGW add to the standard headers. A program gets it by calling one of these.
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
typedef int errno_t;
int scanf_s(const char *format, ...);
int fscanf_s(FILE *stream, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int printf_s(const char *format, ...);
int fprintf_s(FILE *stream, const char *format, ...);
int sprintf_s(char *to, size_t size, const char *format, ...);
// Where Visual Studio would end the program for lack of room, the machine's own checks do.
char *gets_s(char *to, size_t size) { return gets(to); }
int strcpy_s(char *to, size_t size, const char *from) { strcpy(to, from); return 0; }
int strcat_s(char *to, size_t size, const char *from) { strcat(to, from); return 0; }
int memcpy_s(void *to, size_t size, const void *from, size_t count) { memcpy(to, from, count); return 0; }
int strncpy_s(char *to, size_t size, const char *from, size_t most) {
    *to = 0;
    strncat(to, from, most == -1UL ? size - 1 : most);
    return 0;
}
int strncat_s(char *to, size_t size, const char *from, size_t most) {
    size_t length = strlen(to);
    return strncpy_s(to + length, size - length, from, most);
}
#ifdef __cplusplus
char *gets_s(char *to) { return gets(to); }
int strcpy_s(char *to, const char *from) { strcpy(to, from); return 0; }
int strcat_s(char *to, const char *from) { strcat(to, from); return 0; }
#endif
char *strtok_s(char *text, const char *stops, char **rest) { return __token(text, stops, rest); }
int fopen_s(FILE **stream, const char *name, const char *mode) { return (*stream = fopen(name, mode)) ? 0 : *__errno(); }
int freopen_s(FILE **stream, const char *name, const char *mode, FILE *old) {
    return (*stream = freopen(name, mode, old)) ? 0 : *__errno();
}
int stricmp(const char *left, const char *right) { return strcasecmp(left, right); }
int _stricmp(const char *left, const char *right) { return strcasecmp(left, right); }
int strcmpi(const char *left, const char *right) { return strcasecmp(left, right); }
int strnicmp(const char *left, const char *right, size_t most) { return strncasecmp(left, right, most); }
char *_strdup(const char *text) { return strcpy((char *)malloc(strlen(text) + 1), text); }
char *_strupr(char *text) {
    for (char *at = text; *at; at++) if (*at >= 'a' && *at <= 'z') *at -= 'a' - 'A';
    return text;
}
char *_strlwr(char *text) {
    for (char *at = text; *at; at++) if (*at >= 'A' && *at <= 'Z') *at += 'a' - 'A';
    return text;
}
char *_strrev(char *text) {
    for (long low = 0, high = (long)strlen(text) - 1; low < high; low++, high--) {
        char kept = text[low];
        text[low] = text[high];
        text[high] = kept;
    }
    return text;
}
char *_itoa(int number, char *to, int base) {
    char *at = to;
    unsigned rest = number < 0 && base == 10 ? -(unsigned)number : (unsigned)number;
    do *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base]; while (rest /= base);
    if (number < 0 && base == 10) *at++ = '-';
    *at = 0;
    return _strrev(to);
}
int _itoa_s(int number, char *to, size_t size, int base) { _itoa(number, to, base); return 0; }
void _sleep(unsigned milliseconds) { __sleep(milliseconds / 1e3); }
int _fileno(FILE *stream) { return fileno(stream); }
int localtime_s(struct tm *date, const time_t *when) { localtime_r(when, date); return 0; }
int ctime_s(char *to, size_t size, const time_t *when) { strcpy(to, ctime(when)); return 0; }
char *strupr(char *text) { return _strupr(text); }
char *strlwr(char *text) { return _strlwr(text); }
char *strrev(char *text) { return _strrev(text); }
char *itoa(int number, char *to, int base) { return _itoa(number, to, base); }
char *ltoa(long number, char *to, int base) { return _itoa((int)number, to, base); }
#ifdef __cplusplus
int sprintf_s(char *to, const char *format, ...) { return vsprintf(to, format, __rest); }
int _itoa_s(int number, char *to, int base) { _itoa(number, to, base); return 0; }
#endif
