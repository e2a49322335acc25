// This program pulls nothing out of the archive, so its copy meets no other.
#include "ring.h"
int main() { return capacity(); }
