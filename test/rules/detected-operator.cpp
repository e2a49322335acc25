// A trait picks one of its own overloads by whether an operator exists. Both units
// see both overloads, so the cause is the header with the operator.
// RUN: %{setup}
// RUN: %{build} left.cpp right.cpp
// RUN: %{exits} 1 odrscan check | FileCheck %s --implicit-check-not=cause:
// CHECK: error: 'Printable<doc::Node>::Value' has the same tokens but 2 meanings
// CHECK: cause: 'doc::operator<<(Stream &, const Node &)' is declared at print.h:2, which right.cpp does not include
// CHECK: help: include 'print.h' before every use

// RUN: sed -i '1a#include "print.h"' right.cpp && odrscan check | grep '^no findings'

//--- node.h
namespace doc {
struct Stream {};
struct Node {};
} // namespace doc
template <int N> struct Answer { static const int Value = N; };
template <typename T> T &any();
template <typename T> struct Printable {
  template <typename U>
  static auto test(int) -> decltype(any<doc::Stream>() << any<U>(), Answer<1>());
  template <typename> static auto test(...) -> Answer<0>;
  static const int Value = decltype(test<T>(0))::Value;
};
template <typename T> int width(const T &) { return Printable<T>::Value; }
//--- print.h
namespace doc {
Stream &operator<<(Stream &Out, const Node &);
}
//--- left.cpp
#include "node.h"
#include "print.h"
int left() { return width(doc::Node()); }
//--- right.cpp
#include "node.h"
int right() { return width(doc::Node()); }
