#include "ring.h"
int netSlots();
extern "C" int codecSlots();
int main() { return capacity() + netSlots() + codecSlots(); }
