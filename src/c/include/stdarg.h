// The machine lays the arguments that `...` takes side by side, 8 bytes to each.
typedef long *va_list;
#define va_start(list, last) ((void)((list) = __rest))
#define va_arg(list, type) (*(type *)(list)++)
#define va_copy(to, from) ((void)((to) = (from)))
#define va_end(list) ((void)0)
