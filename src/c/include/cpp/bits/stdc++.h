#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <algorithm>
#include <deque>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <limits>
#include <numeric>
#include <queue>
#include <sstream>
#include <stack>
#include <vector>
#if __mentions(chrono)
#include <chrono>
#endif
