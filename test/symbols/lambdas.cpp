// A lambda has symbols only inside an entity that units share.
// RUN: %{agrees} -std=c++23
int outside(int);
inline int shared(int N) {
  auto Add = [N](auto Other) {
    static int Calls;
    return outside(N + Other + ++Calls);
  };
  return Add(1) + Add('a');
}
inline auto pointer() {
  return +[](int N) { return outside(N); };
}
inline int (*generic())(long) {
  return [](auto N) { return int(N); };
}
inline auto Global = [](int N) static { return N; };
struct Member {
  int Value = [] { return outside(1); }();
  int get(this Member &Self) { return Self.Value; }
  int elsewhere();
  friend auto operator<(Member, Member) { return true; }
  bool operator==(const Member &) const = default;
};
int uses(Member &Other) {
  Member Object;
  int (Member::*Bound)() = &Member::elsewhere;
  return shared(1) + pointer()(1) + generic()(1) + Global(1) + Object.get() +
         (Object.*Bound)() + (Object != Other) + (Object < Other) +
         [] { return outside(2); }();
}
