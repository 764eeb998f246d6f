#include <__bgi>
