#ifdef NDEBUG
#define assert(test) ((void)0)
#else
void __assert_fail(void);
#define assert(test) ((test) ? (void)0 : __assert_fail())
#endif
