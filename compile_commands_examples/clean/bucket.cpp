#include "bucket.h"

unsigned bucket(unsigned key, unsigned slots) { return mix(key) % slots; }
