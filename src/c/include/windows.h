#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <__wincon>
#include <__winuser>
#include <mmsystem.h>
#ifdef __cplusplus
#include <utility>
#elif !defined(NOMINMAX)
#define max(one, other) ((one) > (other) ? (one) : (other))
#define min(one, other) ((one) < (other) ? (one) : (other))
#endif
void Sleep(DWORD milliseconds) { __sleep(milliseconds / 1e3); }
BOOL Beep(DWORD pitch, DWORD milliseconds) { Sleep(milliseconds); return __in_vain("Beep", TRUE); }
DWORD GetTickCount(void) { return timeGetTime(); }
ULONGLONG GetTickCount64(void) { return __now() / 1000; }
#define GetCurrentTime() GetTickCount()
BOOL QueryPerformanceFrequency(LARGE_INTEGER *to) { to->QuadPart = 1000000; return TRUE; }
BOOL QueryPerformanceCounter(LARGE_INTEGER *to) { to->QuadPart = __now(); return TRUE; }
typedef struct _SYSTEMTIME { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
#include <time.h>
void GetLocalTime(SYSTEMTIME *to) {
    long passed = __now() / 1000;
    time_t now = __START + passed / 1000;
    struct tm date;
    gmtime_r(&now, &date);
    to->wYear = date.tm_year + 1900, to->wMonth = date.tm_mon + 1, to->wDayOfWeek = date.tm_wday, to->wDay = date.tm_mday;
    to->wHour = date.tm_hour, to->wMinute = date.tm_min, to->wSecond = date.tm_sec, to->wMilliseconds = passed % 1000;
}
void GetSystemTime(SYSTEMTIME *to) { GetLocalTime(to); }
DWORD GetLastError(void) { return 0; }
HMODULE GetModuleHandle(const void *name) { return NULL; }
void ExitProcess(UINT status) { exit(status); }
