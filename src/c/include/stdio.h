#include <__errors>
#define EOF (-1)
#define BUFSIZ 8192
#define FILENAME_MAX 4096
#define FOPEN_MAX 16
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2
typedef struct {
    int __number;
} FILE;
typedef long fpos_t;
typedef long ssize_t;

FILE *__standard(int number) { static FILE streams[3] = {{0}, {1}, {2}}; return streams + number; }
#define stdin (__standard(0))
#define stdout (__standard(1))
#define stderr (__standard(2))

int printf(const char *format, ...);
int fprintf(FILE *stream, const char *format, ...);
int sprintf(char *to, const char *format, ...);
int snprintf(char *to, size_t size, const char *format, ...);
int vprintf(const char *format, long *arguments);
int vfprintf(FILE *stream, const char *format, long *arguments);
int vsprintf(char *to, const char *format, long *arguments);
int vsnprintf(char *to, size_t size, const char *format, long *arguments);
int scanf(const char *format, ...);
int fscanf(FILE *stream, const char *format, ...);
int sscanf(const char *text, const char *format, ...);
int vscanf(const char *format, long *arguments);
int vfscanf(FILE *stream, const char *format, long *arguments);
int vsscanf(const char *text, const char *format, long *arguments);

int putchar(int character);
int putc(int character, FILE *stream);
int fputc(int character, FILE *stream);
int puts(const char *text);
int fputs(const char *text, FILE *stream);
size_t fwrite(const void *from, size_t size, size_t count, FILE *stream);
int getchar(void);
int getc(FILE *stream);
int fgetc(FILE *stream);
int ungetc(int character, FILE *stream);
char *gets(char *to);
char *fgets(char *to, int size, FILE *stream);
size_t fread(void *to, size_t size, size_t count, FILE *stream);
int fflush(FILE *stream);
int feof(FILE *stream);
int ferror(FILE *stream);
void clearerr(FILE *stream);
int fileno(FILE *stream) { return stream->__number; }
void setbuf(FILE *stream, char *buffer) {}
int setvbuf(FILE *stream, char *buffer, int mode, size_t size) { return 0; }

// These answer an error's number, negated.
int __open(const char *name, const char *mode, FILE *onto);
int __close(FILE *stream);
int __remove(const char *name);
int __rename(const char *name, const char *other);
int __seek(FILE *stream, long offset, int whence);
long __tell(FILE *stream);
long __checked(long answer) {
    if (answer >= 0) return answer;
    *__errno() = -answer;
    return -1;
}
FILE *fopen(const char *name, const char *mode) {
    int number = __checked(__open(name, mode, NULL));
    if (number < 0) return NULL;
    FILE *stream = (FILE *)__allocate(sizeof(FILE), __INNER);
    stream->__number = number;
    return stream;
}
FILE *freopen(const char *name, const char *mode, FILE *stream) {
    __close(stream);
    return __checked(__open(name, mode, stream)) < 0 ? (FILE *)NULL : stream;
}
int fclose(FILE *stream) {
    __close(stream);
    if (stream->__number > 2) __release(stream, __INNER);
    return 0;
}
int remove(const char *name) { return __checked(__remove(name)); }
int rename(const char *name, const char *other) { return __checked(__rename(name, other)); }
FILE *tmpfile(void) {
    FILE *stream = fopen("/tmp/.nameless", "w+");
    __remove("/tmp/.nameless");
    return stream;
}
int fseek(FILE *stream, long offset, int whence) { return __checked(__seek(stream, offset, whence)); }
long ftell(FILE *stream) { return __checked(__tell(stream)); }
void rewind(FILE *stream) { __seek(stream, 0, SEEK_SET); clearerr(stream); }
int fgetpos(FILE *stream, fpos_t *position) { return (*position = ftell(stream)) < 0 ? -1 : 0; }
int fsetpos(FILE *stream, const fpos_t *position) { return fseek(stream, *position, SEEK_SET); }
void perror(const char *text) {
    if (text && *text) fprintf(stderr, "%s: ", text);
    fprintf(stderr, "%s\n", __error_text(*__errno()));
}
