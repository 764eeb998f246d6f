#include <__easyx>
