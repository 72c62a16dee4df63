// Linked into whole programs, as C or as C++.
#include "topple_flush.h"
#include "topple_fork.h"
