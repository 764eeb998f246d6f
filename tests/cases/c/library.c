// Strings, letters, conversions and sorting.
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int key; char tag; } Item;

int compared;

int by_key(const void *left, const void *right) {
    compared = compared * 3 % 1000 + ((const Item *)left)->tag;
    return ((const Item *)left)->key - ((const Item *)right)->key;
}

int sign(int number) { return (number > 0) - (number < 0); }

void strings(void) {
    char text[40] = "one", padded[8], *rest;
    strncat(strcat(text, ", two;;"), "three and more", 5);
    strncpy(padded, "ab", sizeof padded);
    printf("%s %d %s %s %s\n", text, padded[7], strchr(text, 't'), strrchr(text, 't'), strstr(text, "o;"));
    printf("%d %d %zu %zu %s\n", !strchr(text, 'z'), !strstr(text, "oo"), strspn(text, "eno"), strcspn(text, ";"), strpbrk(text, "w;"));
    printf("%d %d %d\n", sign(strncmp(text, "onf", 2)), sign(strncmp(text, "onf", 3)), strcasecmp("ONE", "one"));
    char *copy = strdup(text);
    for (char *word = strtok(text, ", ;"); word; word = strtok(NULL, ", ;")) printf("<%s>", word);
    rest = copy;
    for (char *word; (word = strsep(&rest, ";"));) printf("(%s)", word);
    free(copy);
    sprintf(text, "%s", "a");
    sprintf(text, "%s-%d", text, 5);
    printf(" %s %d", text, snprintf(padded, 4, "%d", 123456));
    printf(" %s %d\n", padded, snprintf(NULL, 0, "%5s", ""));
}

void letters(void) {
    for (int c = -3; c < 130; c++) {
        int kinds = isalpha(c) + isdigit(c) + isalnum(c) + isspace(c) + isupper(c) + islower(c) + ispunct(c);
        kinds += isxdigit(c) + isprint(c) + isgraph(c) + iscntrl(c) + isblank(c);
        printf("%x:%d:%d ", kinds, toupper(c), tolower(c));
    }
    puts("");
}

void conversions(void) {
    const char *texts[] = {
        " 42x", "-0x1F", "0x", "0778", "+", "", "99999999999999999999", "-99999999999999999999", "-1",
        "1e3", "1e+", ".5.5", "-.e1", "0x1.8p1", "1e999", "1e-999", "INFINITE", "-nan", "zz", "16777217"
    };
    for (int i = 0; i < 20; i++) {
        char *end;
        for (int base = 0; base <= 36; base += base ? 20 : 16) {
            errno = 0;
            long number = strtol(texts[i], &end, base);
            printf("%ld %d %d, ", number, (int)(end - texts[i]), errno);
        }
        errno = 0;
        double real = strtod(texts[i], &end);
        printf("%g %d %d, ", real, (int)(end - texts[i]), errno);
        printf("%d %lu %.9g\n", atoi(texts[i]), strtoul(texts[i], NULL, 10), strtof(texts[i], NULL));
    }
    for (int number = -1; number < 37; number += 2) puts(strerror(number));
    printf("%ld %d %d %" PRId64 "\n", labs(-5000000000), div(-7, 2).quot, div(-7, 2).rem, INT64_MIN);
}

int main(void) {
    setlocale(LC_ALL, "");
    strings();
    letters();
    conversions();
    Item items[23], wanted = {3, '?'};
    for (int i = 0; i < 23; i++) items[i] = (Item){rand() % 6, 'a' + i};
    qsort(items, 23, sizeof(Item), by_key);
    for (int i = 0; i < 23; i++) printf("%d%c ", items[i].key, items[i].tag);
    printf("%c ", ((Item *)bsearch(&wanted, items, 23, sizeof(Item), by_key))->tag);
    printf("%d\n", compared);
    return 0;
}
