#pragma once

inline int cacheSlots() { return CACHE_SLOTS; }
