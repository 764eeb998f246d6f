// What POSIX adds to the standard headers. A program gets it by calling one of these.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
long random(void) { return rand(); }
void srandom(unsigned seed) { srand(seed); }
char *strtok_r(char *text, const char *stops, char **rest) { return __token(text, stops, rest); }
char *strndup(const char *text, size_t most) {
    size_t length = strnlen(text, most);
    char *copy = (char *)memcpy(malloc(length + 1), text, length);
    copy[length] = 0;
    return copy;
}
char *strdup(const char *text) { return strndup(text, -1UL); }
char *strsep(char **rest, const char *stops) {
    char *text = *rest;
    if (text && (*rest = strpbrk(text, stops))) *(*rest)++ = 0;
    return text;
}
ssize_t getdelim(char **line, size_t *size, int last, FILE *stream) {
    if (!*line || !*size) *line = (char *)malloc(*size = 120);
    size_t length = 0;
    for (int byte = EOF; byte != last && (byte = fgetc(stream)) != EOF;) {
        if (length + 2 > *size) *line = (char *)realloc(*line, *size *= 2);
        (*line)[length++] = byte;
    }
    if (!length) return -1;
    (*line)[length] = 0;
    return length;
}
#ifndef __cplusplus
ssize_t getline(char **line, size_t *size, FILE *stream) { return getdelim(line, size, '\n', stream); }
#endif
