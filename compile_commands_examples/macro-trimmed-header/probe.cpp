#include "retry.h"

int attemptsForGet();

// A health probe must fail at once, so this unit is built with -DNO_RETRIES.
int main() { return attempts(true) == 1 && attemptsForGet() == 3 ? 0 : 1; }
