#include "retry.h"

int attemptsForGet() { return attempts(true); }
