inline bool isSeparator(char c) { return c == ','; }

int countFields(const char *row) {
  int fields = 1;
  for (; *row; ++row)
    fields += isSeparator(*row);
  return fields;
}
