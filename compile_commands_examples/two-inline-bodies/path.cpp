inline bool isSeparator(char c) { return c == '/'; }

bool isAbsolute(const char *path) { return isSeparator(*path); }
