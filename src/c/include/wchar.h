#include <__wide>
size_t mbstowcs(wchar_t *to, const char *from, size_t size);
typedef unsigned wint_t;
size_t wcslen(const wchar_t *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}
wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { return (wchar_t *)memmove(to, from, (wcslen(from) + 1) * sizeof *to); }
wchar_t *wcscat(wchar_t *to, const wchar_t *from) { wcscpy(to + wcslen(to), from); return to; }
wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t most) {
    for (size_t at = 0; at < most; at++) if ((to[at] = *from)) from++;
    return to;
}
int wcscmp(const wchar_t *left, const wchar_t *right) {
    while (*left && *left == *right) left++, right++;
    return (*left > *right) - (*left < *right);
}
wint_t putwchar(wchar_t letter) { printf("%lc", letter); return letter; }
int vwprintf(const wchar_t *format, va_list arguments) {
    const char *text = __spelled(__narrowed_format(format), arguments);
    fputs(text, stdout);
    return (int)mbstowcs(NULL, text, 0);
}
int wprintf(const wchar_t *format, ...) { return vwprintf(format, __rest); }
int vswprintf(wchar_t *to, size_t size, const wchar_t *format, va_list arguments) {
    size_t length = mbstowcs(to, __spelled(__narrowed_format(format), arguments), size);
    return length < size ? (int)length : -1;
}
int swprintf(wchar_t *to, size_t size, const wchar_t *format, ...) { return vswprintf(to, size, format, __rest); }

// Visual Studio's. Where it would end the program for lack of room, the machine's own checks do.
int _swprintf(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, (size_t)-1, format, __rest); }
int swprintf_s(wchar_t *to, size_t size, const wchar_t *format, ...) { return vswprintf(to, (size_t)-1, format, __rest); }
int wcscpy_s(wchar_t *to, size_t size, const wchar_t *from) { wcscpy(to, from); return 0; }
int wcscat_s(wchar_t *to, size_t size, const wchar_t *from) { wcscat(to, from); return 0; }
int _wtoi(const wchar_t *text) { return atoi(__narrowed(text)); }
wchar_t *_itow(int number, wchar_t *to, int base) {
    mbstowcs(to, _itoa(number, __scratch(34), base), (size_t)-1);
    return to;
}
int _itow_s(int number, wchar_t *to, size_t size, int base) { _itow(number, to, base); return 0; }
#ifdef __cplusplus
 int swprintf(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, (size_t)-1, format, __rest); }
 int swprintf_s(wchar_t *to, const wchar_t *format, ...) { return vswprintf(to, (size_t)-1, format, __rest); }
 int wcscpy_s(wchar_t *to, const wchar_t *from) { wcscpy(to, from); return 0; }
 int wcscat_s(wchar_t *to, const wchar_t *from) { wcscat(to, from); return 0; }
 int _itow_s(int number, wchar_t *to, int base) { _itow(number, to, base); return 0; }
#endif
