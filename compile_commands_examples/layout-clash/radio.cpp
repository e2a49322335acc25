#include "wire.h"

#include "sample.h"

void receive(Sample &into) {
  into.channel = 1;
  into.value = sizeof(Frame);
}
