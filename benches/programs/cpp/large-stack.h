// Judges give a large stack, and the recursive references need it. Linux applies the new limit at once.
#include <sys/resource.h>
const bool LARGE_STACK = [] {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = stack.rlim_max;
    return setrlimit(RLIMIT_STACK, &stack) == 0;
}();
