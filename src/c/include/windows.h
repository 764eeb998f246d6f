#include <stdlib.h>
#include <string.h>
void Sleep(unsigned milliseconds) { __sleep(milliseconds / 1e3); }
unsigned GetTickCount(void) { return (unsigned)(__now() / 1000); }
