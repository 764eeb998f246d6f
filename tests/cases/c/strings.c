/* Strings, escapes and the mem and str functions. */
#include <stdio.h>
#include <string.h>
#include <stdlib.h>

typedef unsigned char SString[32];
char greeting[] = "hello, " "world", exact[3] = "abc", padded[8] = {"xy"};
char *days[] = {"Mon", "Tue", NULL}, table[][4] = {"a", "bcd", {'e', 'f'}};
char renamed[2][6] = {"first", [0] = "x"};
const char *tail = greeting + 7, *letter = &greeting[1];

void assign(SString s, const char *text) { s[0] = strlen(text); memcpy(s + 1, text, s[0]); }

int kmp(SString s, SString t) {
    int next[32], i = 1, j = next[1] = 0;
    while (i < t[0]) if (j == 0 || t[i] == t[j]) next[++i] = ++j; else j = next[j];
    for (i = j = 1; i <= s[0] && j <= t[0];) if (!j || s[i] == t[j]) ++i, ++j; else j = next[j];
    return j > t[0] ? i - t[0] : 0;
}

char *strcat(char *to, const char *from) {
    char *p = to + strlen(to);
    while ((*p++ = *from++));
    return to;
}

unsigned long hash(const char *s) { unsigned long h = 5381; while (*s) h = h * 33 ^ *s++; return h; }
int sign(int n) { return (n > 0) - (n < 0); }

int main() {
    SString s, t;
    char buffer[40], few[8];
    assign(s, "ababcabcacbab"); assign(t, "abcac");
    printf("%d\n", kmp(s, t));
    printf("%zu %zu %zu %zu %zu\n", sizeof greeting, strlen(greeting), sizeof "a\0b", sizeof(table), sizeof 'a');
    printf("%.3s|%s|%d|%s|%c|%s%s%s\n", exact, padded, padded[7], tail, *letter, table[0], table[1], *(table + 2));
    for (char **day = days; *day; day++) printf("%5s|%-5s|%.1s\n", *day, *day + 1, *day);
    puts(strcat(strcpy(buffer, "snake"), "step"));
    for (char *a = buffer, *b = a + strlen(a) - 1, c; a < b; c = *a, *a++ = *b, *b-- = c);
    puts(buffer);
    memmove(buffer + 2, buffer, strlen(buffer) + 1);
    memset(buffer, '-', 2);
    printf("%s %ld %d\n", buffer, (char *)memchr(buffer, 'k', 40) - buffer, memchr(buffer, 'z', 5) == NULL);
    strcpy(few, "hi");
    printf("%d %d %d\n", sign(memcmp(few, "hello", 5)), memcmp(few, "hi", 3), memcmp(few, buffer, 0));
    printf("%d %d %d\n", sign(strcmp(few, "high")), sign(strcmp("\xe4", few)), strcmp(few + 2, ""));
    printf("\t\\\"\'\?\101\x42\1234\a\b\f\v\r%%|%d %d %d\n", '\0', '\'', '\xff');
    printf("%lu %zu %d\n", hash("数据结构"), strlen("蛇"), "蛇"[0]);
    printf("one \
line // not a comment /* nor this */\n");
    printf("%d\n", printf("%5d|%-5d|%05d|%#x|%#.0o|%.0d|% d\n", 42, 42, -42, 255, 0, 0, 7));
    printf("%d ", putchar(256 + 'x'));
    printf("%p %d\n", NULL, renamed[0][3]);
    return 0;
}
