// There is no sound.
#include <__windef>
#define SND_SYNC 0
#define SND_ASYNC 1
#define SND_NODEFAULT 2
#define SND_MEMORY 4
#define SND_LOOP 8
#define SND_NOSTOP 0x10
#define SND_PURGE 0x40
#define SND_NOWAIT 0x2000
#define SND_ALIAS 0x10000
#define SND_FILENAME 0x20000
#define SND_RESOURCE 0x40004
#define MAKEINTRESOURCE(number) NULL
typedef DWORD MCIERROR, MMRESULT;
BOOL PlaySound(const void *name, HMODULE module, DWORD flags) { return __in_vain("PlaySound", TRUE); }
#define PlaySoundA PlaySound
#define PlaySoundW PlaySound
#define sndPlaySound(...) __in_vain("sndPlaySound", TRUE)
MCIERROR mciSendString(const void *command, void *answer, UINT room, HWND window) {
    if (answer && room) memset(answer, 0, room < 2 ? room : 2);
    return __in_vain("mciSendString", 0);
}
#define mciSendStringA mciSendString
#define mciSendStringW mciSendString
DWORD timeGetTime(void) { return (DWORD)(__now() / 1000); }
MMRESULT timeBeginPeriod(UINT milliseconds) { return 0; }
MMRESULT timeEndPeriod(UINT milliseconds) { return 0; }
