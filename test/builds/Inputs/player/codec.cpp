// The version script keeps this copy of capacity() private.
#include "ring.h"
extern "C" int codecSlots() { return capacity(); }
