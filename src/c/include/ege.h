#include <__ege>
