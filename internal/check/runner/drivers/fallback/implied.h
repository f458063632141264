// The headers that older compilers and other libraries bring in with <string>, <vector> or
// <queue>, so that a solution can come to use them without an #include.
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>
#include <tuple>
#include <utility>
#include <vector>
