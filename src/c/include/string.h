#include <__errors>
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *left, const void *right, size_t size);
void *memchr(const void *bytes, int byte, size_t size);
size_t strlen(const char *text);
size_t strnlen(const char *text, size_t most);
int strcmp(const char *left, const char *right);
int strncmp(const char *left, const char *right, size_t most);
char *strcpy(char *to, const char *from);
char *strstr(const char *text, const char *part);
int strcoll(const char *left, const char *right) { return strcmp(left, right); }
char *strerror(int number) { return (char *)__error_text(number); }
char *strcat(char *to, const char *from) { strcpy(to + strlen(to), from); return to; }
char *strncpy(char *to, const char *from, size_t size) {
    size_t length = strnlen(from, size);
    memcpy(to, from, length);
    memset(to + length, 0, size - length);
    return to;
}
char *strncat(char *to, const char *from, size_t most) {
    size_t length = strnlen(from, most);
    ((char *)memcpy(to + strlen(to), from, length))[length] = 0;
    return to;
}
char *strchr(const char *text, int character) {
    for (; *text != (char)character; text++) if (!*text) return NULL;
    return (char *)text;
}
char *strrchr(const char *text, int character) {
    for (size_t at = strlen(text) + 1; at-- > 0;) if (text[at] == (char)character) return (char *)text + at;
    return NULL;
}
size_t strspn(const char *text, const char *allowed) {
    size_t length = 0;
    while (text[length] && strchr(allowed, text[length])) length++;
    return length;
}
size_t strcspn(const char *text, const char *stops) {
    size_t length = 0;
    while (!strchr(stops, text[length])) length++;
    return length;
}
char *strpbrk(const char *text, const char *stops) {
    text += strcspn(text, stops);
    return *text ? (char *)text : (char *)NULL;
}
char *__token(char *text, const char *stops, char **rest) {
    if (!text) text = *rest;
    text += strspn(text, stops);
    *rest = text + strcspn(text, stops);
    if (!*text) return NULL;
    if (**rest) *(*rest)++ = 0;
    return text;
}
char *strtok(char *text, const char *stops) { static char *rest; return __token(text, stops, &rest); }
