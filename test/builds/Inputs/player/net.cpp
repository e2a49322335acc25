#include "ring.h"
int netSlots() { return capacity(); }
