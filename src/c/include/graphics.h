// Three libraries have a header of this name, and they disagree. The names that a program uses tell which it means, the surest first.
#if __mentions(ege EGERGB PIMAGE setinitmode setrendermode)
#include <__ege>
#elif __mentions(easyx solidrectangle fillrectangle clearrectangle BeginBatchDraw loadimage ExMessage)
#include <__easyx>
#elif __mentions(color_t delay_fps delay_ms setcaption xyprintf key_msg mouse_msg kbmsg key_up key_left)
#include <__ege>
#elif __mentions(initwindow detectgraph DETECT VGA VGAHI)
#include <__bgi>
#elif defined(__cplusplus) && __mentions(fillellipse is_run getch kbhit) && !__mentions(conio settextstyle setlinecolor settextcolor)
#include <__ege>
#else
#include <__easyx>
#endif
