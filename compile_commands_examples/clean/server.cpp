#include "bucket.h"
#include "cache.h"

int main() { return bucket(1, cacheSlots()) == 38 ? 0 : 1; }
