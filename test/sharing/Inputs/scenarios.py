"""Pieces of text whose meaning depends on the order in which they are read.

Each scenario is (base, parts, uses). Every part includes the base. A unit reads
some of the parts in any order, and ends with the uses of the parts that it has.
"@" becomes a number, which keeps the scenarios of one build apart.
"""

MACROS = {
    "tested": ("", [
        "#ifdef WIDE@\ninline int slots@() { return 64; }\n"
        "#else\ninline int slots@() { return 8; }\n#endif",
        "#define WIDE@ 1",
        "#undef WIDE@",
    ], {}),
    "spelled": ("constexpr int LIMIT@ = 1;", [
        "inline int limit@() { return LIMIT@; }",
        "#undef LIMIT@\n#define LIMIT@ 2",
        "#undef LIMIT@\n#define LIMIT@ 3",
    ], {}),
    "pasted": ("enum { AB@ };\n#define JOIN@(a, b) a##b", [
        "inline int joined@() { return JOIN@(A, B@); }",
        "#define AB@ 7",
    ], {}),
    "quoted": ("#define QUOTE_@(x) #x\n#define QUOTE@(x) QUOTE_@(x)", [
        "inline const char *suite@() { return QUOTE@(SUITE@); }",
        "#define SUITE@ first",
    ], {}),
    "keyword": ("", [
        "struct Shy@ { int a; protected: char b; };",
        "#undef protected\n#define protected public",
        "#undef protected",
    ], {}),
    "pushed": ("#define DEPTH@ 1", [
        "inline int depth@() { return DEPTH@; }",
        '#pragma push_macro("DEPTH@")\n#undef DEPTH@\n#define DEPTH@ 2',
        '#pragma pop_macro("DEPTH@")',
    ], {}),
    "packed": ("", [
        "struct Wire@ { char kind; long size; };",
        "#pragma pack(1)",
        "#pragma pack()",
        "#pragma pack(push, 2)\nstruct Tight@ { char kind; long size; };\n#pragma pack(pop)",
    ], {}),
    "counted": ("", [
        "inline int first@() { return __COUNTER__; }",
        "inline int second@() { return __COUNTER__; }",
    ], {}),
    "asserted": ("", [
        "#include <assert.h>\ninline void check@(int x) { assert(x); }",
        "#undef NDEBUG\n#define NDEBUG",
    ], {}),
    "library": ("", [
        "#ifdef EOF\ninline int end@() { return 1; }\n"
        "#else\ninline int end@() { return 0; }\n#endif",
        "#include <stdio.h>",
    ], {}),
    "withdrawn": ("#include <endian.h>", [
        "#undef BYTE_ORDER\n#undef unix",
        "#ifdef BYTE_ORDER\ninline int order@() { return 1; }\n"
        "#else\ninline int order@() { return 0; }\n#endif",
    ], {}),
}

NAMES = {
    "overloaded": ("inline int cents@(int) { return 1; }", [
        "inline int price@() { return cents@(2.5); }",
        "inline int cents@(double) { return 2; }",
        "struct Coin@ {};\ninline int cents@(Coin@) { return 3; }",
    ], {}),
    "hidden": ("typedef long Size@;\ninline int unit@(int) { return 1; }", [
        "namespace inner@ { struct Block { Size@ size; }; }",
        "namespace inner@ { typedef char Size@; }",
        "namespace inner@ { inline int bytes() { return unit@(1); } }",
        "namespace inner@ { inline int unit@(long) { return 2; } }",
    ], {}),
    "nominated": ("inline int ton@(long) { return 1; }\n"
                  "namespace metric@ { inline int ton@(int) { return 2; } }", [
                      "inline int cargo@() { return ton@(1); }",
                      "using namespace metric@;",
                      "using metric@::ton@;",
                  ], {}),
    "borrowed": ("namespace lib@ { inline int pick(long) { return 1; } }", [
        "namespace app@ { using lib@::pick; inline int picked() { return pick(1); } }",
        "namespace lib@ { inline int pick(int) { return 2; } }",
    ], {}),
    "operator": ("enum Flag@ { A@ = 1, B@ = 2 };", [
        "inline int both@() { return A@ | B@; }",
        "inline Flag@ operator|(Flag@ a, Flag@) { return a; }",
    ], {}),
    "converted": ("struct Text@ { Text@(const char *) {} };\n"
                  "inline int put@(...) { return 1; }", [
                      'inline int line@() { return put@("x"); }',
                      "inline int put@(Text@) { return 2; }",
                  ], {}),
    "defaulted": ("int indent@(int);", [
        "inline int column@() { return indent@(); }",
        "int indent@(int = 2);",
    ], {}),
    "undeclared": ("", [
        "inline int early@() { return late@(); }",
        "inline int late@() { return 1; }",
    ], {}),
    "constant": ("extern const int size@;", [
        "inline int twice@() { return 2 * size@; }",
        "const int size@ = 4;",
    ], {}),
    "cast": ("struct Left@ { int a; };\nstruct Right@ { int b; };\nstruct Both@;\n"
             "inline int take@(void *) { return 1; }\ninline int take@(Left@ *) { return 2; }", [
                 "inline Right@ *right@(Both@ *p) { return (Right@ *)p; }",
                 "struct Both@ : Left@, Right@ {};",
                 "inline int taken@(Both@ *p) { return take@(p); }",
             ], {}),
    "qualified": ("namespace io@ { inline int width(long) { return 1; } }", [
        "template <class T> int pad@(T t) { return io@::width(t); }",
        "namespace io@ { inline int width(int) { return 2; } }",
    ], {0: "pad@(1)"}),
    "guided": ("template <class T> struct Wrap@ { T value; Wrap@(T) {} };", [
        "inline int wrapped@() { Wrap@ wrap(1); return sizeof wrap; }",
        "Wrap@(int) -> Wrap@<long>;",
    ], {}),
    "reversed": ("struct Key@ {};\nstruct Name@ {};\n"
                 "struct Any@ { Any@(Key@) {} Any@(Name@) {} };\nbool operator==(Any@, Any@);", [
                     "inline bool differs@() { return Key@() != Name@(); }",
                     "bool operator==(Name@, Key@);",
                 ], {}),
    "redeclared": ("", [
        "extern const int level@;",
        "const int level@ = 3;",
        "struct __attribute__((packed)) Frame@;",
        "struct Frame@ { char kind; long size; };",
    ], {}),
    "amended": ("void stop@();\nint next@();", [
        "__attribute__((noreturn)) void stop@();",
        "inline int last@() { stop@(); return next@(); }",
    ], {1: "last@()"}),
    "folded": ("constexpr int seed@();", [
        "inline int start@() { static const int value = seed@(); return value; }",
        "constexpr int seed@() { return 1; }",
    ], {0: "start@()"}),
    "addressed": ("struct Handle@;", [
        "inline void *address@(Handle@ &handle) { return &handle; }",
        "struct Handle@ { void *operator&(); };",
    ], {}),
    "placed": ("struct Slot@ { Slot@(); };\nvoid *operator new(decltype(sizeof 0), Slot@ *);", [
        "inline Slot@ *place@(Slot@ *at) { return new (at) Slot@; }",
        "void operator delete(void *, Slot@ *);",
    ], {0: "!place@(nullptr)"}),
    "aliased": ("extern int target@;\nextern int &alias@;", [
        "inline int aliased@() { return alias@; }",
        "int &alias@ = target@;",
    ], {0: "aliased@()"}),
    "inlined": ("", [
        "inline namespace v@ { inline int major@() { return 1; } }",
        "namespace v@ { inline int minor@() { return 2; } }",
    ], {}),
    "absolute": ("#include <stdint.h>\ninline long imaxabs(char) { return 0; }", [
        "inline long size@() { return imaxabs(intmax_t(1)); }",
        "#include <inttypes.h>",
    ], {}),
    "elaborated": ("", [
        "namespace hall@ { inline void seat(struct Guest@ *) {} }",
        "namespace hall@ { struct Guest@ {}; }",
        "struct Guest@ {};",
    ], {}),
    "mentioned": ("", [
        "inline int local@() { struct Pass@ *p = nullptr; return sizeof p; }",
        "struct Gate@ { friend struct Pass@; };",
        "struct Door@ { struct Pass@ *pass; };",
        "inline void show@(Pass@ *) {}",
    ], {}),
    "repeated": ("inline int rate@(long) { return 1; }", [
        "inline int fee@() { return rate@(1); }",
        "int rate@(int);",
        "int rate@(int);",
    ], {}),
    "signed": ("namespace io@ { inline char size(long) { return 1; } }", [
        "template <class T> auto span@(T t) -> decltype(io@::size(t)) { return 0; }",
        "namespace io@ { template <class T> long size(T) { return 2; } }",
    ], {0: "span@(1)"}),
    "reimported": ("#include <cstdlib>", [
        "inline long whole@() { return abs(-2.5) + !malloc(1); }",
        "#include <stdlib.h>",
        'extern "C" {\n#include <stdlib.h>\n}',
    ], {}),
    "shielded": ("", [
        "namespace in@ { struct Cell { Word@ word; }; }",
        "namespace in@ { typedef char Word@; }",
        "typedef long Word@;",
    ], {}),
    "injected": ("", [
        "namespace pit@ { struct Crew { struct Car@ *car; }; void race(struct Car@ *); }",
        "struct Car@ {};",
    ], {0: "(pit@::race(nullptr), 0)"}),
    "unviable": ("char grade@(int);", [
        "namespace exam@ { template <class T> auto mark(T t) -> decltype(grade@(t));\n"
        "long mark(...);\nstruct Sheet { decltype(mark(1)) first; }; }",
        "namespace exam@ { template <class T> void grade@(T *); }",
    ], {}),
    "returned": ("char pick@(long);", [
        "template <class T> auto picked@(T t) { return pick@(t); }\n"
        "struct Choice@ { decltype(picked@(1)) value; };",
        "long pick@(int);",
    ], {}),
    "handwritten": ("int after@();", [
        'extern "C" void abort() noexcept;\ninline int fail@() { abort(); return after@(); }',
        "#include <stdlib.h>",
    ], {0: "fail@()"}),
    "typed": ("", [
        "inline pid_t parent@() { return 1; }",
        "#include <sched.h>",
        "#include <sys/types.h>",
    ], {}),
}

INSTANCES = {
    "found": ("template <class T> int weight@(const T &) { return 1; }\n"
              "template <class T> int cost@(const T &t) { return weight@(t); }\n"
              "namespace shop@ { struct Piano {}; }", [
                  "inline int quote@() { return cost@(shop@::Piano()); }",
                  "namespace shop@ { inline int weight@(const Piano &) { return 2; } }",
                  "namespace shop@ { template <class... T> int weight@(T &&...) { return 3; } }",
              ], {0: "quote@()"}),
    "eager": ("template <class T> constexpr int mass@(T) { return 1; }\n"
              "template <class T> constexpr auto load@(T t) { return mass@(t); }\n"
              "namespace yard@ { struct Crate {}; }", [
                  "inline int one@() { return load@(yard@::Crate()); }",
                  "inline int two@() { return load@(yard@::Crate()); }",
                  "namespace yard@ { constexpr int mass@(Crate) { return 2; } }",
              ], {}),
    "partial": ("template <class T> struct Bits@ { char value; };", [
        "struct Held@ { Bits@<int *> bits; };",
        "struct Kept@ { Bits@<int *> bits; };",
        "template <class T> struct Bits@<T *> { long value; };",
    ], {}),
    "explicit": ("template <class T> int bits@() { return 1; }", [
        "inline int flags@() { return bits@<bool>(); }",
        "template <> inline int bits@<bool>() { return 2; }",
    ], {0: "flags@()"}),
    "external": ("template <class T> int bytes@() { return 1; }", [
        "inline int words@() { return bytes@<bool>(); }",
        "extern template int bytes@<bool>();",
    ], {0: "words@()"}),
    "nested": ("template <class T> struct Tag@ { char value; };\n"
               "template <class T> struct Box@ { Tag@<T *> tag; };", [
                   "struct First@ { Box@<int> box; };",
                   "struct Second@ { Box@<int> box; };",
                   "template <class T> struct Tag@<T *> { long value; };",
               ], {}),
    "variable": ("template <class T> constexpr int rank@ = 1;", [
        "inline int low@() { return rank@<int *>; }",
        "inline int high@() { return rank@<int *>; }",
        "template <class T> constexpr int rank@<T *> = 2;",
    ], {}),
    "probed": ("struct Schema@;\n"
               "template <class T, class = void> struct Has@ { char value; };\n"
               "template <class T> struct Has@<T, decltype(void(sizeof(T)))> { long value; };", [
                   "struct Row@ { Has@<Schema@> has; };",
                   "struct Cell@ { Has@<Schema@> has; };",
                   "struct Schema@ { int version; };",
               ], {}),
    "detected": ("namespace geo@ { struct Point {}; }\n"
                 "template <class T, class = void> struct Shows@ { char value; };\n"
                 "template <class T> struct Shows@<T, decltype(show@(T()))> { long value; };", [
                     "struct Label@ { Shows@<geo@::Point> shows; };",
                     "struct Title@ { Shows@<geo@::Point> shows; };",
                     "namespace geo@ { void show@(Point); }",
                 ], {}),
    "deleted": ("struct Impl@;\ntemplate <class T> void drop@(T *p) { delete p; }", [
        "inline int release@(Impl@ *p) { drop@(p); return 0; }",
        "struct Impl@ { ~Impl@(); };",
    ], {0: "release@(nullptr)"}),
    "member": ("namespace db@ { struct Cell {}; }\nstruct Table@ { db@::Cell cell; };\n"
               "template <class T> int put@(T) { return 1; }\n"
               "template <class T> int save@(T table) { return put@(table.cell); }", [
                   "inline int saved@() { return save@(Table@()); }",
                   "namespace db@ { inline int put@(Cell) { return 2; } }",
               ], {0: "saved@()"}),
    "registry": ("struct Plugin@ {};\ntemplate <class T> struct Entry@;\n"
                 "template <class T> concept Known@ = sizeof(Entry@<T>) > 0;", [
                     "inline bool known@() { return Known@<Plugin@>; }",
                     "template <> struct Entry@<Plugin@> {};",
                 ], {}),
    "requested": ("template <class T> struct Codec@ { int size(); };", [
        "template struct Codec@<int>;",
        "template <class T> int Codec@<T>::size() { return 1; }",
    ], {}),
    "undefined": ("template <class T> struct Traits@;\nint kind@(...);\n"
                  "template <class T> typename Traits@<T>::type kind@(T);", [
                      "inline int kindOf@() { return kind@(1); }",
                      "template <class T> struct Traits@ { using type = int; };",
                  ], {}),
    "related": ("#include <type_traits>\nstruct Shape@ {};\nstruct Disc@;", [
        "inline bool isShape@() { return std::is_convertible<Disc@ *, Shape@ *>::value; }",
        "struct Disc@ : Shape@ {};",
    ], {}),
    "late": ("template <class T> int body@(T);", [
        "inline int call@() { return body@(1); }",
        "template <class T> int body@(T) { return 1; }",
    ], {0: "call@()"}),
    "generic": ("namespace log@ { struct Sink {}; }\n"
                "template <class T, class = void> struct Takes@ { char value; };\n"
                "template <class T> struct Takes@<T, decltype(void(T() << 1))> { long value; };", [
                    "struct Line@ { Takes@<log@::Sink> takes; };",
                    "struct Page@ { Takes@<log@::Sink> takes; };",
                    "namespace log@ { template <class S> int operator<<(S &&, int); }",
                ], {}),
    "swapped": ("namespace num@ { struct Real { operator long() const; }; }\n"
                "template <class T> int same@(T t) { return 1 == t; }", [
                    "inline int unit@() { return same@(num@::Real()); }",
                    "namespace num@ { template <class T> bool operator==(const T &, int); }",
                ], {0: "unit@()"}),
    "unequal": ("namespace id@ { struct Key {}; bool operator==(Key, int); }", [
        "template <class T> constexpr bool equal@ = requires(T t) { 1 == t; };\n"
        "struct Index@ { char slots[1 + equal@<id@::Key>]; };",
        "namespace id@ { bool operator!=(Key, int); }",
    ], {}),
    "scaled": ("namespace si@ { template <class T> struct Unit { using V = T; Unit(T = 0); }; }", [
        "template <class T> constexpr bool scales@ = requires(T t) { t * 2; };\n"
        "struct Ruler@ { char marks[1 + scales@<si@::Unit<int>>]; };",
        "namespace si@ { template <class T> int operator*(Unit<T>, Unit<typename Unit<T>::V>); }",
    ], {}),
    "withheld": ("int enrol@();\ntemplate <class T> struct Roll@ { T get(); };\n"
                 "template <class T> int counter@ = enrol@();\n"
                 "template <class T> T Roll@<T>::get() { return counter@<T>; }", [
                     "inline int roll@() { return Roll@<int>().get(); }",
                     "extern template struct Roll@<int>;",
                 ], {0: "roll@()"}),
    "inner": ("template <class T> struct List@ {\n"
              "template <class U> struct Node { char value; }; Node<T> head; };", [
                  "struct Queue@ { List@<int *> list; };",
                  "struct Stack@ { List@<int *> list; };",
                  "template <class T> template <class U> "
                  "struct List@<T>::Node<U *> { long value; };",
              ], {}),
    "forced": ("namespace art@ { struct Ink {}; }\n"
               "template <class T> int tone@(T) { return 1; }\n"
               "template <class T> struct Pen@ { int draw() { return tone@(T()); } };", [
                   "inline int sketch@() { return Pen@<art@::Ink>().draw(); }",
                   "template struct Pen@<art@::Ink>;",
                   "namespace art@ { inline int tone@(Ink) { return 2; } }",
               ], {0: "sketch@()"}),
}

FAMILIES = {"macros": MACROS, "names": NAMES, "instances": INSTANCES}
