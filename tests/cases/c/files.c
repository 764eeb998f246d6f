// Records in files, which the program makes for itself.
#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct { char name[10]; double mark; int year; } Student;

void show(const char *name) {
    FILE *file = fopen(name, "r");
    if (!file) {
        printf("%s: %s\n", name, strerror(errno));
        return;
    }
    printf("%s: [", name);
    while (!feof(file)) printf("%c", fgetc(file) & 127);
    puts("]");
    fclose(file);
}

int main(void) {
    show("marks.txt");
    FILE *file = fopen("marks.txt", "w");
    fprintf(file, "Ada %d %.1f\n", 1815, 99.5);
    show("marks.txt");
    fflush(file);
    show("./marks.txt");
    printf("%d", fgetc(file));
    printf(" %d\n", ferror(file));
    fclose(file);
    file = fopen("marks.txt", "a+");
    fputs("Alan 1912 98\n", file);
    fputc('#', file);
    printf("%ld\n", ftell(file));
    rewind(file);
    Student all[3], one;
    int count = 0;
    while (fscanf(file, "%s%d%lf", one.name, &one.year, &one.mark) == 3) all[count++] = one;
    fclose(file);

    file = fopen("D:\\marks.dat", "wb+");
    printf("%zu\n", fwrite(all, sizeof one, count, file));
    fseek(file, -(long)sizeof one, SEEK_END);
    printf("%zu ", fread(all, sizeof one, 3, file));
    printf("%s %g %ld %d\n", all[0].name, all[0].mark, ftell(file), feof(file));
    fseek(file, 1, SEEK_SET);
    fputc('v', file);
    printf("%d ", fseek(file, -9, SEEK_CUR));
    fseek(file, 0, SEEK_SET);
    fread(&one, sizeof one, 1, file);
    puts(one.name);
    fclose(file);

    printf("%d ", rename("marks.txt", "old.txt"));
    printf("%d ", remove("marks.txt"));
    printf("%d %d\n", fopen("old.txt", "wx") == NULL, fopen("no/folder.txt", "w") == NULL);
    freopen("old.txt", "r", stdin);
    char line[32];
    printf("%s", fgets(line, sizeof line, stdin));
    printf("%d ", remove("old.txt"));
    printf("%c\n", getchar());
    fclose(stdin);
    show("old.txt");

    file = tmpfile();
    for (int i = 0; i < 3000; i++) fprintf(file, "%d ", i);
    fseek(file, 5000, SEEK_SET);
    fscanf(file, "%*d%d", &count);
    printf("%d %ld\n", count, ftell(file));
    printf("%d", freopen("missing.txt", "r", stdin) == NULL);
    printf(" %d\n", scanf("%d", &count));
    freopen("out.txt", "w", stdout);
    printf("not on the screen\n");
    return 0;
}
