#include <__curses>
