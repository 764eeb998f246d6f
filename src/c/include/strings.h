#include <string.h>
int strncasecmp(const char *left, const char *right, size_t most) {
    for (size_t at = 0; at < most; at++) {
        int one = (unsigned char)left[at], other = (unsigned char)right[at];
        if (one >= 'A' && one <= 'Z') one += 'a' - 'A';
        if (other >= 'A' && other <= 'Z') other += 'a' - 'A';
        if (one != other || !one) return one - other;
    }
    return 0;
}
int strcasecmp(const char *left, const char *right) { return strncasecmp(left, right, -1UL); }
void bzero(void *to, size_t size) { memset(to, 0, size); }
void bcopy(const void *from, void *to, size_t size) { memmove(to, from, size); }
int bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }
