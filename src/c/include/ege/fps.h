#include <__ege>
// It would show the rate of frames in a corner.
struct fps { fps() { __ignored("fps"); } };
