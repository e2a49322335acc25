// Each way of throwing and catching needs its own part of the runtime, and a
// handler that no exception can reach is not emitted.
// RUN: %{agrees} -std=c++20 -DTHROW
// RUN: %{agrees} -std=c++20 -DCATCH
// RUN: %{agrees} -std=c++20 -DUNREACHED
// RUN: %{agrees} -std=c++20 -DNOEXCEPT
// RUN: %{agrees} -std=c++20 -DRETHROW
// RUN: %{agrees} -std=c++14 -DSPECIFICATION
struct Error {
  Error();
  Error(const Error &);
  ~Error();
};
struct Keyed {
  virtual ~Keyed();
};
void risky();
void safe() noexcept;
void recover() noexcept;

#ifdef THROW
void fails(int Code) {
  if (Code)
    throw Code;
  throw Error();
}
int either(bool Fine) { return Fine ? 1 : throw "no"; }
#endif

#ifdef CATCH
void catches() {
  try {
    risky();
  } catch (Error Copy) {
    recover();
  } catch (const Keyed *) {
  } catch (const char (&)[4]) {
  } catch (...) {
    throw;
  }
}
#endif

#ifdef UNREACHED
void seenNotToThrow() {}
[[gnu::pure]] int pure();
extern "C" unsigned long strlen(const char *);
void calm(const char *Text) noexcept {
  try {
    safe();
    seenNotToThrow();
    pure();
    strlen(Text);
  } catch (Error &) {
    recover();
  } catch (Keyed &) {
  }
}
#endif

#ifdef NOEXCEPT
void promises(void (*Any)()) noexcept { Any(); }
#endif

#ifdef RETHROW
struct Holder {
  Holder();
  Error Member;
};
Holder::Holder() try {
} catch (int) {
  recover();
}
#endif

#ifdef SPECIFICATION
void limited() throw(Keyed) { risky(); }
#endif
