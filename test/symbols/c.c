// C has tentative definitions, inline functions of two dialects, and aliases.
// RUN: %{agrees} -std=gnu17
// RUN: %{agrees} -std=gnu17 -fcommon -fexceptions
// RUN: %{agrees} -std=gnu17 -fgnu89-inline -fvisibility=hidden
int Tentative;
int Tentative;
int Completed[];
int Initialized = 1;
int Later;
int Later = 2;
static int Private;
_Thread_local int PerThread;
__attribute__((common)) int AlwaysCommon;
__attribute__((weak)) int Replaceable;

inline int inlineOnly(void) { return 1; }
extern inline int external(void) { return 2; }
inline int forced(void) { return 3; }
int forced(void);
int fromStatic(void), fromUnused(void), fromAliasee(void), fromResolver(void);
static inline int helper(void) { return fromStatic(); }
static inline int unused(void) { return fromUnused(); }

static int aliasee(void) { return fromAliasee(); }
int alias(void) __attribute__((alias("aliasee")));
int weakAlias(void) __attribute__((weak, alias("aliasee")));
extern int Another __attribute__((alias("Initialized")));
static void *resolve(void) { return fromResolver; }
int chosen(void) __attribute__((ifunc("resolve")));
static int maybe(void) __attribute__((weakref("perhaps")));
#pragma weak byPragma
int byPragma(void);
#pragma redefine_extname oldName newName
int oldName(void);

extern int InTable, InLiteral, InUnion, AsInteger, InLocal;
struct Entry {
  int *Data;
  union {
    int *Pointer;
    long Number;
  };
};
struct Entry Table[4] = {[2] = {&InTable, {.Pointer = &InUnion}}};
struct Entry *Literal = &(struct Entry){&InLiteral};
long Address = (long)&AsInteger;

void release(int *);
int picked(int), notPicked(long), unprototyped();
int uses(int N) {
  static int *Local = &InLocal;
  __attribute__((cleanup(release))) int Held = 0;
  extern int Declared;
  return inlineOnly() + helper() + maybe() + byPragma() + oldName() + Private +
         Declared + *Local + unprototyped(1) +
         _Generic(N, int: picked, long: notPicked)(N) + ({ N + 1; });
}
