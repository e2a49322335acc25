#include "sample.h"

int main() {
  Sample sample = {};
  receive(sample);
  return sample.value == 5 ? 0 : 1;
}
