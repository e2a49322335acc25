#pragma once

// How often a request is sent before it counts as lost.
inline int attempts(bool idempotent) {
#ifndef NO_RETRIES
  if (idempotent)
    return 3;
#endif
  return 1;
}
