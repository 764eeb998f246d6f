#include <__tchar>
