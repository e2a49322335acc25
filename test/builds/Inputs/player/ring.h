inline int capacity() { return SLOTS; }
