// For "yes", each answers the bit that glibc's does.
int __among(int c, int first, int last) { return c >= first && c <= last; }
int isupper(int c) { return (c >= 'A' && c <= 'Z') << 8; }
int islower(int c) { return (c >= 'a' && c <= 'z') << 9; }
int isalpha(int c) { return __among(c | 32, 'a', 'z') << 10; }
#ifdef __cplusplus
int isdigit(int c) { return c >= '0' && c <= '9'; }
#else
int isdigit(int c) { return (c >= '0' && c <= '9') << 11; }
#endif
int isxdigit(int c) { return (__among(c, '0', '9') || __among(c | 32, 'a', 'f')) << 12; }
int isspace(int c) { return (c == ' ' || __among(c, '\t', '\r')) << 13; }
int isprint(int c) { return __among(c, ' ', '~') << 14; }
int isgraph(int c) { return __among(c, '!', '~') << 15; }
int isblank(int c) { return c == ' ' || c == '\t'; }
int iscntrl(int c) { return (__among(c, 0, 31) || c == 127) << 1; }
int isalnum(int c) { return (__among(c, '0', '9') || __among(c | 32, 'a', 'z')) << 3; }
int ispunct(int c) { return (isgraph(c) && !isalnum(c)) << 2; }
int isascii(int c) { return __among(c, 0, 127); }
int toascii(int c) { return c & 127; }
int tolower(int c) { return c >= 'A' && c <= 'Z' ? c + 32 : __among(c, -128, -2) ? c + 256 : c; }
int toupper(int c) { return c >= 'a' && c <= 'z' ? c - 32 : __among(c, -128, -2) ? c + 256 : c; }
