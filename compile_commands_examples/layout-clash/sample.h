#pragma once

struct Sample {
  char channel;
  int value;
};

void receive(Sample &into);
