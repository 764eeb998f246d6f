/* The sorts of a first course, on numbers from rand. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <assert.h>
#define N 25
#define LENGTH(a) (sizeof(a) / sizeof((a)[0]))
#define SWAP(T, a, b) do { T t = a; a = b; b = t; } while (0)

typedef void (*Sorter)(int[], int);
typedef struct { char name[12]; short score; long id; } Student;

void bubble(int a[], int n) {
    for (int i = 0, swapped = 1; swapped && i < n - 1; i++) {
        swapped = 0;
        for (int j = n - 1; j > i; j--) if (a[j - 1] > a[j]) { a[j] ^= a[j - 1]; a[j - 1] ^= a[j]; a[j] ^= a[j - 1]; swapped = 1; }
    }
}

void shell(int *a, int n) {
    register int i, j, gap;
    for (gap = n >> 1; gap; gap >>= 1)
        for (i = gap; i < n; i++) {
            int t = a[i];
            for (j = i - gap; j >= 0 && a[j] > t; j -= gap) a[j + gap] = a[j];
            a[j + gap] = t;
        }
}

void quick(int a[N], int n) {
    if (n < 2) return;
    int *low = a, *high = a + n - 1, pivot = *low;
    while (low < high) {
        while (low < high && *high >= pivot) --high;
        *low = *high;
        while (low < high && *low <= pivot) ++low;
        *high = *low;
    }
    *low = pivot;
    quick(a, low - a);
    quick(low + 1, n - (int)(low - a) - 1);
}

void sift(int *h, int s, int m) {
    for (int j = 2 * s; j <= m; s = j, j *= 2) {
        j += j < m && h[j] < h[j + 1];
        if (h[s] >= h[j]) break;
        SWAP(int, h[s], h[j]);
    }
}

void heap(int *a, int n) {
    for (int i = n / 2; i > 0; i--) sift(a - 1, i, n);
    while (n > 1) { SWAP(int, a[0], a[n - 1]); sift(a - 1, 1, --n); }
}

void merge(int *a, int n) {
    if (n <= 1) return;
    int half = n / 2, i = 0, j = half, k = 0, *b = malloc(n * sizeof(int));
    merge(a, half), merge(&a[half], n - half);
    while (k < n) b[k++] = j == n || (i < half && a[i] <= a[j]) ? a[i++] : a[j++];
    memcpy(a, b, n * sizeof *a);
    free(b);
}

int by_name(const void *a, const void *b) { return strcmp(((const Student *)a)->name, ((const Student *)b)->name); }

void insertion(void *base, size_t n, size_t size, int (*compare)(const void *, const void *)) {
    char *bytes = base, held[64];
    for (size_t i = 1, j; i < n; i++) {
        memcpy(held, bytes + i * size, size);
        for (j = i; j > 0 && compare(bytes + (j - 1) * size, bytes + i * size) > 0; j--);
        memmove(bytes + (j + 1) * size, bytes + j * size, (i - j) * size);
        memcpy(bytes + j * size, held, size);
    }
}

static const struct { const char *name; Sorter sort; } sorters[] = {
    {"bubble", bubble}, {"shell", shell}, {"quick", &quick}, {"heap", heap}, {"merge", merge},
};

int main() {
    int a[N];
    const unsigned seeds[] = {0, 1, 42, 0x80000000, 4294967295};
    Student class[4];
    printf("%d\n", rand());
    for (size_t s = 0; s < LENGTH(sorters); s++) {
        srand(seeds[s]);
        for (int i = 0; i < N; i++) a[i] = rand() % 199 - 99;
        sorters[s].sort(a, N);
        printf("%-7s", sorters[s].name);
        for (int i = 0; i < N; i++) { assert(i == 0 || a[i - 1] <= a[i]); printf("%+d", a[i]); }
        printf("\n");
    }
    for (int i = 0; i < 4; i++) {
        strcpy(class[i].name, (char *[]){"Wang", "Li", "Zhang", "Chen"}[i]);
        class[i].score = 60 + abs(a[i]) % 40;
    }
    insertion(class, 4, sizeof(Student), by_name);
    for (Student *p = class; p < class + 4; p++) printf("%s:%hd ", p->name, p->score);
    return EXIT_SUCCESS;
}
