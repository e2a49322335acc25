int countFields(const char *row);
bool isAbsolute(const char *path);

int main() { return countFields("a,b") == 2 && isAbsolute("/data") ? 0 : 1; }
