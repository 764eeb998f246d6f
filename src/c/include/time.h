#include <stddef.h>
typedef long time_t;
time_t time(time_t *now);
