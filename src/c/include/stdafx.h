// What Visual Studio puts there, for a program that has come without it.
#include <stdio.h>
#include <tchar.h>
