#pragma once

// The packing is never restored, so it leaks into the headers that follow.
#pragma pack(1)
struct Frame {
  char type;
  int length;
};
