#ifdef __cplusplus
#define NULL 0L
#else
#define NULL ((void *)0)
#endif
#define offsetof(type, member) __builtin_offsetof(type, member)
typedef unsigned long size_t;
typedef long ptrdiff_t;
typedef typeof(L' ') wchar_t;
