#include <__runtime>
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#ifdef _WIN32
#define RAND_MAX 32767
#else
#define RAND_MAX 2147483647
#endif
void exit(int status);
void _Exit(int status) { exit(status); }
void abort(void);
void __system(const char *command);
int system(const char *command) {
    if (command) __system(command);
    return 0;
}
char *getenv(const char *name) { return NULL; }
int rand(void);
void srand(unsigned seed);
void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void free(void *block);

int abs(int number);
long labs(long number) { return number < 0 ? -number : number; }
long llabs(long number) { return number < 0 ? -number : number; }
typedef struct {
    int quot, rem;
} div_t;
typedef struct {
    long quot, rem;
} ldiv_t;
div_t div(int left, int right) { div_t result = {left / right, left % right}; return result; }
ldiv_t ldiv(long left, long right) { ldiv_t result = {left / right, left % right}; return result; }

// These set `*error` if the number is out of range.
long __to_long(const char *text, char **end, int *error, int base);
unsigned long __to_unsigned(const char *text, char **end, int *error, int base);
double __to_double(const char *text, char **end, int *error);
float __to_float(const char *text, char **end, int *error);
long strtol(const char *text, char **end, int base) { return __to_long(text, end, __errno(), base); }
long strtoll(const char *text, char **end, int base) { return __to_long(text, end, __errno(), base); }
unsigned long strtoul(const char *text, char **end, int base) { return __to_unsigned(text, end, __errno(), base); }
unsigned long strtoull(const char *text, char **end, int base) { return __to_unsigned(text, end, __errno(), base); }
double strtod(const char *text, char **end) { return __to_double(text, end, __errno()); }
float strtof(const char *text, char **end) { return __to_float(text, end, __errno()); }
int atoi(const char *text) { return (int)__to_long(text, NULL, __errno(), 10); }
long atol(const char *text) { return __to_long(text, NULL, __errno(), 10); }
long atoll(const char *text) { return __to_long(text, NULL, __errno(), 10); }
double atof(const char *text) { return __to_double(text, NULL, __errno()); }

// As in glibc, a merge sort: equal items keep their order.
void *__copy(void *to, const void *from, size_t size);
void __merge(char *items, size_t count, size_t size, int (*compare)(const void *, const void *), char *spare) {
    if (count < 2) return;
    size_t lefts = count / 2, rights = count - lefts;
    char *left = items, *right = items + lefts * size, *to = spare;
    __merge(left, lefts, size, compare, spare);
    __merge(right, rights, size, compare, spare);
    for (; lefts && rights; to += size) {
        if (compare(left, right) <= 0) { __copy(to, left, size); left += size; lefts--; }
        else { __copy(to, right, size); right += size; rights--; }
    }
    __copy(to, left, lefts * size);
    __copy(items, spare, (count - rights) * size);
}
void qsort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    char *spare = (char *)__allocate(count * size, __INNER);
    __merge((char *)items, count, size, compare, spare);
    __release(spare, __INNER);
}
void *bsearch(const void *key, const void *items, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    for (size_t low = 0, high = count; low < high;) {
        size_t middle = (low + high) / 2;
        char *item = (char *)items + middle * size;
        int order = compare(key, item);
        if (order == 0) return item;
        if (order < 0) high = middle; else low = middle + 1;
    }
    return NULL;
}

#ifdef __cplusplus
 long abs(long number) { return labs(number); }
 double abs(double number) { return number < 0 ? -number : number + 0.0; }
 float abs(float number) { return abs((double)number); }
#endif
