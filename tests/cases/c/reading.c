// A menu, and the ways in which it is read. A line that starts with `//<` is the program's input.
//<3 10 -20
//<  30
//<y
//<Ada Lovelace,36,1.75
//<a line that is longer than its buffer
//<second line
//<12abc 0x1f 017 3.5e2
//<(4,5) 100%
//<oops 7
//<rest of it
#include <stdarg.h>
#include <stdio.h>

int ask(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int count = vscanf(format, arguments);
    va_end(arguments);
    return count;
}

void tell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
}

char *gets(char *);
long total;

int main(void) {
    int count, items[8], x, y, used;
    printf("How many? ");
    scanf("%d", &count);
    for (int i = 0; i < count; i++) scanf("%d", items + i);
    printf("%d %d %d\n", items[0], items[1], items[2]);
    char answer, line[16], whole[64];
    fflush(stdin);
    scanf("%c", &answer);
    printf("left over: %d\n", answer);
    scanf(" %c%*c", &answer);
    struct { char name[20]; short age; float height; } person;
    printf("%d ", scanf("%19[^,],%hd,%f\n", person.name, &person.age, &person.height));
    tell("%c %s %d %.2f\n", answer, person.name, person.age, person.height);
    do printf("[%s]", fgets(line, sizeof line, stdin)); while (line[0] != ' ' && line[0] != 'b');
    printf("[%s]\n", gets(whole));
    double real;
    printf("%d ", ask("%d%3s%i%i%lf%n", &count, line, &x, &y, &real, &used));
    printf("%d %s %d %d %g %d\n", count, line, x, y, real, used);
    printf("%d ", scanf(" (%d,%d) %d%%", &x, &y, &total));
    printf("%d %d %ld\n", x, y, total);
    int (*next)(void) = getchar;
    while (scanf("%d", &x) != 1) printf("skips %c\n", next());
    ungetc('!', stdin);
    fprintf(stderr, "not on stdout\n");
    for (int c; (c = getchar()) != EOF;) putchar(c);
    printf("%d %d %d\n", scanf("%d", &x), feof(stdin), gets(whole) == NULL);
    return x;
}
