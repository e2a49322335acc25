// A constant array of more than 16 bytes is copied from data, so no constructor runs.
// RUN: %{agrees} -std=c++20
template <int> struct Word {
  constexpr Word(const char *Text) : Text(Text) {}
  const char *Text;
};
template <int N> void take(const Word<N> (&)[3]);
void few(const Word<0> (&)[2]);
extern const char Outside[];
void lists(const char *Late) {
  few({"a", "b"});
  take<1>({"a", "b", Outside});
  take<2>({"a", "b", Late});
  Word<3> Named[]("a", "b", "c");
}
